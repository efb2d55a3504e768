import { ClusterApiError } from './errors.js';
import { fieldsOf } from './read.js';
import { quote } from './text.js';

/** A moment: a `Date`, or an RFC 3339 string such as `2026-07-01T12:00:00Z`. */
export type Time = Date | string;

/** The library has no clock of its own. */
export interface ClockOptions {
  /** The present time. */
  now: Time;
}

const RFC_3339 = /^\d{4}-\d\d-\d\dT([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/i;
const YEAR_0 = -62_167_219_200_000;
const YEAR_10000 = 253_402_300_800_000;

/** Whether text that starts `YYYY-MM-DD` names a real day. `Date.parse` rolls 30 February over instead. */
export function startsWithRealDay(text: string): boolean {
  const month = Number(text.slice(5, 7));
  const day = Number(text.slice(8, 10));
  if (month < 1 || month > 12 || day < 1) return false;
  return day <= 28 || new Date(`${text.slice(0, 10)}T00:00:00Z`).getUTCDate() === day;
}

/** Milliseconds since 1970, or `undefined` for anything that RFC 3339 cannot express. */
export function millisOf(value: unknown): number | undefined {
  let millis = Number.NaN;
  if (value instanceof Date) millis = value.getTime();
  else if (typeof value === 'string' && RFC_3339.test(value) && startsWithRealDay(value)) {
    millis = Date.parse(value.toUpperCase());
  }
  return millis >= YEAR_0 && millis < YEAR_10000 ? millis : undefined;
}

export function requireMillis(value: unknown, path: string): number {
  const millis = millisOf(value);
  if (millis !== undefined) return millis;
  throw new ClusterApiError('Invalid', path, `must be a valid Date or an RFC 3339 time, got ${quote(value)}`);
}

export function nowOf(options: ClockOptions): number {
  return requireMillis(fieldsOf(options).now, 'now');
}

/** UTC, to whole seconds, as Go writes it. Another spelling of the same time would wake every watcher. */
export function formatTime(millis: number): string {
  return `${new Date(millis).toISOString().slice(0, 19)}Z`;
}

/** A stored time as text: a string stays as written, and a client's `Date` becomes one. */
export function timeTextOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  const millis = millisOf(value);
  return millis === undefined ? undefined : formatTime(millis);
}
