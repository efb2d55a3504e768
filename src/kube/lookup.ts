// The arguments of the functions that compute a status.
import { type Fields, isAbsent } from '../json/read.js';
import { requireList, requireObject } from '../json/require.js';
import type { ObjectLike } from './object.js';

/** The outcome of a look-up: the object, `undefined` if it does not exist, or `'unreadable'` if the look-up failed. */
export type Lookup<T = ObjectLike> = T | undefined | 'unreadable';

/** The outcome of a LIST. One that is left out is unreadable, never empty. */
export type ListLookup<T> = readonly T[] | 'unreadable' | undefined;

export function lookupOf(value: unknown, path: string): Lookup<Fields> {
  if (isAbsent(value)) return undefined;
  return value === 'unreadable' ? value : requireObject(value, path);
}

/** The objects, or `undefined` if they could not be read. */
export function listLookupOf<T>(value: ListLookup<T>, path: string): readonly T[] | undefined {
  if (isAbsent(value) || value === 'unreadable') return undefined;
  const stray = requireList(value, path).findIndex((item) => typeof item !== 'object' || item === null);
  if (stray >= 0) requireObject(value[stray], `${path}[${stray}]`);
  return value;
}
