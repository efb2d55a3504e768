import { expect, test } from 'vitest';
import { sweep } from '../support/depth.js';
import { run } from './run.js';
import { RUNAWAYS } from './runaways.js';

const isQuick = ([name]) => /^endless recursion|^a huge|itself/.test(name);
const ALL = Object.entries(RUNAWAYS);

test.each([...ALL.filter(isQuick), ...sweep(ALL.filter((one) => !isQuick(one)))])('%s is stopped', (_, source) => {
  expect(run(source).error).toMatchObject({
    reason: 'limit',
    line: 1,
    message: expect.stringMatching(/ than |too long/),
  });
});

test.each([
  ['parentheses', `{{ ${'('.repeat(20_000)}1${')'.repeat(20_000)} }}`],
  ['blocks', '{{ if 1 }}'.repeat(20_000)],
  ['a length', 'a'.repeat(4_000_001)],
])('%s past the limit cannot overflow the parser', (_, source) => {
  expect(run(source).error.reason).toBe('limit');
});

test('a large template of the usual sort is not stopped', () => {
  const hosts = Array.from({ length: 1000 }, (_, index) => `host-${index}.example.com`);
  const source = '{{ range .hosts }}- {{ regexReplaceAll `\\..*` . "" | upper | quote }}\n{{ end }}';
  expect(run(source, { hosts }).text).toMatch(/- "HOST-999"\n$/);
});
