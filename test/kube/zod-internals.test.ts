// If one of these fails after an update of zod, mend the function of that name in src/kube/schemas/zod-internals.ts.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import {
  checksOf,
  definitionOf,
  interpretedObject,
  mayBeLeftOut,
  passesChecks,
  patternOf,
} from '../../src/kube/schemas/zod-internals.js';

test('no other file reaches into zod', () => {
  const reaches = (file) => file.endsWith('.ts') && /\b_zod\b|ObjectJIT/.test(readFileSync(`src/${file}`, 'utf8'));
  const files = readdirSync('src', { recursive: true }).filter(reaches);
  expect(files.map((file) => file.replaceAll('\\', '/'))).toEqual(['kube/schemas/zod-internals.ts']);
});

test('interpretedObject generates no code where z.object does, also in its copies', () => {
  const attemptsOf = (object) => {
    const spy = vi.spyOn(globalThis, 'Function');
    const schema = object({ a: z.string() }).refine(() => true);
    const verdicts = [{ a: 'x' }, { a: 1 }].map((value) => schema.safeParse(value).success);
    const attempts = spy.mock.calls.length;
    spy.mockRestore();
    expect([verdicts, schema instanceof z.ZodObject]).toEqual([[true, false], true]);
    return attempts;
  };
  expect(attemptsOf(z.object)).toBeGreaterThan(0);
  expect(attemptsOf(interpretedObject)).toBe(0);
});

test('definitionOf gives the fields of a schema that the CRD builder reads', () => {
  const text = z.string();
  expect(definitionOf(text.optional())).toMatchObject({ type: 'optional', innerType: text });
  expect(definitionOf(text.catch(''))).toMatchObject({ type: 'catch' });
  expect(definitionOf(z.coerce.number())).toMatchObject({ coerce: true });
  expect(definitionOf(z.looseRecord(text, text))).toMatchObject({ type: 'record', mode: 'loose', valueType: text });
  expect(definitionOf(z.object({ text }).catchall(text))).toMatchObject({ shape: { text }, catchall: text });
});

test.each([
  [z.string(), []],
  [z.int().min(1), [{ check: 'number_format' }, { check: 'greater_than' }]],
  [z.url().trim(), [{ format: 'url' }, { check: 'overwrite' }]],
  [z.string().regex(/a/), [{ check: 'string_format', pattern: /a/ }]],
  [z.string().includes('a', { position: 1 }), [{ position: 1 }]],
  [z.stringFormat('own', () => true), [{ check: 'string_format', fn: expect.any(Function) }]],
])('checksOf lists a format first, and then each check (%#)', (schema, definitions) => {
  expect(checksOf(schema).map(definitionOf)).toMatchObject(definitions);
});

test('passesChecks runs formats, limits and refinements', () => {
  const checks = checksOf(
    z
      .int()
      .min(1)
      .refine((value) => value !== 7),
  );
  expect([1, 1.5, 0, 7].map((value) => passesChecks(checks, value))).toEqual([true, false, false, false]);
});

test('mayBeLeftOut knows optional, default and catch', () => {
  const text = z.string();
  expect([text, text.optional(), text.default(''), text.catch('')].map(mayBeLeftOut)).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test('patternOf gives the expression of a template literal', () => {
  const pattern = patternOf(z.templateLiteral(['v', z.int()]));
  expect(['v1', 'w1'].map((text) => pattern.test(text))).toEqual([true, false]);
});
