// From OpenAPI to the "structural" subset that the API server accepts.
import type * as z from 'zod';
import { MAX_INT32 } from '../json/limits.js';
import { type Fields, fieldsOf, isFields, isText, itemsOf } from '../json/read.js';
import { type Draft, dropUndefinedInPlace } from '../json/update.js';
import { openApiOf, unsupported } from './open-api.js';

const COPIED: readonly string[] = [
  ...['type', 'format', 'description', 'default', 'enum', 'required', 'pattern'],
  ...['minimum', 'exclusiveMinimum', 'maximum', 'exclusiveMaximum', 'multipleOf'],
  ...['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'],
];

function unionOf(options: readonly Fields[], path: string): Fields {
  const types = [...new Set(options.map(({ type }) => type))].sort();
  if (types.length === 1 && options.every((option) => Array.isArray(option.enum))) {
    return { type: types[0], enum: options.flatMap((option) => itemsOf(option.enum)) };
  }
  if (options.length !== 2 || types.join() !== 'integer,string') throw unsupported(path, 'a union');
  return dropUndefinedInPlace({
    anyOf: [{ type: 'integer' }, { type: 'string' }],
    pattern: options.find(({ type }) => type === 'string')?.pattern,
    'x-kubernetes-int-or-string': true,
  });
}

/** The format says what zod spells out as bounds. */
function integerOf({ minimum, maximum }: Fields): Fields {
  const limit = maximum === MAX_INT32 ? MAX_INT32 : Number.MAX_SAFE_INTEGER;
  const unlessImplied = (bound: unknown): unknown => (Math.abs(Number(bound)) >= limit ? undefined : bound);
  return {
    format: limit === MAX_INT32 ? 'int32' : 'int64',
    minimum: unlessImplied(minimum),
    maximum: unlessImplied(maximum),
  };
}

function objectOf({ properties, additionalProperties }: Fields, path: string): Fields {
  const fields = Object.entries(fieldsOf(properties));
  if (fields.length) {
    const converted = fields.map(([key, field]) => [key, structural(fieldsOf(field), path ? `${path}.${key}` : key)]);
    return { properties: Object.fromEntries(converted) };
  }
  if (!isFields(additionalProperties)) return {};
  if (Object.keys(additionalProperties).length === 0) return { 'x-kubernetes-preserve-unknown-fields': true };
  return { additionalProperties: structural(additionalProperties, path) };
}

function shapeOf(schema: Fields, path: string): Fields {
  const options = schema.anyOf ?? schema.oneOf;
  if (schema.$ref) throw unsupported(path, 'recursive or has an id');
  if (options) return unionOf(itemsOf(options).map(fieldsOf), path);
  switch (schema.type) {
    case 'object':
      return objectOf(schema, path);
    case 'array':
      return { items: structural(fieldsOf(schema.items), `${path}[]`) };
    case 'integer':
      return integerOf(schema);
    case undefined:
      if (schema.allOf || schema.enum) throw unsupported(path, 'an intersection, or of mixed types');
      return { 'x-kubernetes-preserve-unknown-fields': true };
    default:
      return {};
  }
}

function structural(schema: Fields, path: string): Fields {
  const copied: Draft = {};
  for (const key of Object.keys(schema)) {
    if (COPIED.includes(key) || key.startsWith('x-kubernetes-')) copied[key] = schema[key];
  }
  return dropUndefinedInPlace({ ...copied, ...shapeOf(schema, path) });
}

/** The `openAPIV3Schema` of a whole object. */
export function toCrdSchema(schema: z.ZodType): Fields {
  const root = openApiOf(schema);
  // The server owns these three, and refuses a CRD that says more about them.
  const own = { apiVersion: { type: 'string' }, kind: { type: 'string' }, metadata: { type: 'object' } };
  const required = itemsOf(root.required).filter((key) => isText(key) && !Object.hasOwn(own, key));
  const properties = { ...fieldsOf(root.properties), ...own };
  return structural(
    dropUndefinedInPlace({ ...root, properties, required: required.length ? required : undefined }),
    '',
  );
}
