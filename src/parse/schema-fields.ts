// What a zod schema says of the fields below it.
import * as z from 'zod';
import type { Path } from '../json/path.js';
import { ownValue } from '../json/read.js';
import { definitionOf, mayBeLeftOut } from '../kube/schemas/zod-internals.js';

type Schema = z.core.$ZodType;

/** The schema without what only wraps it, such as `optional` and `lazy`. */
function unwrapped(schema: Schema): Schema {
  if (schema instanceof z.ZodLazy) return unwrapped(schema.unwrap());
  const def = definitionOf(schema);
  return 'innerType' in def && def.innerType instanceof z.ZodType ? unwrapped(def.innerType) : schema;
}

/** The fields of an object's schema. A map, a list, a scalar and a free-form value have none. */
export function shapeOf(schema: Schema): Readonly<Record<string, Schema>> | undefined {
  const inner = unwrapped(schema);
  return inner instanceof z.ZodObject ? inner.shape : undefined;
}

/** The schema of a field, of a map's value, or of a list's item. */
export function childSchemaOf(schema: Schema, key: string | number): Schema | undefined {
  const inner = unwrapped(schema);
  if (typeof key === 'number') return inner instanceof z.ZodArray ? inner.element : undefined;
  if (inner instanceof z.ZodRecord) return inner.valueType;
  return inner instanceof z.ZodObject ? ownValue<Schema>(inner.shape, key) : undefined;
}

export function isRequired(schema: Schema, key: string): boolean {
  const field = childSchemaOf(schema, key);
  return field !== undefined && !mayBeLeftOut(field);
}

export function hasField(schema: Schema, path: Path): boolean {
  return path.reduce<Schema | undefined>((parent, key) => parent && childSchemaOf(parent, key), schema) !== undefined;
}

/** Whether the schema stands for any JSON, which the server stores as it is. */
export function isFreeForm(schema: Schema): boolean {
  return unwrapped(schema) instanceof z.ZodUnknown;
}
