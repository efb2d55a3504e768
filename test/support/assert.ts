import { ClusterApiError, getCondition, legacy, parse } from 'cluster-api-ts';
import { expect } from 'vitest';

/** A frozen input makes any change to it throw. */
export function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const child of Object.values(Object.freeze(value))) frozen(child);
  return value;
}

/** As it would come back from the API server. */
export const stored = (value) => frozen(JSON.parse(JSON.stringify(value)));

export const issuesOf = (value) => parse(value).issues ?? [];

export function expectValid(value) {
  expect(issuesOf(value)).toEqual([]);
}

/** The ClusterApiError that `work` throws. */
export function thrownBy(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof ClusterApiError) return error;
    throw error;
  }
  return expect.fail('nothing was thrown');
}

const line = (...parts) => parts.filter(Boolean).join(' | ');

/** A condition as `status | reason | message`, so that tests read as tables. */
export function says(object, type) {
  const condition = getCondition(object, type);
  return condition && line(condition.status, condition.reason, condition.message);
}

export function legacySays(object, type) {
  const condition = legacy.getCondition(object, type);
  return condition && line(condition.status, condition.severity, condition.reason, condition.message);
}

/** Without nulls, and without objects and lists that hold nothing. `isNoise` drops scalars too. */
export function withoutEmpties(value, isNoise = () => false) {
  if (Array.isArray(value)) return value.length ? value.map((item) => withoutEmpties(item, isNoise) ?? {}) : undefined;
  if (typeof value !== 'object' || value === null) return value ?? undefined;
  const entries = Object.entries(value)
    .filter(([key, child]) => !isNoise(child, key))
    .map(([key, child]) => [key, withoutEmpties(child, isNoise)])
    .filter(([, child]) => child !== undefined);
  return entries.length ? Object.fromEntries(entries) : undefined;
}
