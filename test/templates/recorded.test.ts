// What Go made of some generated programs. test/tools/templates.test.ts records it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SPRIG_FUNCTIONS } from '../../src/templates/sprig/functions.js';
import { SPRIG_NAMES } from '../../src/templates/sprig/names.js';
import { GENERATED_NAMES, twinOf } from './generate.js';
import { answerTo } from './run.js';

const recorded = readFileSync('test/fixtures/template-answers.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test('each recorded program gets the answer that Go gave', () => {
  expect(recorded.map(({ source }) => ({ source, ...answerTo(source) }))).toEqual(recorded);
});

test('each function is one of Sprig, and is in the generated programs', () => {
  const generated = GENERATED_NAMES.flatMap((name) => [name, twinOf(name)]);
  expect(Object.keys(SPRIG_FUNCTIONS).filter((name) => !SPRIG_NAMES.has(name) || !generated.includes(name))).toEqual([
    // Helm has its own function of this name. It shares its work with `mustFromJson`.
    'fromJson',
  ]);
});
