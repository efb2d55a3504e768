import fc from 'fast-check';
import { expect, test } from 'vitest';
import { durationToSeconds, secondsToDuration } from '../../src/kube/duration.js';
import { thrownBy } from '../support/assert.js';

const MAX = 2 ** 31 - 1;
const secondsIn = (text) => durationToSeconds(text, 'timeout');

test.each([
  ['1h30m', 5400],
  ['1.5h', 5400],
  ['0.7h', 2520],
  ['.5m', 30],
  ['+3s', 3],
  ['1999ms', 1],
  ['2000000µs', 2],
  ['0', 0],
  ['-5m', 0],
  ['1000000h', MAX],
])('%s is %i seconds', (text, seconds) => {
  expect(secondsIn(text)).toBe(seconds);
});

test.each(['', '5', '1d', '1h 30m', 'h', '.s', '1..5s', '--1s', '1S', '1constructor', 30])('%j is refused', (text) => {
  expect(thrownBy(() => secondsIn(text)).path).toBe('timeout');
});

test('is written as Go writes it', () => {
  expect([0, 59, 60, 3600, 5401].map(secondsToDuration)).toEqual(['0s', '59s', '1m0s', '1h0m0s', '1h30m1s']);
});

test('any number of seconds comes back', () => {
  fc.assert(fc.property(fc.nat(MAX), (seconds) => secondsIn(secondsToDuration(seconds)) === seconds));
});

test("any text is refused unless Go's grammar has it, and then gives an int32", () => {
  const grammar = /^[+-]?(0|((\d+\.?\d*|\.\d+)(ns|us|µs|μs|ms|s|m|h))+)$/;
  const unit = fc.constantFrom(...'0159.+- hmsnuµe', '10m', '1.5h', '9'.repeat(400));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 5 }), (text) => {
      if (!grammar.test(text.replace(/9+/g, '9'))) return thrownBy(() => secondsIn(text)).code === 'Invalid';
      const seconds = secondsIn(text);
      return Number.isInteger(seconds) && seconds >= 0 && seconds <= MAX;
    }),
    { numRuns: 3000 },
  );
});
