import { MAX_INT32 } from '../json/limits.js';
import { ownValue } from '../json/read.js';
import { refuse } from '../json/require.js';

const NANOSECONDS: Readonly<Record<string, number>> = {
  ns: 1,
  us: 1e3,
  µs: 1e3, // the micro sign
  μs: 1e3, // the Greek letter
  ms: 1e6,
  s: 1e9,
  m: 6e10,
  h: 36e11,
};

/** The nanoseconds in a Go duration such as `1h30m`, or `undefined` if it is malformed. */
export function nanosecondsOf(text: string): number | undefined {
  const terms = text.replace(/^[+-]/, '');
  if (terms === '0') return 0;
  const term = /(\d*)(?:\.(\d*))?([^\d.]+)/y;
  let total = 0;
  do {
    const [, whole = '', fraction = '', unit = ''] = term.exec(terms) ?? [];
    const scale = ownValue(NANOSECONDS, unit);
    if (!scale || whole + fraction === '') return undefined;
    // Scaling the digits, not the decimal fraction, keeps 0.7h from coming out just short of 2520 s.
    const digits = fraction.slice(0, 18);
    total += Number(whole) * scale + Math.trunc(Number(digits) * (scale / 10 ** digits.length));
  } while (term.lastIndex < terms.length);
  return text.startsWith('-') ? -total : total;
}

/** Whole seconds that fit an int32. A negative timeout means "no limit", as 0 does. */
export function durationToSeconds(value: unknown, path: string): number {
  // Nearly every pool has the default, 10s.
  if (typeof value === 'string' && /^\d{1,9}s$/.test(value)) return Number(value.slice(0, -1));
  const nanoseconds = typeof value === 'string' ? nanosecondsOf(value) : undefined;
  if (nanoseconds === undefined) refuse('Invalid', path, 'a duration such as "1h30m" or "90s"', value);
  return Math.min(Math.max(Math.trunc(nanoseconds / 1e9), 0), MAX_INT32);
}

/** As Go writes it: `1h30m0s`. */
export function secondsToDuration(value: unknown, path: string): string {
  if (typeof value !== 'number' || !Number.isSafeInteger(value)) {
    refuse('TypeInvalid', path, 'a whole number of seconds', value);
  }
  const seconds = Math.max(value, 0);
  const hours = seconds >= 3600 ? `${Math.floor(seconds / 3600)}h` : '';
  const minutes = seconds >= 60 ? `${Math.floor(seconds / 60) % 60}m` : '';
  return `${hours}${minutes}${seconds % 60}s`;
}
