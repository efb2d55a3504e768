// Go leaves out an empty value when it converts, so v1beta2 can afford to refuse it. A file has to leave it out too.
import * as z from 'zod';
import { isSetZero, isZero } from '../../changes/zeros.js';
import { type Fields, fieldsOf, isFields } from '../../json/read.js';
import { withFields } from '../../json/update.js';
import type { Kind } from '../../kinds/table.js';
import { childSchemaOf, isRequired, shapeOf } from '../../parse/schema-fields.js';
import { schemaOf } from '../../parse/schemas.js';

type Schema = z.core.$ZodType;

function isRefusedZero(value: unknown, schema: Schema, place: string): boolean {
  const isEmpty = isFields(value) ? Object.values(value).every((member) => member === null) : isZero(value);
  const zero = isFields(value) ? {} : value;
  if (value === null || value === false || !isEmpty || isSetZero(zero, place, schema)) return false;
  // A value of the wrong type is a fault to be shown, and not to be hidden.
  return z.safeParse(schema, zero).error?.issues.some(({ code }) => code !== 'invalid_type') ?? false;
}

function pruned(value: unknown, schema: Schema | undefined, place: string): unknown {
  if (!schema || typeof value !== 'object') return value;
  if (Array.isArray(value)) {
    const items = value.map((item) => pruned(item, childSchemaOf(schema, 0), `${place}[]`));
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  let result = value;
  for (const [key, member] of shapeOf(schema) ? Object.entries(fieldsOf(value)) : []) {
    const memberSchema = childSchemaOf(schema, key);
    const kept = pruned(member, memberSchema, `${place}.${key}`);
    const isDropped = memberSchema && isRefusedZero(kept, memberSchema, `${place}.${key}`) && !isRequired(schema, key);
    if (isDropped || kept !== member) result = withFields(result, { [key]: isDropped ? undefined : kept });
  }
  return result;
}

/** A v1beta2 object without the empty values in its spec that the server refuses, and that mean the same as none. */
export function withoutRefusedZeros(kind: Kind, object: Fields): Fields {
  return withFields(object, { spec: pruned(object.spec, childSchemaOf(schemaOf(kind, 'v1beta2'), 'spec'), '.spec') });
}
