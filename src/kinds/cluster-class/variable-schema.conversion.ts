// A variable's schema has booleans at any depth that v1beta1 cannot tell from unset.
import { ClusterApiError } from '../../json/errors.js';
import { MAX_DEPTH } from '../../json/limits.js';
import { fieldsOf, isAbsent, isEmpty, isFields, itemsOf, ownValue } from '../../json/read.js';
import { type Draft, put, withFields } from '../../json/update.js';
import type { Codec, Memory } from '../../rules/rule.js';
import { mapItems } from '../../rules/tree.js';

/** The keywords whose `false` or empty value means the same as none. `default: false` and `minimum: 0` do not. */
const KEYWORDS: ReadonlySet<string> = new Set([
  ...['uniqueItems', 'exclusiveMaximum', 'exclusiveMinimum'],
  ...['x-kubernetes-preserve-unknown-fields', 'x-kubernetes-int-or-string'],
  ...['description', 'type', 'format', 'pattern', 'enum', 'required', 'properties', 'allOf', 'oneOf', 'anyOf'],
  ...['x-kubernetes-validations', 'x-metadata'],
]);

function isZero(keyword: string, value: unknown): boolean {
  return KEYWORDS.has(keyword) && (value === false || value === '' || (!isAbsent(value) && isEmpty(value)));
}

/** Applies `withZerosOf` to the schemas that a keyword holds, if it holds any. */
function innerWithZerosOf(keyword: string, value: unknown, model: unknown, depth: number): unknown {
  switch (keyword) {
    case 'additionalProperties':
    case 'items':
    case 'not':
      return withZerosOf(value, model, depth);
    case 'allOf':
    case 'oneOf':
    case 'anyOf':
      return mapItems(value, (item, index) => withZerosOf(item, itemsOf(model)[index], depth));
    case 'properties': {
      const changes: Draft = {};
      for (const [name, property] of Object.entries(fieldsOf(value))) {
        put(changes, name, withZerosOf(property, ownValue(fieldsOf(model), name), depth));
      }
      return withFields(value, changes);
    }
    default:
      return value;
  }
}

/** The schema with the zeros that `model` has, and no others. */
function withZerosOf(schema: unknown, model: unknown, depth = 0): unknown {
  if (!isFields(schema)) return schema;
  if (depth > MAX_DEPTH) throw new ClusterApiError('Invalid', '', `is nested deeper than ${MAX_DEPTH} levels`);
  const twin = fieldsOf(model);
  const changes: Draft = {};
  for (const key in schema) {
    const value = isZero(key, schema[key]) ? undefined : innerWithZerosOf(key, schema[key], twin[key], depth + 1);
    if (value !== schema[key]) changes[key] = value;
  }
  for (const key in twin) if (schema[key] === undefined && isZero(key, twin[key])) changes[key] = twin[key];
  return withFields(schema, changes);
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
