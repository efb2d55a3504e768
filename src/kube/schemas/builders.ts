import * as z from 'zod';
import { MAX_INT32 } from '../../json/limits.js';
import { fieldsOf, itemsOf } from '../../json/read.js';
import { startsWithRealDay } from '../../json/time.js';
import { zodObject } from './code-generation.js';

/** A schema for T and no narrower type. `catch` takes a T, which makes the comparison run both ways. */
type Exactly<T> = z.ZodType<T> & { catch: (value: T) => unknown };

/** One schema for each field of T. A field that is missing, extra, mistyped or wrongly optional does not compile. */
export type Shape<T> = { [K in keyof T]-?: Exactly<T[K]> };

/** A field that `parse` keeps and the API server prunes. One instance, so that a CRD can tell it from a provider's own. */
export const UNKNOWN_FIELD: z.ZodUnknown = z.unknown();

export function openObject<S extends z.ZodRawShape>(shape: S): z.ZodObject<S, z.core.$catchall<z.ZodUnknown>> {
  return zodObject(shape).catchall(UNKNOWN_FIELD);
}

/** An object schema that agrees with the interface T, and keeps unknown fields. */
export function object<T>(shape: Shape<NoInfer<T>>): z.ZodType<T> {
  // Shape<T> has proved the agreement field by field; TypeScript cannot put that together again for a generic T.
  return openObject(shape as z.ZodRawShape) as z.ZodType<T>;
}

/** An object that needs at least one known field: the server prunes the others before it counts. */
export function nonEmptyObject<T>(shape: Shape<NoInfer<T>>): z.ZodType<T> {
  const keys = Object.keys(shape);
  return object<T>(shape)
    .refine((value) => keys.some((key) => fieldsOf(value)[key] !== undefined), 'must not be empty; leave it out')
    .meta({ minProperties: 1 });
}

export function text(maxLength: number, minLength = 1): z.ZodString {
  // Aborting spares an overlong string the patterns, which backtrack.
  const limited = z.string().max(maxLength, { abort: true });
  return minLength ? limited.min(minLength) : limited;
}

export function int32(minimum: number = -MAX_INT32 - 1): z.ZodNumber {
  return z.int().min(minimum).max(MAX_INT32);
}

/** `z.int()` stops at 2^53, but the server does not. */
export function int64(): z.ZodNumber {
  return z
    .number()
    .refine((value) => Number.isInteger(value) && Math.abs(value) <= 2 ** 63, 'must be a 64-bit integer')
    .meta({ type: 'integer' });
}

// The server's check is looser than RFC 3339: any mark may precede a fraction, and an offset has no range.
const SERVER_TIME = /^\d{4}-\d\d-\d\dT([01]\d|2[0-3]):[0-5]\d:[0-5]\d([^T\n]\d+)?(Z|[+-]\d\d:\d\d)(T|$)/i;

export function timestamp(): z.ZodString {
  return z
    .string()
    .refine(
      (value) => SERVER_TIME.test(value) && startsWithRealDay(value),
      'must be an RFC 3339 time with a zone, such as 2026-07-01T12:00:00Z',
    )
    .meta({ format: 'date-time' });
}

/** A list that server-side apply replaces whole. */
export function atomic<List extends z.ZodType>(list: List): List {
  return list.meta({ 'x-kubernetes-list-type': 'atomic' });
}

/** A list in which no two items have the same `keys`. A repeat is reported at the later item. */
export function keyed<Item extends z.ZodType>(
  list: z.ZodArray<Item>,
  ...keys: (keyof z.output<Item> & string)[]
): z.ZodArray<Item> {
  const reportRepeats = (items: unknown, context: z.RefinementCtx): void => {
    const seen = new Set<string>();
    itemsOf(items).forEach((item, index) => {
      const values = keys.map((key) => fieldsOf(item)[key]);
      if (values.some((value) => typeof value !== 'string')) return;
      const identity = values.join('\n');
      const message = `repeats the ${keys.join(' and ')} of an earlier item`;
      if (seen.has(identity)) context.addIssue({ code: 'custom', path: [index], message, params: { duplicate: true } });
      seen.add(identity);
    });
  };
  return list
    .superRefine(reportRepeats, { when: () => true })
    .meta({ 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': keys });
}
