// The second half of an edit: each line goes to its place in v1beta2, with the blocks that it is in.
import { type Path, startsWith } from '../../../json/path.js';
import { indentsLists } from '../../edit/source.js';
import { attempt } from '../../objects/obstacle.js';
import type { Body } from '../read/chart.js';
import { codeOf, splitValue, unwrap } from '../read/code.js';
import type { Line } from '../read/lines.js';
import { contentOf, keyOf, LAYOUT_FUNCTIONS, type Part, partsIn } from '../read/outline.js';
import { convertArguments } from './arguments.js';
import { isSerialized, printedBy } from './blanks.js';
import { refolded } from './brackets.js';
import { converted, defaultsIn, type Field, isList } from './field.js';
import { droppedFalsesBelow, pathText } from './hints.js';
import { guarded, LineObstacle, newEntry, newPart, STEP, withValue } from './parts.js';
import { type NewPart, negated, presenceOf, withGuards } from './presence.js';
import { convertScalar } from './scalars.js';
import { type Placed, settle } from './settle.js';

export interface LineNote {
  line: Line;
  path: Path;
  message: string;
  level?: 'manual' | 'error' | 'note';
}

/** A named template, as one line that prints it needs it. */
export interface NamedEdit {
  body: Body;
  use: Part;
  before: NewPart[];
  after: NewPart[];
}

/** What an edit brings about besides the object's new lines. */
export interface Effects {
  notes: LineNote[];
  named: NamedEdit[];
}

/** The comments and declarations of a part that goes. */
function remainsOf(part: Part): Placed[] {
  return partsIn([part]).flatMap((one): Placed[] => {
    const comment = one.headLength > 0 ? splitValue(one.text.slice(one.headLength)).after.trim() : '';
    if (comment) return [{ part: newPart(one, 'aside', part.column, comment), path: [] }];
    return one.type === 'aside' && one.text !== '' ? [{ part: one, path: [] }] : [];
  });
}

function dropped(part: NewPart, field: Field, effects: Effects): Placed[] {
  const message = field.to
    ? 'dropped: this means the same as leaving the field out'
    : 'dropped: v1beta2 has no such field';
  effects.notes.push({ line: part, path: field.from, message });
  return remainsOf(part);
}

/** v1beta1 defaulted some fields that v1beta2 requires. They do not count as content of their map. */
function withDefault(map: NewPart, [key, value]: readonly [string, unknown]): NewPart {
  const isOwn = (child: Part): boolean => keyOf(child) === key;
  const isGiven = presenceOf(map.children.filter(isOwn), map.guards.length);
  if (isGiven === true || map.children.some(({ included }) => included)) return map;
  const entry = { ...newEntry(map, contentOf(map)[0]?.column ?? 0, key, String(value)), presentIf: false };
  const fallback = isGiven === false ? entry : guarded(entry, 'if', String(negated(isGiven)));
  const children = map.children.map((child) => (isOwn(child) ? { ...child, needsValue: true } : child));
  return { ...map, needsValue: true, children: children.toSpliced(children.findLastIndex(isOwn) + 1, 0, fallback) };
}

function placeIncluded(
  part: NewPart,
  { body, parts }: NonNullable<NewPart['included']>,
  field: Field,
  effects: Effects,
): NewPart {
  const column = contentOf({ children: parts })[0]?.column ?? 0;
  const owner: NewPart = { ...part, type: 'entry', column: column - STEP, guards: [], children: parts };
  const { children, leaving } = withNewMembers(owner, field, effects, true);
  const [stranger] = leaving;
  if (stranger) {
    const message = `this field moves to ${pathText(stranger.path)}, which is outside what this named template prints; move it to the template that includes this one, and migrate again`;
    throw new LineObstacle(stranger.part, stranger.part.field?.from ?? [], message);
  }
  const isAlwaysSet = presenceOf(children, 0) === true;
  const after = children.map((child) => refolded(withGuards(isAlwaysSet ? child : { ...child, needsValue: true })));
  effects.named.push({ body, use: part, before: parts, after });
  const { code } = unwrap(codeOf(splitValue(part.text).value) ?? '', LAYOUT_FUNCTIONS);
  const reader = isList(field) || field.codec === 'arguments' ? 'fromYamlArray' : 'fromYaml';
  return { ...part, included: { body, parts: after }, presentIf: isAlwaysSet || `${code} | ${reader}` };
}

function noteUncheckedValues(part: Part, field: Field, effects: Effects): void {
  const printed = printedBy(part);
  const names = printed && isSerialized(printed) ? [...new Set(droppedFalsesBelow(field))] : [];
  if (names.length === 0) return;
  const message = `the values are printed as they are, so they must leave out ${names.map((name) => `${name}: false`).join(' and ')}; v1beta2 takes that for a change, which can replace Machines`;
  effects.notes.push({ line: part, path: field.from, message });
}

function placeCollection(part: NewPart, field: Field, effects: Effects): Placed[] {
  const { leaving, ...result } = withNewMembers(part, field, effects, false);
  const path = field.to ?? [];
  if (contentOf(result).length > 0) return [{ part: defaultsIn(field).reduce(withDefault, result), path }, ...leaving];
  const staysEmpty =
    part.type === 'item' || (!part.refusesEmpty && leaving.length === 0 && attempt(() => converted(field, {})));
  if (staysEmpty) return [{ part: withValue(result, '{}'), path }, ...leaving];
  return [...remainsOf(result), ...leaving];
}

/** Where a part goes, by its whole new path, and where its members go that do not stay in it. */
function place(part: NewPart, parent: Field, effects: Effects): Placed[] {
  const { field, included } = part;
  if (part.type === 'insert' && !included) noteUncheckedValues(part, parent, effects);
  if (!field) return [{ part: included ? placeIncluded(part, included, parent, effects) : part, path: [] }];
  if (!field.to) return dropped(part, field, effects);
  if (part.refusesEmpty !== undefined) return placeCollection(part, field, effects);
  const result = part.type === 'item' ? part : convertScalar(part, field);
  if (!result) return dropped(part, field, effects);
  const copy = field.alsoTo ? [{ part: { ...result, above: [] }, path: field.alsoTo }] : [];
  return [{ part: result, path: field.to }, ...copy];
}

function withNewMembers(
  parent: NewPart,
  field: Field,
  effects: Effects,
  isNamed: boolean,
): NewPart & { leaving: Placed[] } {
  if (field.codec === 'arguments' && !parent.children.some(({ included }) => included)) {
    const { text } = parent.file;
    const indents = isNamed || indentsLists(text) || !/^ *- /m.test(text);
    return { ...convertArguments(parent, field.from, indents), leaving: [] };
  }
  const own = field.to ?? [];
  const placed = parent.children.flatMap((child) => place(child, field, effects));
  const stays = ({ path }: Placed): boolean => path.length === 0 || (path.length > own.length && startsWith(path, own));
  const staying = placed.filter(stays).map(({ part, path }) => {
    const isAtHome = path.length === own.length + 1 && part.field?.from.length === field.from.length + 1;
    return { part, path: path.slice(own.length), isAtHome };
  });
  const content = contentOf(parent);
  const column = (content.find(({ type }) => type !== 'insert') ?? content[0])?.column ?? parent.column + STEP;
  const children = settle(staying, { column, guards: parent.guards });
  return { ...parent, children, leaving: placed.filter((one) => !stays(one)) };
}

/** The members of an object in v1beta2. */
export function rearrange(object: NewPart, field: Field, effects: Effects): NewPart[] {
  return withNewMembers(object, field, effects, false).children.map((part) => refolded(withGuards(part)));
}
