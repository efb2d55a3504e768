// Paths into plain values, with list items.

import { type Path, valueAt } from '../../json/path.js';
import { fieldsOf } from '../../json/read.js';
import { type Draft, put } from '../../json/update.js';

/** A number, or JSON Patch's `-` for the end of a list. */
export function isItemKey(key: string | number | undefined): boolean {
  return typeof key === 'number' || key === '-';
}

/** The path with the first item in place of any item. */
export function throughFirstItems(path: Path): Path {
  return path.map((key) => (isItemKey(key) ? 0 : key));
}

/** The smallest value that has `value` at `throughFirstItems(path)`. */
export function wrapped(path: Path, value: unknown): unknown {
  return path.reduceRight((inner, key) => (isItemKey(key) ? [inner] : { [key]: inner }), value);
}

function copyOf(value: unknown): Draft | unknown[] {
  return Array.isArray(value) ? [...value] : { ...fieldsOf(value) };
}

/** A copy with new values at the paths. Missing parents become maps. Each parent is copied once, however many change. */
export function withValuesAt(root: unknown, changes: Iterable<readonly [Path, unknown]>): unknown {
  const copies = new Map<unknown, Draft | unknown[]>();
  const set = (parent: unknown, [key, ...rest]: Path, value: unknown): unknown => {
    if (key === undefined) return value;
    const copy = copies.get(parent) ?? copyOf(parent);
    copies.set(copy, copy);
    const inner = set(valueAt(copy, [key]), rest, value);
    if (Array.isArray(copy)) copy[Number(key)] = inner;
    else put(copy, String(key), inner);
    return copy;
  };
  let result = root;
  for (const [path, value] of changes) result = set(result, path, value);
  return result;
}

/** Calls `visit` for the value and for all that is inside it, but not inside a value for which it gives false. */
export function walk(value: unknown, path: Path, visit: (value: unknown, path: Path) => boolean): void {
  if (!visit(value, path) || typeof value !== 'object') return;
  const members = Array.isArray(value) ? value.entries() : Object.entries(fieldsOf(value));
  for (const [key, member] of members) walk(member, [...path, key], visit);
}
