import { fieldsOf, isText } from './read.js';
import { refuse } from './require.js';

/** A moment: a `Date`, or an RFC 3339 string such as `2026-07-01T12:00:00Z`. */
export type Time = Date | string;

/** The library has no clock of its own. */
export interface ClockOptions {
  /** The present time. */
  now: Time;
}

/** `Date.parse` checks the ranges, but takes 24:00. In the first and last year, an offset could leave four digits. */
const RFC_3339 = /^(?!0000|9999)\d{4}-\d\d-\d\dT(?!24)\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/i;

/** Spares most times the cost of a `Date`. */
const DAY_OF_EVERY_MONTH = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])/;

/** Whether text that starts `YYYY-MM-DD` names a real day. `Date.parse` rolls 30 February over instead. */
export function startsWithRealDay(text: string): boolean {
  return DAY_OF_EVERY_MONTH.test(text) || new Date(text.slice(0, 10)).getUTCDate() === Number(text.slice(8, 10));
}

/** Milliseconds since 1970, or `undefined` for anything that RFC 3339 cannot express. */
export function millisOf(value: unknown): number | undefined {
  const text = value instanceof Date ? value.toJSON() : value;
  const millis = isText(text) && RFC_3339.test(text) && startsWithRealDay(text) ? Date.parse(text) : undefined;
  return Number.isNaN(millis) ? undefined : millis;
}

export function requireMillis(value: unknown, path: string): number {
  return millisOf(value) ?? refuse('Invalid', path, 'a Date or an RFC 3339 time', value);
}

export function nowOf(options: ClockOptions): number {
  return requireMillis(fieldsOf(options).now, 'now');
}

/** UTC, to whole seconds, as Go writes it. Another spelling of the same time would wake every watcher. */
export function formatTime(millis: number): string {
  return `${new Date(millis).toJSON().slice(0, 19)}Z`;
}

/** A stored time as text: a string stays as written, and a client's `Date` becomes one. */
export function timeTextOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  const millis = millisOf(value);
  return millis === undefined ? undefined : formatTime(millis);
}
