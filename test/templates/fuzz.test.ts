import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runsOf } from '../support/depth.js';
import { diceOf } from '../support/dice.js';
import { damage, generateProgram } from './generate.js';
import { run } from './run.js';

function expectResultOrPlace(source) {
  const { text, error } = run(source);
  if (!error) return void expect(text).toBeTypeOf('string');
  const linesBefore = source.split('\n').slice(0, error.line - 1);
  expect([...linesBefore, ''].join('\n').length + error.column - 1).toBe(error.offset);
  expect(error.offset).toBeLessThanOrEqual(source.length);
  expect(error.message).toMatch(/^[^\n]+$/);
}

const TOKENS = String.raw`
  {{ {{ }} }} {{- -}} /* */ ( ) | := = , . .a .name $ $a " ' \ - + 0 1e9 0x 1i 'a' "a" "\x" "\400" nil true
  if else end range with define block template break continue and len index printf list set`
  .trim()
  .split(/\s+/);

const piece = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom(...TOKENS, '`', '\n', '\r\n', '\ud800') },
  fc.string({ unit: 'binary', maxLength: 2 }),
);
const tag = fc.tuple(fc.array(piece, { maxLength: 5 }), fc.constantFrom(' ', ' ', ''));
const soup = fc.array(tag, { maxLength: 4 }).map((tags) => tags.map(([all, gap]) => `{{${all.join(gap)}}}`).join(''));

const mistyped = fc.nat().map((seed) => {
  const dice = diceOf(seed);
  return damage(dice, damage(dice, generateProgram(seed)));
});

test.each([
  ['any tokens', soup],
  ['a program with mistakes', mistyped],
])('%s: a result, or an error with its place', (_, sources) => {
  fc.assert(fc.property(sources, expectResultOrPlace), { numRuns: runsOf(1500) });
});
