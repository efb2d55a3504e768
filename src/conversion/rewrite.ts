import { type Fields, fieldsOf } from '../json/read.js';
import { type Draft, put } from '../json/update.js';

/** `delete` would turn the copy into a hash table, which is slow to read and to serialize. */
function copyWithout(source: Fields, changes: Fields): Draft {
  const copy: Draft = {};
  for (const key of Object.keys(source)) {
    if (changes[key] !== undefined || !Object.hasOwn(changes, key)) put(copy, key, source[key]);
  }
  return copy;
}

/** Does what `withFields` does, in more code and less time: the API server calls a webhook for each object it lists. */
export function rewrite<T>(source: T, changes: Fields): T {
  const before = fieldsOf(source);
  let differs = false;
  let removes = false;
  for (const key in changes) {
    const value = changes[key];
    if (value === before[key]) continue;
    differs = true;
    removes ||= value === undefined;
  }
  if (!differs) return source;
  const after = removes ? copyWithout(before, changes) : { ...before };
  for (const key in changes) {
    const value = changes[key];
    if (value !== undefined) put(after, key, value);
  }
  // As in `withFields`, callers change only fields that T allows.
  return after as T;
}
