import { type Fields, getIn, isFields, isText, itemsOf, textOf } from '../json/read.js';
import { refuse, requireList, requireObject } from '../json/require.js';
import { nowOf, timeTextOf } from '../json/time.js';
import { setIn, withFields } from '../json/update.js';
import type { LayoutOptions, WriteOptions } from './layout.js';

/** An entry of a stored list. Nothing but its type can be relied on. */
export type Entry = Fields & { readonly type: string };

/** What the two styles do differently when they write. */
export interface Style {
  /** The path of the list. `peers` are other revisions of the object, which may show a layout that it does not. */
  placeOf(object: unknown, options: LayoutOptions | undefined, peers?: readonly unknown[]): readonly string[];
  /** The entry to store, given the one that is there. If nothing changes, it is the stored entry itself. */
  update(stored: Entry | undefined, wanted: Fields, now: number): Entry;
  compareTypes(a: string, b: string): number;
  maxConditions: number;
}

export function isEntry(value: unknown): value is Entry {
  return isFields(value) && isText(value.type);
}

export function findEntry(list: readonly unknown[], type: unknown): Entry | undefined {
  return list.find((item): item is Entry => isEntry(item) && item.type === type);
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

/** Sets and removes entries in one step, and returns the object itself if none of that changes anything. */
export function editList<T>(
  style: Style,
  object: T,
  place: readonly string[],
  set: readonly Fields[],
  now: number,
  remove: readonly string[] = [],
): T {
  const entries = entriesAt(object, place);
  // A stored list that is already past the limit may still be edited, but not made longer.
  const limit = Math.max(entries.size, style.maxConditions);
  let changed = remove.some((type) => entries.has(type));
  for (const type of remove) entries.delete(type);
  for (const wanted of set) {
    const stored = entries.get(textOf(wanted.type) ?? '');
    const updated = style.update(stored, wanted, now);
    entries.set(updated.type, updated);
    changed ||= updated !== stored;
  }
  if (entries.size > limit) refuse('TooMany', place.join('.'), `at most ${limit}`, entries.size);
  const list = [...entries.values()].sort((a, b) => style.compareTypes(a.type, b.type));
  return changed ? setIn(object, place, list.length ? list : undefined) : object;
}

export function setAll<T>(
  style: Style,
  object: T,
  conditions: readonly unknown[],
  options: WriteOptions,
  stamp?: Fields,
): T {
  const set = requireList(conditions, 'conditions').map((one) => ({ ...requireObject(one, 'condition'), ...stamp }));
  return editList(style, object, style.placeOf(requireObject(object, 'object'), options), set, nowOf(options));
}

export function removeOne<T>(style: Style, object: T, type: string, options: LayoutOptions | undefined): T {
  return editList(style, object, style.placeOf(requireObject(object, 'object'), options), [], 0, [type]);
}
