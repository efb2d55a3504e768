// zod visits every field of a schema and builds a copy of the value. Most values are valid and set few of their
// kind's fields, so this walks the value instead, builds nothing, and leaves each limit to zod's own checks.
import * as z from 'zod';
// Through `z.core`, a bundler would keep all of zod's translations.
import { $ZodCheckMaxLength, $ZodCheckMinLength } from 'zod/v4/core';
import { memoizeWeakly } from '../json/memoize.js';
import { isFields } from '../json/read.js';
import { UNKNOWN_FIELD } from '../kube/schemas/builders.js';
import { type Check, checksOf, passesChecks } from '../kube/schemas/zod-internals.js';

type Schema = z.core.$ZodType;
type Test = (value: unknown) => boolean;

interface FieldTest {
  test: Test;
  isRequired: boolean;
}

function objectTest(shape: Readonly<Record<string, Schema>>): Test {
  const fields = new Map<string, FieldTest>();
  for (const [key, field] of Object.entries(shape)) {
    const isOptional = field instanceof z.ZodOptional;
    fields.set(key, { test: testOf(isOptional ? field.unwrap() : field), isRequired: !isOptional });
  }
  const requiredCount = [...fields.values()].filter(({ isRequired }) => isRequired).length;
  return (value) => {
    if (!isFields(value)) return false;
    let missing = requiredCount;
    for (const key in value) {
      const field = fields.get(key);
      if (!field) continue;
      if (!field.test(value[key])) return false;
      if (field.isRequired) missing--;
    }
    return missing === 0;
  };
}

/** The test of a value's type and contents, for the sorts of schema that are common enough to matter. */
function typeTestOf(schema: Schema): Test | undefined {
  if (schema instanceof z.ZodString) return (value) => typeof value === 'string';
  if (schema instanceof z.ZodBoolean) return (value) => typeof value === 'boolean';
  if (schema instanceof z.ZodNumber) return Number.isFinite;
  if (schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral) {
    const allowed: ReadonlySet<unknown> = schema instanceof z.ZodEnum ? new Set(schema.options) : schema.values;
    return (value) => allowed.has(value);
  }
  if (schema instanceof z.ZodObject && schema.def.catchall === UNKNOWN_FIELD) return objectTest(schema.shape);
  if (schema instanceof z.ZodArray) {
    const isItem = testOf(schema.element);
    return (value) => Array.isArray(value) && value.every(isItem);
  }
  if (schema instanceof z.ZodRecord) {
    const [isKey, isValue] = [testOf(schema.keyType), testOf(schema.valueType)];
    return (value) => isFields(value) && Object.keys(value).every((key) => isKey(key) && isValue(value[key]));
  }
  return undefined;
}

function isLengthCheck(check: Check): boolean {
  return check instanceof $ZodCheckMinLength || check instanceof $ZodCheckMaxLength;
}

/** Lengths count code points, each of which is one or two units. Only a string near a limit needs zod to count them. */
function lengthTest({ minLength, maxLength }: z.ZodString, checks: readonly Check[]): Test {
  const [longEnough, shortEnough] = [2 * (minLength ?? 0), maxLength ?? Number.MAX_SAFE_INTEGER];
  return (value) =>
    typeof value === 'string' &&
    ((value.length >= longEnough && value.length <= shortEnough) || passesChecks(checks, value));
}

function buildTest(schema: Schema): Test {
  const hasType = typeTestOf(schema);
  if (!hasType) return (value) => z.validate(schema, value);
  const checks = checksOf(schema);
  if (checks.length === 0) return hasType;
  if (schema instanceof z.ZodString && checks.every(isLengthCheck)) return lengthTest(schema, checks);
  return (value) => hasType(value) && passesChecks(checks, value);
}

/** Kinds that share a schema, such as that of metadata, share its test. */
const testOf: (schema: Schema) => Test = memoizeWeakly(buildTest);

/** Whether one of the library's own schemas, none of which changes a value, accepts this plain JSON. */
export function accepts<T>(schema: z.ZodType<T>, value: unknown): value is T {
  return testOf(schema)(value);
}
