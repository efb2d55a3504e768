// Applies the conversion rules' patterns to one object or one path.
import { type FieldMove, fieldMoves, locateField } from '../../conversion/field-moves.js';
import type { Path } from '../../json/path.js';
import { startsWith } from '../../json/path.js';
import { isFields, itemsOf } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import { isItemKey } from './paths.js';

const ANY_ITEM = '[]';

/** A value that a rule is about. */
export interface MovedField {
  from: Path;
  move: FieldMove;
  value: unknown;
  /** False for text that stands where the rule expects a map or list, above the rule's own field. */
  isReached: boolean;
}

function collect(move: FieldMove, value: unknown, from: (string | number)[], found: MovedField[]): void {
  const key = move.from[from.length];
  if (key === undefined || typeof value === 'string') {
    found.push({ from: [...from], move, value, isReached: key === undefined });
    return;
  }
  const members = key === ANY_ITEM ? itemsOf(value).entries() : isFields(value) ? [[key, value[key]] as const] : [];
  for (const [memberKey, member] of members) {
    if (member === undefined) continue;
    from.push(memberKey);
    collect(move, member, from, found);
    from.pop();
  }
}

export function movedFieldsOf(kind: Kind, object: unknown): MovedField[] {
  const found: MovedField[] = [];
  for (const move of fieldMoves(kind)) collect(move, object, [], found);
  return found;
}

/** A rule's path with the list items that `path` goes through. */
export function withItemsOf(path: Path, pattern: Path): Path {
  const items = path.filter(isItemKey);
  return pattern.map((key) => (key === ANY_ITEM ? (items.shift() ?? key) : key));
}

/** Whether the rule turns a map into a list of named items. */
export function isNamedList(move: FieldMove | undefined): boolean {
  return move?.codec === 'arguments' || move?.codec === 'failureDomains';
}

const REFERENCE_FIELDS: Readonly<Record<string, ReadonlyMap<unknown, string> | undefined>> = {
  reference: new Map(Object.entries({ apiVersion: 'apiGroup', kind: 'kind', name: 'name' })),
  templateReference: new Map(Object.entries({ apiVersion: 'apiVersion', kind: 'kind', name: 'name' })),
  nodeReference: new Map(Object.entries({ name: 'name' })),
};

/** The new name of each field that a reference keeps, if the rule is about a reference. */
export function referenceFieldsOf(move: FieldMove | undefined): ReadonlyMap<unknown, string> | undefined {
  return REFERENCE_FIELDS[move?.codec ?? ''];
}

/** Where a path of v1beta1 leads in v1beta2. */
export interface NewPlace {
  /** Nothing if the field is dropped. For an entry of a map that becomes a list, this is the list. */
  to: Path | undefined;
  /** Such an entry's name, and the path from its item to what the old path meant. */
  entry?: { name: string; inItem: Path };
  /** Whether the value there has another form, or something inside it has moved. */
  isReshaped: boolean;
}

export function newPlaceOf(kind: Kind, path: Path): NewPlace {
  const { to, move, rest, changesBelow } = locateField(kind, path);
  const [key, ...deeper] = rest;
  if (!to || !move?.codec) return { to, isReshaped: changesBelow };
  if (key === undefined) return { to, isReshaped: true };
  const owner = to.slice(0, -rest.length);
  if (isNamedList(move)) {
    const isArgument = move.codec === 'arguments';
    const entry = { name: String(key), inItem: isArgument ? ['value'] : deeper };
    return { to: owner, entry, isReshaped: !isArgument && deeper.length === 0 };
  }
  const newKey = referenceFieldsOf(move)?.get(key);
  return { to: newKey ? [...owner, newKey] : undefined, isReshaped: newKey !== key };
}

function targetsOf(move: FieldMove, path: Path): Path[] {
  return [move.to, move.alsoTo].flatMap((pattern) => (pattern ? [withItemsOf(path, pattern)] : []));
}

/** The places outside `to` that get something from the field at `path`, as `deletion.order` does from `strategy`. */
export function furtherPlacesOf(kind: Kind, path: Path, to: Path): Path[] {
  const places = fieldMoves(kind)
    .filter((move) => startsWith(withItemsOf(path, move.from), path))
    .flatMap((move) => targetsOf(move, path))
    .filter((place) => !startsWith(place, to));
  return places.filter((place) => !places.some((other) => other.length < place.length && startsWith(place, other)));
}

/** The places inside `to` that are filled from outside the field at `path`, and that writing the whole of it would lose. */
export function guestsOf(kind: Kind, path: Path, to: Path): Path[] {
  return fieldMoves(kind)
    .filter((move) => !startsWith(withItemsOf(path, move.from), path))
    .flatMap((move) => targetsOf(move, path))
    .filter((place) => place.length > to.length && startsWith(place, to));
}
