// Holds a value against the schema of a variable, as Kubernetes holds a custom resource against its CRD.
import { canonicalJson } from '../../json/canonical-json.js';
import { isEqual } from '../../json/equal.js';
import { groupBy } from '../../json/group-by.js';
import type { Path } from '../../json/path.js';
import { type Fields, isFields, itemsOf, ownValue } from '../../json/read.js';
import { forbidden, invalid, isIssue, issue, required, unchecked, type Verdict, warning } from '../../json/remark.js';
import { counted, quote } from '../../json/text.js';
import { isInt32 } from '../../kinds/admission-values.js';
import { formatVerdicts, isKnownFormat } from './formats.js';
import { matchVerdicts } from './patterns.js';
import { childrenOf, fieldSchemaOf, type Schema } from './schema.js';

interface Type {
  name: string;
  is(value: unknown): boolean;
}

export const TYPES: Readonly<Record<string, Type>> = {
  object: { name: 'an object', is: isFields },
  array: { name: 'a list', is: Array.isArray },
  string: { name: 'a string', is: (value) => typeof value === 'string' },
  number: { name: 'a number', is: (value) => typeof value === 'number' },
  integer: { name: 'an integer', is: Number.isInteger },
  boolean: { name: 'a boolean', is: (value) => typeof value === 'boolean' },
};

const INT_OR_STRING: Type = {
  name: 'an integer or a string',
  is: (value) => typeof value === 'string' || Number.isInteger(value),
};

/** The formats of numbers that limit them, each with its type. */
const RANGES: Readonly<Record<string, { name: string; is(value: number): boolean }>> = {
  'integer int32': { name: 'a 32-bit integer', is: isInt32 },
  'integer int64': { name: 'a 64-bit integer', is: (value) => Math.abs(value) <= 2 ** 63 },
  'number float': { name: 'a 32-bit float', is: (value) => Number.isFinite(Math.fround(value)) },
};

const MAX_CHOICES_SHOWN = 10;

function* sizeVerdicts(size: number, [min, max]: (number | undefined)[], noun: string, at: Path): Iterable<Verdict> {
  if (min !== undefined && size < min) yield invalid(at, `must have at least ${counted(min, noun)}, got ${size}`);
  if (max === undefined || size <= max) return;
  yield issue(noun === 'character' ? 'TooLong' : 'TooMany', at, `must have at most ${counted(max, noun)}, got ${size}`);
}

function* textVerdicts(text: string, schema: Schema, at: Path): Iterable<Verdict> {
  const { minLength, maxLength, format } = schema;
  if (minLength !== undefined || maxLength !== undefined) {
    yield* sizeVerdicts([...text].length, [minLength, maxLength], 'character', at);
  }
  yield* matchVerdicts(text, schema, at);
  if (format) yield* formatVerdicts(text, format, at);
}

function* numberVerdicts(value: number, schema: Schema, at: Path): Iterable<Verdict> {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum, exclusiveMaximum } = schema;
  if (exclusiveMinimum ? value <= minimum : value < minimum) {
    yield invalid(at, `must be ${exclusiveMinimum ? 'more than' : 'at least'} ${minimum}, got ${value}`);
  }
  if (exclusiveMaximum ? value >= maximum : value > maximum) {
    yield invalid(at, `must be ${exclusiveMaximum ? 'less than' : 'at most'} ${maximum}, got ${value}`);
  }
  const range = ownValue(RANGES, `${schema.type} ${schema.format}`);
  if (range && !range.is(value)) yield invalid(at, `must be ${range.name}, got ${value}`);
}

function hasRepeats(items: readonly unknown[]): boolean {
  const alike = groupBy(items, (item) => canonicalJson(item));
  return [...alike.values()].some((group) =>
    group.some((item, index) => group.findIndex((other) => isEqual(item, other)) < index),
  );
}

function* listVerdicts(items: readonly unknown[], schema: Schema, at: Path): Iterable<Verdict> {
  yield* sizeVerdicts(items.length, [schema.minItems, schema.maxItems], 'item', at);
  if (schema.uniqueItems && hasRepeats(items)) yield issue('Duplicate', at, 'must not repeat an item');
  if (!schema.items) return;
  for (const [index, item] of items.entries()) yield* valueVerdicts(item, schema.items, [...at, index]);
}

function* objectVerdicts(fields: Fields, schema: Schema, at: Path): Iterable<Verdict> {
  yield* sizeVerdicts(Object.keys(fields).length, [schema.minProperties, schema.maxProperties], 'field', at);
  for (const key of schema.required ?? []) {
    // Kubernetes takes a field with a default as present, even where no defaults are filled in.
    if (!Object.hasOwn(fields, key) && schema.properties?.get(key)?.default === undefined)
      yield required([...at, key], 'is required');
  }
  for (const [key, field] of Object.entries(fields)) {
    const fieldSchema = fieldSchemaOf(schema, key);
    if (fieldSchema) yield* valueVerdicts(field, fieldSchema, [...at, key]);
  }
}

