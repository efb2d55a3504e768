// The arguments of the functions that compute a status.
import { ClusterApiError } from './errors.js';
import { GROUP_OF_KIND, type Kind } from './kinds.js';
import type { Lookup } from './object.js';
import { type Fields, isAbsent } from './read.js';
import { requireList, requireObject, requireOneOf } from './require.js';
import { quote } from './text.js';

/** The outcome of a LIST. One that is left out is unreadable, never empty. */
export type ListLookup<T> = readonly T[] | 'unreadable' | undefined;

/** Items of a list often lack `apiVersion` and `kind`, so only a wrong one is refused. */
export function requireV1Beta2(value: unknown, kind: Kind, path: string): Fields {
  const object = requireObject(value, path);
  requireOneOf([kind], object.kind ?? kind, `${path}.kind`);
  const apiVersion = `${GROUP_OF_KIND[kind]}/v1beta2`;
  if ((object.apiVersion ?? apiVersion) === apiVersion) return object;
  const rule = `must be ${apiVersion}, got ${quote(object.apiVersion)}; call convert(object, 'v1beta2') first`;
  throw new ClusterApiError('NotSupported', `${path}.apiVersion`, rule);
}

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
