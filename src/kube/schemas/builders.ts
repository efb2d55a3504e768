import * as z from 'zod';
import { MAX_INT32 } from '../../json/limits.js';
import { fieldsOf, itemsOf } from '../../json/read.js';
import { startsWithRealDay } from '../../json/time.js';
import type { Version } from '../versions.js';
import { interpretedObject } from './zod-internals.js';

/** A schema for T and no narrower type. `catch` takes a T, which makes the comparison run both ways. */
type Exactly<T> = z.ZodType<T> & { catch: (value: T) => unknown };

/** One schema for each field of T. A field that is missing, extra, mistyped or wrongly optional does not compile. */
export type Shape<T> = { [K in keyof T]-?: Exactly<T[K]> };

type KeyOf<Item extends z.ZodType> = keyof z.output<Item> & string;

/** A field that `parse` keeps and the API server prunes. One instance, so that a CRD can tell it from a provider's own. */
export const UNKNOWN_FIELD: z.ZodUnknown = z.unknown();

export function openObject<S extends z.ZodRawShape>(shape: S): z.ZodObject<S, z.core.$catchall<z.ZodUnknown>> {
  return interpretedObject(shape).catchall(UNKNOWN_FIELD);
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

export function optionalText(maxLength: number): z.ZodOptional<z.ZodString> {
  return text(maxLength).optional();
}

export function stringMap(): z.ZodRecord<z.ZodString, z.ZodString> {
  return z.record(z.string(), z.string());
}

export function int32(minimum: number = -MAX_INT32 - 1): z.ZodNumber {
  return z.int().min(minimum).max(MAX_INT32);
}

export function optionalSeconds(): z.ZodOptional<z.ZodNumber> {
  return int32(0).optional();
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

export function isServerTime(text: string): boolean {
  return SERVER_TIME.test(text) && startsWithRealDay(text);
}

export function timestamp(): z.ZodString {
  return z
    .string()
    .refine(isServerTime, 'must be an RFC 3339 time with a zone, such as 2026-07-01T12:00:00Z')
    .meta({ format: 'date-time' });
}

/** A list that server-side apply replaces whole. */
export function atomic<List extends z.ZodType>(list: List): List {
  return list.meta({ 'x-kubernetes-list-type': 'atomic' });
}

/** Any JSON, which the server stores as it is, with its unknown fields and its nulls. */
export function freeForm(): z.ZodUnknown {
  return z.unknown().meta({ 'x-kubernetes-preserve-unknown-fields': true });
}

/** The server fills this in. `parse` does not, since it returns what it was given. */
export function withServerDefault<Schema extends z.ZodType>(schema: Schema, value: z.output<Schema>): Schema {
  return schema.meta({ default: value });
}

/** A rule of a CRD in CEL, and what to say when a value breaks it. */
export interface CelRule {
  rule: string;
  message: string;
}

/** Puts a CEL rule in the CRD. `holds` is the same rule for `parse`. */
export function withRule<Schema extends z.ZodType>(
  schema: Schema,
  cel: CelRule,
  holds: (value: z.output<Schema>) => boolean,
): Schema {
  return schema.refine(holds, cel.message).meta({ 'x-kubernetes-validations': [cel] });
}

/** Reports each item that has the identity of an earlier one, even if other items are wrong in other ways. */
function withoutRepeats<List extends z.ZodType>(
  list: List,
  message: string,
  identityOf: (item: unknown) => string | undefined,
): List {
  const reportRepeats = (items: unknown, context: z.RefinementCtx): void => {
    const seen = new Set<string>();
    itemsOf(items).forEach((item, index) => {
      const identity = identityOf(item);
      if (identity === undefined) return;
      if (seen.has(identity)) context.addIssue({ code: 'custom', path: [index], message, params: { duplicate: true } });
      seen.add(identity);
    });
  };
  return list.superRefine(reportRepeats, { when: () => true });
}

/** Puts a CEL rule against repeated items in the CRD. `identityOf` gives `parse` what the rule compares. */
export function withUniqueItems<List extends z.ZodType>(
  list: List,
  cel: CelRule,
  identityOf: (item: unknown) => string | undefined,
): List {
  return withoutRepeats(list, cel.message, identityOf).meta({ 'x-kubernetes-validations': [cel] });
}

/** A list that server-side apply merges by `keys`. Nothing here checks that they are unique: see `keyed`. */
export function mergedBy<Item extends z.ZodType>(list: z.ZodArray<Item>, ...keys: KeyOf<Item>[]): z.ZodArray<Item> {
  return list.meta({ 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': keys });
}

/** A list in which no two items have the same `keys`. A repeat is reported at the later item. */
export function keyed<Item extends z.ZodType>(list: z.ZodArray<Item>, ...keys: KeyOf<Item>[]): z.ZodArray<Item> {
  const identityOf = (item: unknown): string | undefined => {
    const values = keys.map((key) => fieldsOf(item)[key]);
    return values.every((value) => typeof value === 'string') ? values.join('\n') : undefined;
  };
  return mergedBy(withoutRepeats(list, `repeats the ${keys.join(' and ')} of an earlier item`, identityOf), ...keys);
}

// v1beta2 has most of v1beta1's objects and lists, but refuses them when they are empty, and states how lists merge.
// With the builders below, one definition serves both versions.

/** An object that v1beta2 refuses when it is empty. */
export function sectionIn<T>(version: Version, shape: Shape<NoInfer<T>>): z.ZodType<T> {
  return version === 'v1beta2' ? nonEmptyObject<T>(shape) : object<T>(shape);
}

/** A list that v1beta2 marks as atomic. It may be empty. */
export function atomicIn<Item extends z.ZodType>(version: Version, item: Item, maxItems: number): z.ZodArray<Item> {
  const list = z.array(item).max(maxItems);
  return version === 'v1beta2' ? atomic(list) : list;
}

/** A list that v1beta2 refuses when it is empty, and that says nothing of how it merges. */
export function filledIn<Item extends z.ZodType>(version: Version, item: Item, maxItems: number): z.ZodArray<Item> {
  const list = z.array(item).max(maxItems);
  return version === 'v1beta2' ? list.min(1) : list;
}

/** A list that v1beta2 marks as atomic, and refuses when it is empty. */
export function listIn<Item extends z.ZodType>(version: Version, item: Item, maxItems: number): z.ZodArray<Item> {
  const list = filledIn(version, item, maxItems);
  return version === 'v1beta2' ? atomic(list) : list;
}