/** A branch that leaves something unchecked may fit or not, so a count of those that fit is only a range. */
function* choiceVerdicts(
  value: unknown,
  branches: readonly Schema[],
  keyword: 'anyOf' | 'oneOf' | 'not',
  at: Path,
): Iterable<Verdict> {
  if (branches.length === 0) return;
  const possible = branches
    .map((branch) => [...valueVerdicts(value, branch, at)])
    .filter((found) => !found.some(isIssue));
  const certain = possible.filter((found) => found.length === 0).length;
  const [min, max] = { anyOf: [1, Infinity] as const, oneOf: [1, 1] as const, not: [0, 0] as const }[keyword];
  if (possible.length < min) yield invalid(at, `must fit one of the schemas under ${keyword}`);
  else if (certain > max) yield invalid(at, `must fit ${max ? 'only one' : 'none'} of the schemas under ${keyword}`);
  else yield* possible.flat();
}

function typeVerdict(value: unknown, schema: Schema, at: Path): Verdict | undefined {
  const type = schema['x-kubernetes-int-or-string'] ? INT_OR_STRING : ownValue(TYPES, schema.type ?? '');
  if (!type || type.is(value)) return undefined;
  const rule = `be ${type.name}, got ${quote(value)}`;
  // Beside a format that it knows, Kubernetes takes any string or list for any type that is no number.
  const slipsThrough =
    isKnownFormat(schema.format) && !type.is(0) && (typeof value === 'string' || Array.isArray(value));
  return slipsThrough ? warning(at, `should ${rule}`) : issue('TypeInvalid', at, `must ${rule}`);
}

/** What the schema has against a value, apart from unknown fields and CEL rules. */
export function* valueVerdicts(value: unknown, schema: Schema, at: Path): Iterable<Verdict> {
  const mismatch = typeVerdict(value, schema, at);
  if (mismatch) yield mismatch;
  if (mismatch && isIssue(mismatch)) return;
  if (schema.enum?.length && !schema.enum.some((allowed) => isEqual(allowed, value))) {
    const shown = schema.enum.slice(0, MAX_CHOICES_SHOWN).map(quote).join(' or ');
    const more = schema.enum.length > MAX_CHOICES_SHOWN ? ', or another value of its enum' : '';
    yield issue('NotSupported', at, `must be ${shown}${more}, got ${quote(value)}`);
  }
  if (value === null) return;
  if (typeof value === 'string') yield* textVerdicts(value, schema, at);
  else if (typeof value === 'number') yield* numberVerdicts(value, schema, at);
  else if (Array.isArray(value)) yield* listVerdicts(value, schema, at);
  else if (isFields(value)) yield* objectVerdicts(value, schema, at);
  for (const branch of schema.allOf ?? []) yield* valueVerdicts(value, branch, at);
  if (schema.anyOf) yield* choiceVerdicts(value, schema.anyOf, 'anyOf', at);
  if (schema.oneOf) yield* choiceVerdicts(value, schema.oneOf, 'oneOf', at);
  if (schema.not) yield* choiceVerdicts(value, [schema.not], 'not', at);
}

/** An issue for each field that the schema lacks. A variable is refused for one, where a custom resource would be pruned. */
export function* unknownFieldVerdicts(
  value: unknown,
  schema: Schema | undefined,
  at: Path,
  inOpenList = false,
): Iterable<Verdict> {
  const isOpen = inOpenList || schema?.['x-kubernetes-preserve-unknown-fields'] === true;
  for (const [index, item] of itemsOf(value).entries())
    yield* unknownFieldVerdicts(item, schema?.items, [...at, index], isOpen);
  for (const [key, field] of isFields(value) ? Object.entries(value) : []) {
    const fieldSchema = schema && fieldSchemaOf(schema, key);
    if (fieldSchema) yield* unknownFieldVerdicts(field, fieldSchema, [...at, key]);
    else if (!isOpen) yield forbidden([...at, key], "is not in the variable's schema");
  }
}

function hasCelRules(schema: Schema): boolean {
  return Boolean(schema['x-kubernetes-validations']?.length) || childrenOf(schema).some(hasCelRules);
}

/** All that the webhook checks in the value of a variable. */
export function variableVerdicts(value: unknown, schema: Schema, at: Path): Verdict[] {
  const verdicts = [...valueVerdicts(value, schema, at)];
  if (!verdicts.some(({ code }) => code === 'TypeInvalid')) verdicts.push(...unknownFieldVerdicts(value, schema, at));
  return hasCelRules(schema) ? [...verdicts, unchecked(at, "was not held against its variable's CEL rules")] : verdicts;
}
