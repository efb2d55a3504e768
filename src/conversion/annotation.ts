import { ClusterApiError } from '../json/errors.js';
import { type Fields, fieldsOf, getIn, isAbsent, isEmpty, isFields, isText } from '../json/read.js';
import { requireList, requireObject, requireString } from '../json/require.js';
import { setIn } from '../json/update.js';
import { annotationOf, metadataOf, type ObjectLike, type UncheckedObject } from '../kube/object.js';
import { rewrite } from './rewrite.js';

const CONVERSION_DATA = 'cluster.x-k8s.io/conversion-data';

/**
 * A field of the newer version that the older has no room for, as a dotted path such as `spec.warmPool`.
 * With `when`, only the values that pass are kept or restored, and the path can be a list of keys.
 */
export type KeptField = string | { path: string | readonly string[]; when: (value: unknown) => boolean };

type Found = [path: readonly string[], value: unknown];

/** Those of `fields` that `source` has a value for. */
export function findFields(source: unknown, fields: readonly KeptField[]): Found[] {
  const found: Found[] = [];
  for (const field of requireList(fields, 'fields')) {
    const { path, when } = typeof field === 'string' ? { path: field, when: undefined } : fieldsOf(field);
    const keys = Array.isArray(path) && path.every(isText) ? path : requireString(path, 'fields').split('.');
    const value = getIn(source, keys);
    if (!isAbsent(value) && (typeof when !== 'function' || when(value))) found.push([keys, value]);
  }
  return found;
}

function withAnnotation<T>(object: T, text: string | undefined): T {
  const { metadata } = fieldsOf(object);
  if (isFields(metadata) && fieldsOf(metadata.annotations)[CONVERSION_DATA] === text) return object;
  return rewrite(object, { metadata: setIn(metadataOf(object), ['annotations', CONVERSION_DATA], text) });
}

/** An emptied `spec` or `status` stays, so that the field has a place to come back to. */
function withoutField<T>(object: T, [section = '', ...rest]: readonly string[]): T {
  return rewrite(object, { [section]: rest.length ? setIn(fieldsOf(object)[section], rest, undefined) : undefined });
}

function serialize(data: Fields): string {
  try {
    return JSON.stringify(data);
  } catch {
    throw new ClusterApiError('Invalid', 'metadata.annotations', 'cannot keep a field that is not JSON');
  }
}

/**
 * The first step down: moves fields into the annotation `cluster.x-k8s.io/conversion-data`. An old annotation is
 * replaced, or removed if there is nothing to keep.
 *
 * @example
 * toV1Beta1Layout(keepFields(object, ['spec.warmPool']));
 */
export function keepFields<T extends ObjectLike>(object: T, fields: readonly KeptField[]): T & UncheckedObject;
export function keepFields(object: ObjectLike, fields: readonly KeptField[]): ObjectLike {
  let data: Fields = {};
  let rest = object;
  for (const [path, value] of findFields(requireObject(object, 'object'), fields)) {
    if (!isEmpty(value)) data = setIn(data, path, value);
    rest = withoutField(rest, path);
  }
  return withAnnotation(rest, isEmpty(data) ? undefined : serialize(data));
}

/** What the annotation holds. Users can edit it, and a bad one must not make the object unreadable. */
export function keptData(object: unknown): Fields {
  const text = annotationOf(object, CONVERSION_DATA);
  try {
    return text ? fieldsOf(JSON.parse(text)) : {};
  } catch {
    return {};
  }
}

export function restoreFrom<T>(data: Fields, object: T, fields: readonly KeptField[]): T {
  let restored = withAnnotation(object, undefined);
  for (const [path, value] of findFields(data, fields)) {
    // Server-side apply converts partial objects, and a section that the client left out must stay out.
    const hasPlace = path.length === 1 || isFields(getIn(object, path.slice(0, 1)));
    if (hasPlace && isAbsent(getIn(object, path))) restored = setIn(restored, path, value);
  }
  return restored;
}

/**
 * The last step up: puts back what `keepFields` kept, and removes the annotation. Only the named fields are read from
 * it, and a live value wins.
 *
 * @example
 * restoreFields(toV1Beta2Layout(object), ['spec.warmPool']);
 */
export function restoreFields<T extends ObjectLike>(object: T, fields: readonly KeptField[]): T & UncheckedObject;
export function restoreFields(object: ObjectLike, fields: readonly KeptField[]): ObjectLike {
  return restoreFrom(keptData(requireObject(object, 'object')), object, fields);
}

/** v1beta1 cannot tell `false` from unset. A `true` needs no keeping, and a stale one must not come back. */
export function falseFlags(flags: Readonly<Record<string, string>>): KeptField[] {
  return Object.values(flags).map((flag) => ({
    path: ['status', 'initialization', flag],
    when: (value) => value === false,
  }));
}
