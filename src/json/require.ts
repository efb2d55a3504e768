// Checks on a caller's arguments, so that a mistake in plain JavaScript is named and no bare TypeError escapes.
import { ClusterApiError, type IssueCode } from './errors.js';
import { type Fields, isFields, isOneOf, isText } from './read.js';
import { fits, quote } from './text.js';

export function refuse(code: IssueCode, path: string, expected: string, value: unknown): never {
  throw new ClusterApiError(code, path, `must be ${expected}, got ${quote(value)}`);
}

export function requireObject(value: unknown, path: string): Fields {
  return isFields(value) ? value : refuse('TypeInvalid', path, 'an object', value);
}

export function requireList<T>(value: readonly T[], path: string): readonly T[];
export function requireList(value: unknown, path: string): readonly unknown[];
export function requireList(value: unknown, path: string): readonly unknown[] {
  return Array.isArray(value) ? value : refuse('TypeInvalid', path, 'a list', value);
}

export function requireString(value: unknown, path: string): string {
  return typeof value === 'string' ? value : refuse('TypeInvalid', path, 'a string', value);
}

export function requireText(value: unknown, maxLength: number, path: string): string {
  if (isText(value) && fits(value, maxLength)) return value;
  throw new ClusterApiError('Invalid', path, `must have 1 to ${maxLength} characters, got ${quote(value)}`);
}

export function requireOneOf<T extends string>(allowed: readonly T[], value: unknown, path: string): T {
  return isOneOf(allowed, value) ? value : refuse('NotSupported', path, allowed.join(' or '), value);
}
