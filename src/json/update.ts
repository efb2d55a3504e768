import { type Fields, fieldsOf, isEmpty } from './read.js';

export type Draft = Record<string, unknown>;

/** Assigns a key that came from outside. Plain assignment of `__proto__` would replace the prototype. */
export function put(draft: Draft, key: string, value: unknown): void {
  if (key !== '__proto__') draft[key] = value;
  else Object.defineProperty(draft, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Finishes an object literal by removing its `undefined` fields. It works in place: never pass it an input. */
export function dropUndefinedInPlace<T extends object>(literal: T): T {
  for (const key in literal) if (literal[key] === undefined) delete literal[key];
  return literal;
}

/** `delete` would turn the copy into a hash table, which is slow to read and to serialize. */
function copyWithoutRemoved(source: Fields, changes: Fields): Draft {
  const copy: Draft = {};
  for (const key of Object.keys(source)) {
    const isRemoved = changes[key] === undefined && Object.hasOwn(changes, key);
    if (!isRemoved) put(copy, key, source[key]);
  }
  return copy;
}

/** A copy with `changes` applied, where `undefined` removes a field; or `source` itself if nothing differs. */
export function withFields<T>(source: T, changes: Fields): T {
  const before = fieldsOf(source);
  let differs = false;
  let removes = false;
  for (const key in changes) {
    if (changes[key] !== before[key]) differs = true;
    if (changes[key] === undefined && key in before) removes = true;
  }
  if (!differs) return source;
  const after = removes ? copyWithoutRemoved(before, changes) : { ...before };
  for (const key in changes) if (changes[key] !== undefined) put(after, key, changes[key]);
  // Callers change only fields that T allows, which is what lets each of them return the type it was given.
  return after as T;
}

/** Sets or removes a nested field. A parent that a removal leaves empty goes too, as the API server demands. */
export function setIn<T>(source: T, [key, ...rest]: readonly string[], value: unknown): T {
  if (key === undefined) return source;
  if (rest.length === 0) return withFields(source, { [key]: value });
  const child = fieldsOf(source)[key];
  const changed = setIn(child, rest, value);
  return changed === child ? source : withFields(source, { [key]: isEmpty(changed) ? undefined : changed });
}
