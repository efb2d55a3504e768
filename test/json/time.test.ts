import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTime, millisOf } from '../../src/json/time.js';

const two = (number) => String(number).padStart(2, '0');

test('reads any zone, and writes UTC to whole seconds', () => {
  const texts = ['2026-07-01T12:00:00.999Z', '2026-07-01t12:00:00z', '2026-07-01T17:45:00+05:45'];
  expect(new Set(texts.map((text) => formatTime(millisOf(text))))).toEqual(new Set(['2026-07-01T12:00:00Z']));
});

test.each([
  '2026-07-01T12:00:00',
  '2026-07-01',
  '2026-07-01 12:00:00Z',
  '2026-07-01T12:00:00+24:60',
  'July 1, 2026',
  1782907200000,
  new Date(Number.NaN),
  new Date(8e15),
])('%j is no time', (value) => {
  expect(millisOf(value)).toBeUndefined();
});

test('takes exactly the moments that the calendar has', () => {
  const parts = fc.tuple(fc.constantFrom(1900, 2000, 2024, 2026), ...[13, 32, 24, 60, 60].map((max) => fc.nat(max)));
  fc.assert(
    fc.property(parts, ([year, month, day, hour, minute, second]) => {
      const text = `${year}-${two(month)}-${two(day)}T${two(hour)}:${two(minute)}:${two(second)}Z`;
      const rolled = Date.UTC(year, month - 1, day, hour, minute, second);
      expect(millisOf(text)).toBe(formatTime(rolled) === text ? rolled : undefined);
    }),
    { numRuns: 3000 },
  );
});

test('a damaged time is refused, or reads as a moment that can be written and read again', () => {
  const text = '2026-07-01T12:00:00.5+02:00';
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(2), fc.string({ maxLength: 2 }), (at, length, noise) => {
      const millis = millisOf(text.slice(0, at) + noise + text.slice(at + length));
      return millis === undefined || millisOf(formatTime(millis)) === Math.floor(millis / 1000) * 1000;
    }),
    { numRuns: 3000 },
  );
});
