// The first half of an edit. It says which field each line stands for, and opens up what hides fields that change:
// brackets, `toYaml` and named templates. The result still prints v1beta1, and is what the proof starts from.
import { Obstacle } from '../../objects/obstacle.js';
import { hasVariable } from '../../read/variables.js';
import type { Body } from '../read/chart.js';
import { contentOf, includedBy, keyOf, outlineOf, type Part, partsIn, valueTextOf } from '../read/outline.js';
import { doubtAbout, isSerialized, printedBy } from './blanks.js';
import { unfolded } from './brackets.js';
import { branchedOut } from './branches.js';
import { dropsEmpty, type Field, fieldIn, isList, keysOf, takes } from './field.js';
import { changesBelow } from './hints.js';
import { LineObstacle, newPart, STEP, withValue } from './parts.js';
import type { NewPart } from './presence.js';
import { convertScalar } from './scalars.js';
import { isRemainder, needsSpellingOut, spelledOut } from './spell-out.js';

/** More lines than this in place of one action is no longer what the chart's author would write. */
const MAX_SPELLED_LINES = 60;

/** Named templates that print each other twice would double the work at each step. */
const MAX_OPENED = 500;

interface Closed {
  /** The named templates that are not opened: those that must stay as they are, and those that lead to this line. */
  bodies: ReadonlySet<Body>;
  opened: { count: number };
}

function hidden(part: Part, field: Field, cause: string): LineObstacle {
  const message = `${cause}, and ${changesBelow(field)}. Make that change by hand, or write the fields out and migrate again`;
  return new LineObstacle(part, field.from, message);
}

function hasMembers(field: Field): boolean {
  return keysOf(isList(field) ? fieldIn(field, 0) : field).length > 0 || field.codec === 'arguments';
}

function prepareIncluded(part: Part, body: Body, field: Field, closed: Closed): NewPart | undefined {
  const [document, another] = outlineOf(body).documents;
  const isPlain =
    document && !another && !closed.bodies.has(body) && contentOf(document).every(({ type }) => type !== 'text');
  if (!isPlain || !hasMembers(field) || field.from[0] === 'metadata') return undefined;
  if (++closed.opened.count > MAX_OPENED) {
    throw new Obstacle([], `this object prints more than ${MAX_OPENED} named templates; migrate it by hand`);
  }
  const parts = prepareMembers(document, field, { ...closed, bodies: new Set([...closed.bodies, body]) });
  return { ...part, included: { body, parts } };
}

function prepareInsert(part: Part, parent: Part, field: Field, closed: Closed): NewPart[] {
  const isWhole = contentOf(parent).length === 1;
  const body = includedBy(part);
  const included = body && (isWhole || field.codec !== 'arguments') && prepareIncluded(part, body, field, closed);
  if (included) return [included];
  const printed = printedBy(part);
  if (printed && isRemainder(printed, field)) return [part];
  if (printed ? !needsSpellingOut(part, printed, field) : !field.isReshaped) {
    return [{ ...part, ...doubtAbout(part, field, false) }];
  }
  if (
    !printed ||
    !(isSerialized(printed) || isWhole || field.codec === 'arguments') ||
    field.from.length === 0 ||
    !hasMembers(field)
  ) {
    throw hidden(part, field, 'what this action prints cannot be told');
  }
  const children = spelledOut(part, printed, field, isWhole);
  const parts = prepareMembers({ ...parent, children }, field, closed);
  if (partsIn(parts).length > MAX_SPELLED_LINES) throw hidden(part, field, 'this action prints a whole map');
  return parts;
}

/** An entry whose map or list is one action on its own line, as `strategy: {{ toJson .Values.strategy }}` is. */
function withOwnInsert(part: Part, field: Field): Part {
  const printed = printedBy(part);
  if (!printed || !isSerialized(printed) || !hasMembers(field) || !needsSpellingOut(part, printed, field)) return part;
  return { ...withValue(part, ''), children: [newPart(part, 'insert', part.column + STEP, valueTextOf(part))] };
}

function prepareValue(written: Part, field: Field, parent: Field, closed: Closed): NewPart {
  if (!field.to) return { ...written, field };
  const part: NewPart =
    hasMembers(field) && field.from[0] === 'spec' ? withOwnInsert(unfolded(written), field) : written;
  const value = valueTextOf(part);
  const isCollection = takes(field, {}) || isList(field);
  if (contentOf(part).length > 0 && /^(?:&\S*)?$/.test(value) && (isCollection || !field.codec)) {
    return { ...part, field, refusesEmpty: dropsEmpty(field), children: prepareMembers(part, field, closed) };
  }
  if (field.isReshaped && isCollection && (value.includes('{{') || hasVariable(value) || contentOf(part).length > 0)) {
    throw hidden(part, field, 'this value is filled in later');
  }
  const getsNewParent = field.to.length > (parent.to?.length ?? 0) + 1;
  const doubt = contentOf(part).length === 0 && field.from[0] === 'spec' ? doubtAbout(part, field, getsNewParent) : {};
  const matters =
    doubt.needsValue || getsNewParent || parent.codec === 'arguments' || (doubt.setIf && dropsEmpty(parent));
  return { ...part, field, ...(matters && doubt) };
}

/** A block within a value stays there, unless a branch of it has to be converted or left out. */
function linesFor(part: Part, field: Field): Part[] {
  const lines = part.type === 'entry' && field.to ? branchedOut(part) : [part];
  const changes = (line: Part): boolean => valueTextOf(line) !== '' && convertScalar(line, field) !== line;
  return lines.length > 1 && (field.codec || lines.some(changes)) ? lines : [part];
}

function prepareMember(part: Part, parent: Part, field: Field, closed: Closed): NewPart[] {
  if (part.type === 'aside') return [part];
  if (part.type === 'insert') return prepareInsert(part, parent, field, closed);
  const key = part.type === 'item' ? 0 : keyOf(part);
  if (field.codec === 'arguments') {
    return [
      {
        ...part,
        ...(part.type === 'entry' && doubtAbout(part, { ...fieldIn(field, 'name'), isRequired: false }, false)),
      },
    ];
  }
  if (key !== undefined) {
    const inner = fieldIn(field, key);
    return linesFor(part, inner).map((line) => prepareValue(line, inner, field, closed));
  }
  if (field.isReshaped) throw hidden(part, field, 'which field this line gives cannot be told');
  return [part];
}

export function prepareMembers(parent: Part, field: Field, closed: Closed): NewPart[] {
  return parent.children.flatMap((part) => prepareMember(part, parent, field, closed));
}
