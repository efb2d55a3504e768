// The annotation, for a provider's own kind.
import { ClusterApiError } from '../json/errors.js';
import { type Fields, fieldsOf, getIn, isAbsent, isEmpty, isFields, isText, itemsOf, ownValue } from '../json/read.js';
import { requireList, requireObject, requireString } from '../json/require.js';
import { quote } from '../json/text.js';
import { setIn, withFields } from '../json/update.js';
import {
  readConversionData,
  requireRoom,
  serializeConversionData,
  withConversionData,
} from '../kube/conversion-data.js';
import type { ObjectLike, UncheckedObject } from '../kube/object.js';
import type { Keys } from '../rules/paths.js';

/**
 * A field of the newer version that the older has no room for, as a dotted path such as `spec.warmPool`. It may be a
 * list, but may not lie inside one. With `when`, only the values that pass are kept or restored, and the path can be
 * a list of keys.
 */
export type KeptField = string | { path: string | readonly string[]; when: (value: unknown) => boolean };

/**
 * Under this key the annotation lists the parents of kept fields that the older version has too. If one is missing
 * later, a user deleted it. Any other parent may be missing because the API server pruned it.
 */
const SHARED_PARENTS = 'cluster-api-ts/parents';

interface Found {
  keys: Keys;
  value: unknown;
}

function parentsOf(keys: Keys): Keys[] {
  return keys.slice(1).map((_, index) => keys.slice(0, index + 1));
}

function requireNoList(object: unknown, keys: Keys, path: string): void {
  const namesItems = keys.some((key) => /\[(\d*|\*)\]$/.test(key));
  if (namesItems || parentsOf(keys).some((parent) => Array.isArray(getIn(object, parent)))) {
    throw new ClusterApiError(
      'NotSupported',
      path,
      `leads through a list: ${quote(keys.join('.'))}; keep the whole list`,
    );
  }
}

/** Those of `fields` that `source` has a value for. */
function findFields(source: unknown, fields: readonly KeptField[], object: unknown): Found[] {
  return requireList(fields, 'fields').flatMap((field, index) => {
    const { path, when } = typeof field === 'string' ? { path: field, when: undefined } : fieldsOf(field);
    const keys = Array.isArray(path) && path.every(isText) ? path : requireString(path, `fields[${index}]`).split('.');
    requireNoList(object, keys, `fields[${index}]`);
    const value = keys.reduce((parent, key) => ownValue(fieldsOf(parent), key), source);
    return !isAbsent(value) && (typeof when !== 'function' || when(value)) ? { keys, value } : [];
  });
}

/** Leaves the parents in place, even if empty: the older version's schema may require them. */
function withoutField(object: unknown, [key = '', ...rest]: Keys): unknown {
  return withFields(object, { [key]: rest.length ? withoutField(fieldsOf(object)[key], rest) : undefined });
}

function holdsValue(value: unknown): boolean {
  return isFields(value) ? Object.values(value).some((field) => !isEmpty(field)) : false;
}

/** A top-level section needs no entry, and no user edits a status. */
function sharedParentsOf(rest: unknown, found: readonly Found[]): string[] {
  const parents = found.flatMap(({ keys }) => (keys[0] === 'status' ? [] : parentsOf(keys).slice(1)));
  return [...new Set(parents.filter((parent) => holdsValue(getIn(rest, parent))).map((parent) => parent.join('.')))];
}

/**
 * The first step down: moves fields into the annotation `cluster.x-k8s.io/conversion-data`. An old annotation is
 * replaced, or removed if there is nothing to keep.
 *
 * @throws {ClusterApiError} If a path leads through a list, or the annotations would pass 256 KiB.
 * @example
 * toV1Beta1Layout(keepFields(object, ['spec.warmPool']));
 */
export function keepFields<T extends ObjectLike>(object: T, fields: readonly KeptField[]): T & UncheckedObject;
export function keepFields(object: ObjectLike, fields: readonly KeptField[]): ObjectLike {
  const found = findFields(requireObject(object, 'object'), fields, object);
  let data: Fields | undefined;
  let rest: unknown = object;
  for (const { keys, value } of found) {
    data = setIn(data, keys, value);
    rest = withoutField(rest, keys);
  }
  const parents = sharedParentsOf(rest, found);
  const text = serializeConversionData(parents.length ? { ...data, [SHARED_PARENTS]: parents } : data);
  return fieldsOf(withConversionData(rest, requireRoom(object, text)));
}

/** Server-side apply converts partial objects, so a section that the client left out stays out too. */
function hasPlace(object: unknown, keys: Keys, sharedParents: readonly unknown[]): boolean {
  return parentsOf(keys).every((parent) => {
    const value = getIn(object, parent);
    return isAbsent(value) ? parent.length > 1 && !sharedParents.includes(parent.join('.')) : isFields(value);
  });
}

/**
 * The last step up: puts back what `keepFields` kept, and removes the annotation. Only the named fields are read from
 * it. A live value wins, and a field whose parent a user has deleted stays away.
 *
 * @throws {ClusterApiError} If a path leads through a list.
 * @example
 * restoreFields(toV1Beta2Layout(object), ['spec.warmPool']);
 */
export function restoreFields<T extends ObjectLike>(object: T, fields: readonly KeptField[]): T & UncheckedObject;
export function restoreFields(object: ObjectLike, fields: readonly KeptField[]): ObjectLike {
  const data = readConversionData(requireObject(object, 'object'));
  const sharedParents = itemsOf(data?.[SHARED_PARENTS]);
  let restored = withConversionData(object, undefined);
  for (const { keys, value } of findFields(data, fields, object)) {
    if (hasPlace(object, keys, sharedParents) && isAbsent(getIn(object, keys))) restored = setIn(restored, keys, value);
  }
  return restored;
}
