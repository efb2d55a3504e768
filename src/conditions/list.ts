import { isEqual } from '../meta/equal.js';
import { ClusterApiError } from '../meta/errors.js';
import { type Fields, getIn, isFields, isText, itemsOf, unlessEmpty } from '../meta/read.js';
import { requireList, requireObject } from '../meta/require.js';
import { nowOf, timeTextOf } from '../meta/time.js';
import { setIn, withFields } from '../meta/update.js';
import type { LayoutOptions, WriteOptions } from './layout.js';

/** An entry of a stored list. Nothing but its type can be relied on. */
export type Entry = Fields & { readonly type: string };

/** What the two styles do differently when they write. */
export interface Style {
  /** The path of the list. `peers` are other revisions of the object, which may show a layout that it does not. */
  placeOf(object: unknown, options: LayoutOptions | undefined, peers?: readonly unknown[]): readonly string[];
  /** The entry to store, given the one that is there. */
  update(stored: Entry | undefined, wanted: Fields, now: number): Entry;
  compareTypes(a: string, b: string): number;
  maxConditions: number;
}

export function isEntry(value: unknown): value is Entry {
  return isFields(value) && isText(value.type);
}

export function findEntry(list: readonly unknown[], type: unknown): Entry | undefined {
  for (const item of list) if (isEntry(item) && item.type === type) return item;
  return undefined;
}

/** The list at `place`, by type. Of two entries with one type, readers see the first. */
export function entriesAt(object: unknown, place: readonly string[]): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const item of itemsOf(getIn(object, place))) {
    if (!isEntry(item) || entries.has(item.type)) continue;
    entries.set(item.type, withFields(item, { lastTransitionTime: timeTextOf(item.lastTransitionTime) }));
  }
  return entries;
}

/** Removes and sets entries in one step, and returns the object itself if none of that changes anything. */
export function editList<T>(
  style: Style,
  object: T,
  place: readonly string[],
  edit: { remove: readonly string[]; set: readonly Fields[]; now: number },
): T {
  const entries = entriesAt(object, place);
  const limit = Math.max(entries.size, style.maxConditions);
  let changed = edit.remove.filter((type) => entries.delete(type)).length > 0;
  for (const wanted of edit.set) {
    const stored = isText(wanted.type) ? entries.get(wanted.type) : undefined;
    const updated = style.update(stored, wanted, edit.now);
    if (isEqual(stored, updated)) continue;
    entries.set(updated.type, updated);
    changed = true;
  }
  if (!changed) return object;
  if (entries.size > limit) {
    throw new ClusterApiError('TooMany', place.join('.'), `must have at most ${style.maxConditions} conditions`);
  }
  const list = [...entries.values()].sort((a, b) => style.compareTypes(a.type, b.type));
  return setIn(object, place, unlessEmpty(list));
}

export function setAll<T>(
  style: Style,
  object: T,
  conditions: readonly unknown[],
  options: WriteOptions,
  stamp: Fields = {},
): T {
  const place = style.placeOf(requireObject(object, 'object'), options);
  const set = requireList(conditions, 'conditions').map((one) => ({ ...requireObject(one, 'condition'), ...stamp }));
  return editList(style, object, place, { remove: [], set, now: nowOf(options) });
}

export function removeOne<T>(style: Style, object: T, type: string, options: LayoutOptions | undefined): T {
  const place = style.placeOf(requireObject(object, 'object'), options);
  return editList(style, object, place, { remove: [type], set: [], now: 0 });
}
