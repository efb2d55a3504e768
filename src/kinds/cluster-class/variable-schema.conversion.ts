// A variable's schema has booleans at any depth that v1beta1 cannot tell from unset.
import { ClusterApiError } from '../../json/errors.js';
import { MAX_DEPTH } from '../../json/limits.js';
import { type Fields, fieldsOf, isAbsent, isEmpty, isFields, itemsOf, ownValue } from '../../json/read.js';
import { type Draft, withFields } from '../../json/update.js';
import type { Codec, Memory } from '../../rules/rule.js';

/** The keywords whose `false` or empty value means the same as none. `default: false` and `minimum: 0` do not. */
const KEYWORDS: readonly string[] = [
  ...['uniqueItems', 'exclusiveMaximum', 'exclusiveMinimum'],
  ...['x-kubernetes-preserve-unknown-fields', 'x-kubernetes-int-or-string'],
  ...['description', 'type', 'format', 'pattern', 'enum', 'required', 'properties', 'allOf', 'oneOf', 'anyOf'],
  ...['x-kubernetes-validations', 'x-metadata'],
];

function isZero(value: unknown): boolean {
  return value === false || value === '' || (!isAbsent(value) && isEmpty(value));
}

type Visit = (schema: unknown, twin: unknown) => unknown;

/** The schemas inside a schema, each changed by `visit`, which also gets the one at the same place in `twin`. */
function mapInner(schema: Fields, twin: Fields, visit: Visit): Fields {
  const changes: Draft = {};
  for (const key of ['additionalProperties', 'items', 'not']) changes[key] = visit(schema[key], twin[key]);
  for (const key of ['allOf', 'oneOf', 'anyOf']) {
    const list = itemsOf(schema[key]);
    const changed = list.map((item, index) => visit(item, itemsOf(twin[key])[index]));
    if (changed.some((item, index) => item !== list[index])) changes[key] = changed;
  }
  const properties = Object.entries(fieldsOf(schema.properties));
  const visited = properties.map(([name, one]) => [name, visit(one, ownValue(fieldsOf(twin.properties), name))]);
  changes.properties = withFields(schema.properties, Object.fromEntries(visited));
  return withFields(schema, changes);
}

/** The schema with the zeros that `model` has, and no others. */
function withZerosOf(schema: unknown, model: unknown, depth = 0): unknown {
  if (!isFields(schema)) return schema;
  if (depth > MAX_DEPTH) throw new ClusterApiError('Invalid', '', `is nested deeper than ${MAX_DEPTH} levels`);
  const twin = fieldsOf(model);
  const changes: Draft = {};
  for (const key of KEYWORDS) {
    const wanted = isZero(twin[key]) ? twin[key] : undefined;
    if (schema[key] === undefined ? wanted !== undefined : isZero(schema[key])) changes[key] = wanted;
  }
  return mapInner(withFields(schema, changes), twin, (inner, its) => withZerosOf(inner, its, depth + 1));
}

function withoutZeros(schema: unknown): unknown {
  return withZerosOf(schema, undefined);
}

export const variableSchema: Codec = { up: withoutZeros, down: withoutZeros };

/**
 * A schema is kept whole or not at all, since the Go webhook indexes into its `allOf` unchecked. Its zeros change no
 * meaning, so it gives way when the annotation is short of room.
 */
export const variableSchemaMemory: Memory = {
  save: (schema, { isShortOfRoom }) => (isShortOfRoom || withoutZeros(schema) === schema ? undefined : schema),
  restore: (live, saved) => withZerosOf(live, saved),
};
