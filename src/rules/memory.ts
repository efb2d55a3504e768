// The step that carries through v1beta1, in the annotation, what that version has no room for.
import { groupBy } from '../json/group-by.js';
import { type Fields, fieldsOf, getIn, isAbsent, isFields, itemsOf } from '../json/read.js';
import { setIn } from '../json/update.js';
import type { Kept, Memory } from './rule.js';

/** The data for the annotation, in the shape of the object; or `undefined` if there is none. */
export function saveAll(object: unknown, kept: readonly Kept[], isShortOfRoom: boolean): Fields | undefined {
  let data: Fields | undefined;
  for (const { path, memory } of kept) {
    const value = getIn(object, path);
    const saved = isAbsent(value) ? undefined : memory.save(value, { hasData: data !== undefined, isShortOfRoom });
    if (saved !== undefined) data = setIn(data, path, saved);
  }
  return data;
}

export function restoreAll(object: unknown, kept: readonly Kept[], data: unknown): unknown {
  let result = object;
  for (const { scope, path, memory } of kept) {
    const saved = getIn(data, path);
    if (isAbsent(saved) || !isFields(getIn(result, scope))) continue;
    result = setIn(result, path, memory.restore(getIn(result, path), saved));
  }
  return result;
}

/** Keeps the values that pass `isKept`. A live value wins. */
export function valuesThat(isKept: (value: unknown) => boolean): Memory {
  return {
    save: (value) => (isKept(value) ? value : undefined),
    restore: (live, saved) => live ?? (isKept(saved) ? saved : undefined),
  };
}

/** For a list whose items have no name. They are matched by position, so only while the length is the same. */
export function itemsByIndex(kept: readonly Kept[]): Memory {
  return {
    save(list, { isShortOfRoom }) {
      const saved = itemsOf(list).map((item) => saveAll(item, kept, isShortOfRoom));
      return saved.some(Boolean) ? saved.map((data) => data ?? {}) : undefined;
    },
    restore(live, saved) {
      if (!Array.isArray(live) || itemsOf(saved).length !== live.length) return live;
      return live.map((item, index) => restoreAll(item, kept, itemsOf(saved)[index]));
    },
  };
}

/** For a list whose items are found by `key`. Items that share a key, such as two writes to one file, match in order. */
export function itemsByKey(key: string, kept: readonly Kept[]): Memory {
  const keyOf = (item: unknown): unknown => fieldsOf(item)[key];
  return {
    save(list, { isShortOfRoom }) {
      const items = itemsOf(list);
      const saved = items.map((item) => saveAll(item, kept, isShortOfRoom));
      if (!saved.some(Boolean)) return undefined;
      const keysWithData = new Set(items.filter((_, index) => saved[index]).map(keyOf));
      return items.flatMap((item, index) =>
        keysWithData.has(keyOf(item)) ? { [key]: keyOf(item), ...saved[index] } : [],
      );
    },
    restore(live, saved) {
      if (!Array.isArray(live)) return live;
      const waiting = groupBy(itemsOf(saved), keyOf);
      return live.map((item) => restoreAll(item, kept, waiting.get(keyOf(item))?.shift()));
    },
  };
}
