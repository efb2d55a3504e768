// Named imports of this package pass the type checker and then crash in native ESM.
import jsonPatch from 'fast-json-patch';
import { isEqual } from '../json/equal.js';
import { ClusterApiError, underPath } from '../json/errors.js';
import { toPlainJson } from '../json/plain-json.js';
import { type Fields, fieldsOf, isFields, isText, ownValue } from '../json/read.js';
import { requireObject } from '../json/require.js';
import { metadataOf, type ObjectLike } from '../kube/object.js';

/** One operation of a JSON Patch. Send a list of them as `application/json-patch+json`. */
export type PatchOperation = { op: 'add' | 'replace'; path: string; value: unknown } | { op: 'remove'; path: string };

/** The server keeps these itself, and they differ between any two reads. */
const BOOKKEEPING: readonly string[] = ['resourceVersion', 'generation', 'managedFields'];

function sectionOf(object: unknown, name: string, section: string): unknown {
  const value = requireObject(object, name)[section];
  return underPath(`${name}.${section}`, () => toPlainJson(value)) ?? undefined;
}

/**
 * The server applies a patch before it looks at the resourceVersion, and answers an operation on a missing path with an
 * opaque 422. `add` works whatever is there, so a stale patch always gets as far as its 409.
 */
function write(path: string, value: unknown): PatchOperation[] {
  if (value !== undefined) return [{ op: 'add', path, value }];
  return [
    { op: 'add', path, value: null },
    { op: 'remove', path },
  ];
}

function writeFields(section: string, before: Fields, after: Fields): PatchOperation[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .filter((key) => !(section === 'metadata' && BOOKKEEPING.includes(key)))
    .filter((key) => !isEqual(ownValue(before, key), ownValue(after, key)))
    .flatMap((key) => write(`/${section}/${jsonPatch.escapePathComponent(key)}`, ownValue(after, key)));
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
 * object has changed since `before`.
 *
 * @example
 * const body = objectPatch(pool, result.machinePool);
 */
export function objectPatch(before: ObjectLike, after: ObjectLike): PatchOperation[] {
  const operations = ['metadata', 'spec'].flatMap((section) => {
    const [old, wanted] = [sectionOf(before, 'before', section), sectionOf(after, 'after', section)];
    if (section === 'metadata' || (isFields(old) && isFields(wanted))) {
      return writeFields(section, fieldsOf(old), fieldsOf(wanted));
    }
    return isEqual(old, wanted) ? [] : write(`/${section}`, wanted);
  });
  return guarded(before, operations);
}

/**
 * A JSON Patch for the `status` subresource, or `[]` if the status is the same. The server answers it with 409 if the
 * object has changed since `before`.
 *
 * @example
 * const body = statusPatch(pool, result.machinePool);
 */
export function statusPatch(before: ObjectLike, after: ObjectLike): PatchOperation[] {
  const [old, wanted] = [sectionOf(before, 'before', 'status'), sectionOf(after, 'after', 'status')];
  // Another writer may have removed the status, and no path below it could then be written.
  return guarded(before, isEqual(old, wanted) ? [] : write('/status', wanted));
}
