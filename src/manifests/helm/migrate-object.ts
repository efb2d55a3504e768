// Edits one object of a template, and proves the result.
import type { Path } from '../../json/path.js';
import type { Node } from '../../templates/syntax/tree.js';
import type { Note } from '../objects/change.js';
import { attempt, Obstacle } from '../objects/obstacle.js';
import { apiVersionOf, withNewVersion } from '../read/versions.js';
import { rootField } from './edit/field.js';
import { LineObstacle, withValue } from './edit/parts.js';
import { prepareMembers } from './edit/prepare.js';
import type { NewPart } from './edit/presence.js';
import { flattened, printLines } from './edit/print.js';
import { type Effects, type LineNote, rearrange } from './edit/rearrange.js';
import { type Candidate, entriesOf } from './find-objects.js';
import { elider } from './prove/elide.js';
import { Mismatch, proveObject } from './prove/prove-object.js';
import type { Body } from './read/chart.js';
import { parseHelm } from './read/code.js';
import { type Line, sharedDepth } from './read/lines.js';
import { keyOf, outlineOf, type Part, partsIn, valueTextOf } from './read/outline.js';
import { linesAround, printDefinition, withParts } from './rewrite.js';
import { NoAnswer, type Subject } from './sketch/sketch.js';
import { withoutTokens } from './sketch/tokens.js';

export type Known = Candidate & Required<Pick<Candidate, 'known'>>;

export interface ObjectEdit extends Effects {
  object: Known;
  /** The object's lines as they were prepared, and as they are to be. */
  before: NewPart;
  after: NewPart;
}

function parsed(text: string, variables: Iterable<string>): Node[] {
  const result = parseHelm(text, variables);
  if (result.ok) return result.template.body;
  const message = `with its fields moved, ${result.error.message} where it is needed; declare it above this object, and migrate again`;
  throw new Obstacle([], message);
}

function namedNodes(body: Body, parts: readonly NewPart[]): [string, Node[]] {
  const [document] = outlineOf(body).documents;
  const lines = withParts(body, document ? [[document, flattened(parts, true)]] : []);
  const [definition] = parsed(printDefinition(body, lines), []);
  return [body.definition?.name ?? '', definition?.type === 'define' ? definition.body : []];
}

/** An object as a template of its own, without the blocks that are around all of it. */
export function subjectOf(root: Part, named: readonly (readonly [Body, readonly NewPart[]])[]): Subject {
  const own = root.type === 'item' ? [root] : root.children;
  const lines = flattened(own, true);
  const [first = root] = lines;
  const depth = lines.reduce((least, { guards }) => Math.min(least, sharedDepth(first.guards, guards)), Infinity);
  const text = printLines(lines.map((line) => ({ ...line, guards: line.guards.slice(depth) })));
  const { scope } = first;
  return {
    // The first line of a list's item may have lost its indentation to a tag.
    nodes: parsed(`${text}\n`, [...scope.variables.keys(), ...scope.changing]),
    scope,
    named: new Map(named.map(([body, parts]) => namedNodes(body, parts))),
  };
}

