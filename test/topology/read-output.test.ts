import { expect, test } from 'vitest';
import { readOutput } from '../../src/topology/patches/read-output.js';

test.each([
  ['', null],
  ['[no, 0644, 1e3, 2026-01-01, 12:30, <no value>]', [false, 420, 1000, '2026-01-01', '12:30', '<no value>']],
  ['y: 1\ny: 2', { true: 2 }],
  ['a: "b\nc"\nd: [\ne,\nf]', { a: 'b c', d: ['e', 'f'] }],
  ['a: !!binary aGk=', { a: 'hi' }],
  ['a: 1\n---\nb: 2', { a: 1 }],
  ['a: |\n  b\n  c', { a: 'b\nc' }],
  ['a: |\n  b\n  c\n', { a: 'b\nc\n' }],
  ['a: |\n  b\n  ', { a: 'b\n' }],
  ['- >\n  b\n  c', ['b c']],
  ['|\nnot indented', ''],
  ['"a"-suffix', 'a'],
  ['{"a": 1}}', { a: 1 }],
  ['  - a\n- b', ['a']],
  ['  a: 1\nb: 2', { a: 1 }],
])('%j is %j, as in Go', (output, value) => {
  expect(readOutput(output)).toEqual(value);
});

test.each(['a: "b" c', 'a: b: c', 'a: 1\n b: 2', '"open', '{{ a }}', '*nowhere', '~: 1', '.inf'])(
  '%j is refused, as in Go',
  (output) => {
    expect(() => readOutput(output)).toThrow();
  },
);
