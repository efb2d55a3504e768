import { MAX_DEPTH } from './limits.js';
import { isFields } from './read.js';

/** Compares JSON values. What is nested past the limit counts as different, so that a cycle ends. */
export function isEqual(a: unknown, b: unknown, depth = 0): boolean {
  if (a === b) return true;
  if (depth > MAX_DEPTH) return false;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => isEqual(item, b[index], depth + 1));
  }
  if (!isFields(a) || !isFields(b)) return false;
  const keys = Object.keys(a);
  if (keys.length !== Object.keys(b).length) return false;
  // Without `hasOwn`, a key named `__proto__` would find the prototype, which looks like an empty object.
  return keys.every((key) => Object.hasOwn(b, key) && isEqual(a[key], b[key], depth + 1));
}

/** `previous` if it equals `next`, so that an unchanged subtree keeps its identity. */
export function reuse(previous: unknown, next: unknown): unknown {
  return isEqual(next, previous) ? previous : next;
}
