// Stored objects can be partial or invalid, so a value of the wrong type reads as absent.

export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = {};

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : NO_FIELDS;
}

export function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function isText(value: unknown): value is string {
  return typeof value === 'string' && value !== '';
}

/** A string that is not empty. */
export function textOf(value: unknown): string | undefined {
  return isText(value) ? value : undefined;
}

/** A whole number that is not negative. */
export function countOf(value: unknown): number | undefined {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0 ? value : undefined;
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

export function isOneOf<T>(allowed: readonly T[], value: unknown): value is T {
  const values: readonly unknown[] = allowed;
  return values.includes(value);
}

export function getIn(value: unknown, path: readonly string[]): unknown {
  let current = value;
  for (const key of path) {
    if (!isFields(current)) return undefined;
    current = current[key];
  }
  return current;
}

/** Looks up a key that came from outside, which must not find `constructor` or its like. */
export function ownValue<T>(table: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Whether the API server would see an empty list or object: it drops `null` fields first. */
export function isEmpty(value: unknown): boolean {
  if (!isFields(value)) return Array.isArray(value) ? value.length === 0 : isAbsent(value);
  for (const key in value) if (!isAbsent(value[key])) return false;
  return true;
}

export function unlessEmpty<T>(value: T): T | undefined {
  return isEmpty(value) ? undefined : value;
}
