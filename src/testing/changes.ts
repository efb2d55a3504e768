import { ClusterApiError } from '../json/errors.js';
import { MAX_DEPTH } from '../json/limits.js';
import { isFields, ownValue } from '../json/read.js';

/** What differs from a builder's defaults. Objects are merged, lists are replaced, and `undefined` removes a field. */
export type Changes<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { [Key in keyof T]?: Changes<T[Key]> | undefined }
    : T;

export function withChanges<T>(base: T, changes: unknown, depth?: number): T;
export function withChanges(base: unknown, changes: unknown, depth = 0): unknown {
  if (!isFields(changes) || changes instanceof Date) return changes;
  if (depth > MAX_DEPTH) throw new ClusterApiError('Invalid', 'changes', `is nested deeper than ${MAX_DEPTH} levels`);
  const defaults = isFields(base) ? base : {};
  const entries = Object.entries({ ...defaults, ...changes }).map(([key, value]) => [
    key,
    Object.hasOwn(changes, key) ? withChanges(ownValue(defaults, key), value, depth + 1) : value,
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
