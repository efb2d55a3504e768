// Checks on a caller's arguments, so that a mistake in plain JavaScript is named and no bare TypeError escapes.
import { ClusterApiError } from './errors.js';
import { type Fields, isFields, isOneOf } from './read.js';
import { quote } from './text.js';

export function requireObject(value: unknown, path: string): Fields {
  if (isFields(value)) return value;
  throw new ClusterApiError('TypeInvalid', path, `must be an object, got ${quote(value)}`);
}

export function requireList<T>(value: readonly T[], path: string): readonly T[];
export function requireList(value: unknown, path: string): readonly unknown[];
export function requireList(value: unknown, path: string): readonly unknown[] {
  if (Array.isArray(value)) return value;
  throw new ClusterApiError('TypeInvalid', path, `must be a list, got ${quote(value)}`);
}

export function requireString(value: unknown, path: string): string {
  if (typeof value === 'string') return value;
  throw new ClusterApiError('TypeInvalid', path, `must be a string, got ${quote(value)}`);
}

export function requireOneOf<T extends string>(allowed: readonly T[], value: unknown, path: string): T {
  if (isOneOf(allowed, value)) return value;
  throw new ClusterApiError('NotSupported', path, `must be ${allowed.join(' or ')}, got ${quote(value)}`);
}
