import * as z from 'zod';
import { type Fields, fieldsOf, isFields, itemsOf } from '../src/json/read.js';
import type { Kind } from '../src/kinds/table.js';
import type { Version } from '../src/kube/versions.js';
import { schemaOf } from '../src/parse/schemas.js';
import { withDescriptions } from './descriptions.js';
import { mapSchema } from './map-schema.js';

/** Strict validators refuse keywords that they do not know. */
function withoutExtensions(schema: Fields): Fields {
  return Object.fromEntries(Object.entries(schema).filter(([key]) => !key.startsWith('x-kubernetes-')));
}

/** zod shortens a plain union to a list of types, which strict validators refuse. */
function withAnyOf(schema: Fields): Fields {
  const { type, ...rest } = schema;
  return Array.isArray(type) ? { ...rest, anyOf: type.map((one) => ({ type: one })) } : schema;
}

/** A schema that allows unknown fields, as `parse` does. */
export function jsonSchemaOf(
  kind: Kind,
  version: Version,
  target: 'draft-2020-12' | 'draft-07' = 'draft-2020-12',
): Fields {
  const schema = z.toJSONSchema(schemaOf(kind, version), { io: 'input', target });
  return mapSchema(withDescriptions(schema, kind, version), (one) => withAnyOf(withoutExtensions(one)));
}

function orNull(schema: Fields): Fields {
  if (Array.isArray(schema.anyOf)) return { ...schema, anyOf: [...schema.anyOf, { type: 'null' }] };
  if (schema.type === undefined) return schema;
  return {
    ...schema,
    type: [schema.type, 'null'],
    ...(Array.isArray(schema.enum) && { enum: [...schema.enum, null] }),
  };
}

/** Refuses unknown fields. The server drops a null field, so any that is optional may be null. */
function closed(schema: Fields): Fields {
  if (schema.type !== 'object') return schema;
  const fields = Object.entries(fieldsOf(schema.properties));
  // A map, or an entry of managedFields, takes any key.
  if (fields.length === 0 && isFields(schema.additionalProperties)) return schema;
  const required = itemsOf(schema.required);
  const properties = fields.map(([key, field]) => [key, required.includes(key) ? field : orNull(fieldsOf(field))]);
  return { ...schema, properties: Object.fromEntries(properties), additionalProperties: false };
}

function withField(schema: Fields, key: string, field: Fields): Fields {
  return { ...schema, properties: { ...fieldsOf(schema.properties), [key]: field } };
}

/** A schema that refuses unknown fields, as `kubectl apply` does. It is draft 7, which every editor reads. */
export function strictJsonSchemaOf(kind: Kind, version: Version): Fields {
  const schema = jsonSchemaOf(kind, version, 'draft-07');
  // The server still accepts `selfLink`, which old dumps have and our types leave out.
  const metadata = withField(fieldsOf(fieldsOf(schema.properties).metadata), 'selfLink', { type: 'string' });
  return mapSchema(withField(schema, 'metadata', metadata), closed);
}
