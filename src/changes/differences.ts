import type * as z from 'zod';
import { isEqual } from '../json/equal.js';
import { type Fields, fieldsOf, isAbsent, isFields, ownValue, textOf } from '../json/read.js';
import type { At } from '../json/remark.js';
import { counted, quote } from '../json/text.js';
import { childSchemaOf, isFreeForm } from '../parse/schema-fields.js';
import { schemaOf } from '../parse/schemas.js';
import { knownKindOf, meaningOf } from './meaning.js';

/** A field that differs. `undefined` stands for unset. An index is that of the new list, if the item is in it. */
export interface Difference {
  at: At;
  before: unknown;
  after: unknown;
}

/** The names of a list's items, if each has one of its own. */
function namesIn(list: readonly unknown[]): string[] | undefined {
  const names = list.flatMap((item) => textOf(fieldsOf(item).name) ?? []);
  return new Set(names).size === list.length ? names : undefined;
}

/** Items are paired by name where that keeps their order, so that one new item is one difference. */
function* listDifferences(before: readonly unknown[], after: readonly unknown[], at: At): Generator<Difference> {
  const [oldNames, newNames] = [namesIn(before), namesIn(after)];
  if (!oldNames || !newNames) {
    if (before.length !== after.length) yield { at, before, after };
    else for (const [index, item] of after.entries()) yield* walk(before[index], item, [...at, index]);
    return;
  }
  const oldItems = new Map(oldNames.map((name, index) => [name, before[index]]));
  const stays = new Set(newNames);
  const isInOrder = isEqual(
    oldNames.filter((name) => stays.has(name)),
    newNames.filter((name) => oldItems.has(name)),
  );
  if (!isInOrder) yield { at, before, after };
  for (const [index, name] of newNames.entries()) {
    if (oldItems.has(name)) yield* walk(oldItems.get(name), after[index], [...at, index]);
    else yield { at: [...at, index], before: undefined, after: after[index] };
  }
  for (const [index, name] of oldNames.entries()) {
    if (!stays.has(name)) yield { at: [...at, index], before: before[index], after: undefined };
  }
}

const hasFields = (value: unknown): boolean => Object.keys(fieldsOf(value)).length > 0;

function* walk(before: unknown, after: unknown, at: At): Generator<Difference> {
  if (isEqual(before, after)) return;
  // A new section counts as its fields, so that each is judged by its own rule.
  const isSection = [before, after].every((one) => one === undefined || isFields(one));
  if (Array.isArray(before) && Array.isArray(after)) {
    yield* listDifferences(before, after, at);
  } else if (isSection && (hasFields(before) || hasFields(after))) {
    const [old, now] = [fieldsOf(before), fieldsOf(after)];
    for (const key of Object.keys({ ...old, ...now }))
      yield* walk(ownValue(old, key), ownValue(now, key), [...at, key]);
  } else {
    yield { at, before, after };
  }
}

/** Where two JSON values differ. */
export function valueDifferences(before: unknown, after: unknown, at: At = []): Difference[] {
  return [...walk(before, after, at)];
}

function allows(schema: z.core.$ZodType | undefined, [key, ...rest]: At): boolean {
  return schema !== undefined && (key === undefined || isFreeForm(schema) || allows(childSchemaOf(schema, key), rest));
}

/** Whether the path leads through a field that the kind's schema lacks. */
export function isStrayField(object: Fields, at: At): boolean {
  const kind = knownKindOf(object);
  return kind !== undefined && at[0] !== 'metadata' && !allows(schemaOf(kind, 'v1beta2'), at);
}

/**
 * Where two objects, each of either version, differ in meaning. Paths are those of v1beta2. The status and the name are
 * left out. Nothing is defaulted. A provider's object is compared as it is written, with its `apiVersion`.
 */
export function differencesOf(before: Fields, after: Fields): Difference[] {
  // v1beta1 gets no new fields, so the server has surely dropped one that it does not have.
  const wasPruned = ({ at, after: value }: Difference): boolean =>
    value === undefined && textOf(before.apiVersion)?.endsWith('/v1beta1') === true && isStrayField(before, at);
  return valueDifferences(meaningOf(before), meaningOf(after)).filter((one) => !wasPruned(one));
}

/**
 * Where a v1beta2 template gains or loses a `false`, a 0 or an empty text that Go would take for unset. The topology
 * controller compares templates as they are stored, and so does tell them apart.
 */
export function storedZeroDifferences(before: Fields, after: Fields): Difference[] {
  const isStoredAsGiven = (one: Fields): boolean =>
    (knownKindOf(one)?.endsWith('Template') ?? false) && String(one.apiVersion).endsWith('/v1beta2');
  if (!isStoredAsGiven(before) || !isStoredAsGiven(after)) return [];
  const isZeroAndUnset = (one: Difference): boolean =>
    !one.before && !one.after && isAbsent(one.before) !== isAbsent(one.after);
  return valueDifferences(before.spec, after.spec, ['spec']).filter(isZeroAndUnset);
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return counted(value.length, 'item');
  if (!isFields(value)) return quote(value);
  return textOf(value.name) ? `the item ${quote(value.name)}` : 'an object';
}

/** Such as `changes from "a" to "b"`. */
export function describeDifference({ at, before, after }: Difference): string {
  if (before === undefined && typeof at.at(-1) === 'number') return `is added, as ${shown(after)}`;
  if (before === undefined) return `is set to ${shown(after)}`;
  if (after === undefined) return `is removed, and was ${shown(before)}`;
  if (shown(before) !== shown(after)) return `changes from ${shown(before)} to ${shown(after)}`;
  return Array.isArray(before) ? 'changes its order' : 'changes';
}
