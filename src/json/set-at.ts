import type { Path } from './path.js';
import { fieldsOf, isAbsent, isFields, itemsOf, ownValue } from './read.js';
import { withFields } from './update.js';

/**
 * A copy with `value` at `path`, where `undefined` removes a field. Missing parents are made. A parent of the wrong type
 * stays as it is, since writing over it would hide a user's mistake.
 */
export function setAt<T>(source: T, path: Path, value: unknown): T;
export function setAt(source: unknown, path: Path, value: unknown): unknown {
  return setBelow(source, path, value, 0);
}

function setBelow(parent: unknown, path: Path, value: unknown, depth: number): unknown {
  const key = path[depth];
  if (key === undefined) return value;
  if (typeof key === 'string') {
    if (!isAbsent(parent) && !isFields(parent)) return parent;
    return withFields(parent, { [key]: setBelow(ownValue(fieldsOf(parent), key), path, value, depth + 1) });
  }
  if (!isAbsent(parent) && !Array.isArray(parent)) return parent;
  const items = [...itemsOf(parent)];
  items[key] = setBelow(items[key], path, value, depth + 1);
  return items;
}
