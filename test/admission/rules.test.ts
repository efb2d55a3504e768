import { admit } from 'cluster-api-ts/admission';
import { expect, test } from 'vitest';
import { KINDS } from '../../src/kinds/table.js';
import { CASES } from './cases/index.js';

const pathsOf = (remarks) => [...new Set(remarks.map(({ path }) => path))];

test.each(CASES.map((one) => [one.name, one]))('%s', (_, { object, old, objects, ...expected }) => {
  const result = admit(object, { old, objects });
  expect(pathsOf(result.issues)).toEqual(expected.issues);
  expect(result.allowed).toBe(expected.issues.length === 0);
  expect(pathsOf(result.warnings)).toEqual(expected.warnings ?? []);
  if (expected.unchecked) expect(pathsOf(result.unchecked)).toEqual(expected.unchecked);
  if (expected.defaults) expect(result.object).toMatchObject(expected.defaults);
  if (expected.isUnchanged) expect(result.object).toBe(object);
});

test('there are cases of every kind', () => {
  expect(new Set(CASES.map(({ object }) => object.kind))).toEqual(new Set(Object.keys(KINDS)));
});
