// From OpenAPI to the "structural" subset that the API server accepts.
import type * as z from 'zod';
import { MAX_INT32 } from '../json/limits.js';
import { type Fields, fieldsOf, isEmpty, isFields, isText, itemsOf } from '../json/read.js';
import { type Draft, dropUndefinedInPlace } from '../json/update.js';
import { openApiOf, unsupported } from './open-api.js';
import { prune } from './prune.js';

const COPIED: readonly string[] = [
  ...['type', 'format', 'description', 'default', 'enum', 'required', 'pattern'],
  ...['minimum', 'exclusiveMinimum', 'maximum', 'exclusiveMaximum', 'multipleOf'],
  ...['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'],
];

const FREE_FORM: Fields = { 'x-kubernetes-preserve-unknown-fields': true };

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
  const isInt32 = maximum === MAX_INT32 && Number(minimum) >= -MAX_INT32 - 1;
  const [lowest, highest] = isInt32 ? [-MAX_INT32 - 1, MAX_INT32] : [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
  return {
    format: isInt32 ? 'int32' : 'int64',
    minimum: minimum === lowest ? undefined : minimum,
    maximum: maximum === highest ? undefined : maximum,
  };
}

function objectOf({ properties, additionalProperties }: Fields, path: string): Fields {
  const fields = Object.entries(fieldsOf(properties));
  if (fields.length) {
    const converted = fields.map(([key, field]) => [key, structural(fieldsOf(field), path ? `${path}.${key}` : key)]);
    // An object can also be a record, through an intersection. A CRD cannot describe both kinds of field.
    const others = isFields(additionalProperties) && !isEmpty(additionalProperties) ? FREE_FORM : {};
    return { properties: Object.fromEntries(converted), ...others };
  }
  if (!isFields(additionalProperties)) return {};
  if (isEmpty(additionalProperties)) return FREE_FORM;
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
      return FREE_FORM;
    default:
      return {};
  }
}

function structural(schema: Fields, path: string): Fields {
  const copied: Draft = {};
  for (const key of Object.keys(schema)) {
    if (COPIED.includes(key) || key.startsWith('x-kubernetes-')) copied[key] = schema[key];
  }
  const converted: Draft = { ...copied, ...shapeOf(schema, path) };
  // The server refuses a default that it would have to prune.
  converted.default = prune(converted.default, converted, 'drop unknown fields') ?? undefined;
  return dropUndefinedInPlace(converted);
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
