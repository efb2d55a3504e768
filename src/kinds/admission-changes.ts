// Finds what an update changes, as a webhook in Go would see it.
import { isEqual } from '../json/equal.js';
import { formatPath } from '../json/errors.js';
import type { Path } from '../json/path.js';
import { fieldsOf, isEmpty, isFields, ownValue } from '../json/read.js';
import { invalid, type Verdict } from '../json/remark.js';
import { nameList } from '../json/text.js';
import { type Draft, put } from '../json/update.js';
import { TEMPLATE_SPEC } from './admission-values.js';

/** How a kind's fields read, where that is not the usual way: an empty string, list or object is the same as none. */
export type Readings = Readonly<Record<string, (value: unknown) => unknown>>;

const MAPS: readonly string[] = ['labels', 'annotations', 'matchLabels', 'attributes', 'config'];

/** The reading of a field that means something even when it is empty. */
export function keptWhenEmpty(value: unknown): unknown {
  return value ?? 'empty';
}

function meaningOf(value: unknown, readings: Readings): unknown {
  if (Array.isArray(value)) return value.length ? value.map((item) => meaningOf(item, readings)) : undefined;
  if (!isFields(value)) return value === '' ? undefined : value;
  const meaning: Draft = {};
  for (const [key, field] of Object.entries(value)) {
    // In a map, an empty string is a value like any other.
    const usual = MAPS.includes(key) && !isEmpty(field) ? field : meaningOf(field, readings);
    const read = ownValue(readings, key);
    const own = read ? read(usual) : usual;
    if (own !== undefined) put(meaning, key, own);
  }
  return isEmpty(meaning) ? undefined : meaning;
}

function differences(before: unknown, after: unknown, at: Path): Path[] {
  if (isEqual(before, after)) return [];
  if (!isFields(before) && !isFields(after)) return [at];
  const [was, is] = [fieldsOf(before), fieldsOf(after)];
  return Object.keys({ ...was, ...is }).flatMap((key) =>
    differences(ownValue(was, key), ownValue(is, key), [...at, key]),
  );
}

/** The fields that differ. A list counts as one field. */
export function changedFields(before: unknown, after: unknown, readings: Readings = {}): Path[] {
  return isEqual(before, after) ? [] : differences(meaningOf(before, readings), meaningOf(after, readings), []);
}

/** An issue if the spec of a template has changed. */
export function templateChangeVerdicts(kind: string, changed: readonly Path[]): Verdict[] {
  if (changed.length === 0) return [];
  const fields = nameList('field', changed.map(formatPath));
  const message = `is immutable, but differs in the ${fields}; create a new ${kind} instead`;
  return [{ ...invalid(TEMPLATE_SPEC, message), reads: changed.map((field) => [...TEMPLATE_SPEC, ...field]) }];
}
