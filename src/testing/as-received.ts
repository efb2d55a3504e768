import { underPath } from '../json/errors.js';
import { toPlainJson } from '../json/plain-json.js';
import { isAbsent, unlessEmpty } from '../json/read.js';
import { requireList, requireObject, requireString, requireText } from '../json/require.js';
import { withFields } from '../json/update.js';
import { MAX_NAME } from '../kube/limits.js';
import type { StoredObject } from './store.js';

/** An object as the API server decodes it: plain JSON, with no null field and no empty list or map in its metadata. */
export function asReceived(given: unknown, path: string): StoredObject {
  const object = requireObject(
    underPath(path, () => toPlainJson(given)),
    path,
  );
  const metadata = requireObject(object.metadata, `${path}.metadata`);
  const map = (field: string): unknown =>
    unlessEmpty(requireObject(metadata[field] ?? {}, `${path}.metadata.${field}`));
  const list = (field: string): unknown => unlessEmpty(requireList(metadata[field] ?? [], `${path}.metadata.${field}`));
  if (!isAbsent(metadata.namespace)) requireString(metadata.namespace, `${path}.metadata.namespace`);
  const tidy = withFields(metadata, {
    labels: map('labels'),
    annotations: map('annotations'),
    finalizers: list('finalizers'),
    ownerReferences: list('ownerReferences'),
  });
  return {
    ...object,
    apiVersion: requireText(object.apiVersion, MAX_NAME, `${path}.apiVersion`),
    kind: requireText(object.kind, MAX_NAME, `${path}.kind`),
    metadata: { ...tidy, name: requireString(metadata.name, `${path}.metadata.name`) },
  };
}