function withVersionMoved(object: Known, parts: readonly NewPart[]): NewPart[] {
  const { kind, entry } = object.known;
  const value = valueTextOf(entry);
  const moved = value.replace(/v1beta1(?=["']?$)/, withNewVersion);
  const written = moved === value ? apiVersionOf(kind, 'v1beta2') : moved;
  return parts.map((part) =>
    part.offset === entry.offset && keyOf(part) === 'apiVersion' ? withValue(part, written) : part,
  );
}

/** The line that comes nearest to a path of the new object. */
function lineAt(parent: NewPart, [key, ...rest]: Path): Line | undefined {
  const inside = (parts: readonly NewPart[]): NewPart[] =>
    parts.flatMap((part) => (part.included ? inside(part.included.parts) : part));
  const members = inside(parent.children);
  const items = members.filter(({ type }) => type === 'item');
  const member =
    typeof key === 'number' ? (items[key] ?? items.at(-1)) : members.find((part) => key && keyOf(part) === key);
  return member && (lineAt(member, rest) ?? member);
}

/** A note about a field of the new object, on the line that the field comes from. */
export function noteAt({ after, object }: ObjectEdit, { path, message, level = 'note' }: Note): LineNote {
  return { line: lineAt(after, path) ?? object.known.entry, path, level, message: withoutTokens(message) };
}

/** In a document whose branches part and meet again, the lines of an object may have another's between them. */
function requireOwnLines({ body, root, known }: Known): void {
  const parts = partsIn(root.type === 'item' ? [root] : root.children);
  const offsets = new Set(parts.map(({ offset }) => offset));
  if (linesAround(body, offsets).some(({ offset }) => !offsets.has(offset))) {
    const message = 'another object starts inside a block of this one; give each its own blocks, and migrate again';
    throw new LineObstacle(known.entry, [], message);
  }
}

function prove(
  { object, before, after, named }: ObjectEdit,
  shorten: (part: NewPart) => NewPart,
): Obstacle | undefined {
  const subject = (root: NewPart, side: 'before' | 'after'): Subject =>
    subjectOf(
      shorten(root),
      named.map((one) => [one.body, one[side].map(shorten)]),
    );
  const { chart } = object.body.file;
  return attempt(() => proveObject(chart, subject(before, 'before'), subject(after, 'after')));
}

function provedEdit(object: Known, fixed: ReadonlySet<Body>): ObjectEdit {
  requireOwnLines(object);
  if (entriesOf(object.root, 'sops').length > 0)
    throw new Obstacle([], 'SOPS encrypts this object; decrypt it, migrate it, and encrypt it again');
  const { root, known } = object;
  const field = rootField(known.kind);
  const effects: Effects = { notes: [], named: [] };
  const before = { ...root, children: prepareMembers(root, field, { bodies: fixed, opened: { count: 0 } }) };
  const after = { ...root, children: withVersionMoved(object, rearrange(before, field, effects)) };
  const edit = { object, before, after, ...effects };
  const whole = prove(edit, (part) => part);
  const all = (side: 'before' | 'after'): NewPart[] => [edit[side], ...edit.named.flatMap((one) => one[side])];
  const outcome = whole instanceof NoAnswer ? prove(edit, elider(all('before'), all('after'))) : whole;
  if (outcome instanceof Mismatch) {
    throw new LineObstacle(lineAt(after, outcome.path) ?? known.entry, outcome.path, outcome.message);
  }
  if (outcome) throw outcome;
  return edit;
}

/** The edit of an object that is in v1beta2 already. */
export function unchanged(object: Known): ObjectEdit {
  return { object, before: object.root, after: object.root, notes: [], named: [] };
}

function attemptEdit(object: Known, fixed: ReadonlySet<Body>): ObjectEdit | LineObstacle {
  const result = attempt(() => provedEdit(object, fixed));
  if (!(result instanceof Obstacle) || result instanceof LineObstacle) return result;
  return new LineObstacle(object.known.entry, result.path, result.message, result.level);
}

/**
 * The proved edit of an object in v1beta1, or what stands in its way. The named templates in `fixed` stay as they are,
 * and what they print is converted where it is used. That is also tried for one that has an obstacle in it.
 */
export function migrateObject(object: Known, fixed: ReadonlySet<Body> = new Set()): ObjectEdit | LineObstacle {
  const result = attemptEdit(object, fixed);
  if (!(result instanceof LineObstacle)) return result;
  const { file, offset } = result.line;
  const body = file.bodies.find(({ definition }) => definition && definition.start < offset && offset < definition.end);
  if (!body || body === object.body || fixed.has(body)) return result;
  const other = migrateObject(object, new Set([...fixed, body]));
  return other instanceof LineObstacle ? result : other;
}
