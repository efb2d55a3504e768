// Named imports of this package pass the type checker and then crash in native ESM.
import jsonPatch from 'fast-json-patch';
import { isEqual } from '../json/equal.js';
import { ClusterApiError, underPath } from '../json/errors.js';
import { toPlainJson, toPlainJsonWithNulls } from '../json/plain-json.js';
import { type Fields, fieldsOf, isAbsent, isFields, isText, ownValue } from '../json/read.js';
import { requireObject } from '../json/require.js';
import { metadataOf, type ObjectLike } from '../kube/object.js';

/** One operation of a JSON Patch. Send a list of them as `application/json-patch+json`. */
export type PatchOperation = { op: 'add' | 'replace'; path: string; value: unknown } | { op: 'remove'; path: string };

/** The server keeps these itself, and they differ between any two reads. */
const BOOKKEEPING: readonly string[] = ['resourceVersion', 'generation', 'managedFields'];

type Section = 'metadata' | 'spec' | 'status';

function sectionOf(object: unknown, name: string, section: Section): unknown {
  const value = requireObject(object, name)[section];
  // Metadata has no free-form data, so a null in it is only a client's way to say nothing.
  const toJson = section === 'metadata' ? toPlainJson : toPlainJsonWithNulls;
  return underPath(`${name}.${section}`, () => toJson(value)) ?? undefined;
}

/** Clients fill a section's unset fields with null, so that is no change. Further down, a null may be data. */
function changedKeys(before: Fields, after: Fields): string[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].filter((key) => {
    const [old, wanted] = [ownValue(before, key), ownValue(after, key)];
    return !(isAbsent(old) && isAbsent(wanted)) && !isEqual(old, wanted);
  });
}

/**
 * The server applies a patch before it looks at the resourceVersion, and answers an operation on a missing path with an
 * opaque 422. `add` works whatever is there, so a stale patch gets as far as its 409.
 */
function write(path: string, value: unknown): PatchOperation[] {
  if (value !== undefined) return [{ op: 'add', path, value }];
  return [
    { op: 'add', path, value: null },
    { op: 'remove', path },
  ];
}

function writeFields(section: Section, before: Fields, after: Fields): PatchOperation[] {
  return changedKeys(before, after)
    .filter((key) => !(section === 'metadata' && BOOKKEEPING.includes(key)))
    .flatMap((key) => write(`/${section}/${jsonPatch.escapePathComponent(key)}`, ownValue(after, key)));
}

function writeWhole(section: Section, before: unknown, after: unknown): PatchOperation[] {
  const isSame = isFields(before) && isFields(after) ? !changedKeys(before, after).length : isEqual(before, after);
  return isSame ? [] : write(`/${section}`, after);
}

function guarded(before: unknown, operations: PatchOperation[]): PatchOperation[] {
  if (operations.length === 0) return operations;
  const { resourceVersion } = metadataOf(before);
  if (isText(resourceVersion)) {
    return [{ op: 'replace', path: '/metadata/resourceVersion', value: resourceVersion }, ...operations];
  }
  const rule = 'is needed to guard the patch; pass the object as the server returned it';
  throw new ClusterApiError('Required', 'before.metadata.resourceVersion', rule);
}

/**
 * A JSON Patch for the changes to metadata and spec, or `[]` if there are none. The server answers it with 409 if the
 * object has changed since `before`, or with 422 if its whole spec has gone. Only the fields of the spec that differ
 * are written, so those that the caller never saw stay.
 *
 * @throws ClusterApiError if something differs and `before` has no resourceVersion, or if a value is not JSON.
 * @example
 * const body = objectPatch(pool, result.machinePool);
 */
export function objectPatch(before: ObjectLike, after: ObjectLike): PatchOperation[] {
  const [oldMetadata, metadata] = [sectionOf(before, 'before', 'metadata'), sectionOf(after, 'after', 'metadata')];
  const [oldSpec, spec] = [sectionOf(before, 'before', 'spec'), sectionOf(after, 'after', 'spec')];
  const isByField = isFields(oldSpec) && isFields(spec);
  return guarded(before, [
    ...writeFields('metadata', fieldsOf(oldMetadata), fieldsOf(metadata)),
    ...(isByField ? writeFields('spec', oldSpec, spec) : writeWhole('spec', oldSpec, spec)),
  ]);
}

/**
 * A JSON Patch for the `status` subresource, or `[]` if the status is the same. The server answers it with 409 if the
 * object has changed since `before`.
 *
 * @throws ClusterApiError if something differs and `before` has no resourceVersion, or if a value is not JSON.
 * @example
 * const body = statusPatch(pool, result.machinePool);
 */
export function statusPatch(before: ObjectLike, after: ObjectLike): PatchOperation[] {
  const [old, wanted] = [sectionOf(before, 'before', 'status'), sectionOf(after, 'after', 'status')];
  // Another writer may have removed the status, and no path below it could then be written.
  return guarded(before, writeWhole('status', old, wanted));
}
