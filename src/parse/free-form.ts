import type * as z from 'zod';
import { toPlainJsonWithNulls } from '../json/plain-json.js';
import { fieldsOf, isFields, itemsOf } from '../json/read.js';
import { childSchemaOf, isFreeForm } from './schema-fields.js';

/**
 * The API server drops `null` fields, but not inside a free-form value, such as a Cluster's variable. This puts those
 * back into `plain`, which is `given` without its nulls, and looks only where the two differ.
 */
export function withFreeFormNulls(plain: unknown, given: unknown, schema: z.core.$ZodType | undefined): unknown {
  if (plain === given || !schema) return plain;
  if (isFreeForm(schema)) return toPlainJsonWithNulls(given);
  const restore = (child: unknown, givenChild: unknown, key: string | number): unknown =>
    child === givenChild ? child : withFreeFormNulls(child, givenChild, childSchemaOf(schema, key));
  if (Array.isArray(plain)) {
    const items = plain.map((item, index) => restore(item, itemsOf(given)[index], index));
    return items.every((item, index) => item === itemsOf(given)[index]) ? given : items;
  }
  if (!isFields(plain)) return plain;
  const fields = fieldsOf(given);
  const entries = Object.entries(plain).map(([key, child]) => [key, restore(child, fields[key], key)] as const);
  // If those nulls were all that had gone, the result is the input itself.
  const isWhole = Object.getPrototypeOf(fields) === Object.prototype && entries.length === Object.keys(fields).length;
  return isWhole && entries.every(([key, child]) => child === fields[key]) ? given : Object.fromEntries(entries);
}
