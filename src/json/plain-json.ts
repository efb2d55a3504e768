import { ClusterApiError, formatPath } from './errors.js';
import { MAX_DEPTH, MAX_VALUES } from './limits.js';
import { type Fields, isAbsent, isFields } from './read.js';
import { type Draft, put } from './update.js';

interface Walk {
  path: (string | number)[];
  /** Shared subtrees can multiply the work far past the input's size in memory. */
  budget: number;
  keepsNulls: boolean;
}

/**
 * What a client handed over, as the API server would see it: class instances and `Date`s become JSON, and `null`
 * fields go. What is plain already is shared. Throws on what JSON cannot hold.
 */
export function toPlainJson(value: unknown): unknown {
  return plain(value, { path: [], budget: MAX_VALUES, keepsNulls: false });
}

/** As `toPlainJson`, but `null` fields stay: in free-form data, and in a nullable field, the API server stores them. */
export function toPlainJsonWithNulls(value: unknown): unknown {
  return plain(value, { path: [], budget: MAX_VALUES, keepsNulls: true });
}

function refuse(walk: Walk, message: string): never {
  throw new ClusterApiError('Invalid', formatPath(walk.path), message);
}

function plain(value: unknown, walk: Walk): unknown {
  if (typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return value;
  if (isAbsent(value)) return null;
  if (typeof value !== 'object')
    refuse(walk, `must be a JSON value, got ${typeof value === 'number' ? value : `a ${typeof value}`}`);
  if (walk.path.length >= MAX_DEPTH) refuse(walk, `is nested deeper than ${MAX_DEPTH} levels, or holds a cycle`);
  if (Array.isArray(value)) return plainItems(value, walk);
  if (value instanceof Date) {
    return Number.isNaN(value.getTime())
      ? refuse(walk, 'is an invalid Date')
      : value.toISOString().replace('.000Z', 'Z');
  }
  if (!isFields(value) || Symbol.iterator in value) refuse(walk, 'must be a JSON value, got a Map, Set or buffer');
  return plainFields(value, walk);
}

function spend(walk: Walk, values: number): void {
  walk.budget -= values;
  if (walk.budget < 0) refuse(walk, `takes the input past ${MAX_VALUES} values`);
}

function plainChild(child: unknown, key: string | number, walk: Walk): unknown {
  if (typeof child === 'string') return child;
  walk.path.push(key);
  const result = plain(child, walk);
  walk.path.pop();
  return result;
}

function plainItems(items: readonly unknown[], walk: Walk): unknown {
  spend(walk, items.length);
  let copy: unknown[] | undefined;
  for (let index = 0; index < items.length; index++) {
    const item = plainChild(items[index], index, walk);
    if (item === items[index]) continue;
    copy ??= Array.from(items);
    copy[index] = item;
  }
  return copy ?? items;
}

function plainFields(fields: Fields, walk: Walk): unknown {
  const keys = Object.keys(fields);
  spend(walk, keys.length);
  let copy: Draft | undefined = Object.getPrototypeOf(fields) === Object.prototype ? undefined : { ...fields };
  for (const key of keys) {
    const given = fields[key];
    const value = plainChild(given, key, walk);
    const isDropped = value === null && (given === undefined || !walk.keepsNulls);
    if (value === given && !isDropped) continue;
    copy ??= { ...fields };
    if (isDropped) delete copy[key];
    else put(copy, key, value);
  }
  return copy ?? fields;
}
