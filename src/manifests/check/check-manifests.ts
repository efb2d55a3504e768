import { findingAt, findingOnLine, inLineOrder } from '../findings.js';
import { type ManifestDocument, readDocument } from '../read/document.js';
import { refusalOf, requireFiles } from '../read/files.js';
import { objectsOf } from '../read/objects.js';
import { splitDocuments } from '../read/split.js';
import type { CheckedManifest, ManifestFile, ManifestFinding } from '../types.js';
import { checkObject } from './check-object.js';
import { type FileRole, rolesIn } from './file-role.js';

const HELM_NOTE = 'a Helm template was not checked; check the output of helm template instead';

function checkDocument(document: ManifestDocument, role: FileRole): ManifestFinding[] {
  switch (document.state) {
    case 'unreadable':
      return [findingOnLine('error', document.problem.line, document.problem.message)];
    case 'helm':
      return document.text.includes('cluster.x-k8s.io') ? [findingOnLine('note', document.line, HELM_NOTE)] : [];
    case 'parsed':
      return objectsOf(document).flatMap((object) =>
        checkObject(object.value, role).map(({ level, at, message }) => findingAt(level, object, at, message)),
      );
  }
}

function checkText(text: string, role: FileRole): ManifestFinding[] {
  const refusal = refusalOf(text);
  if (refusal) return [refusal];
  return inLineOrder(splitDocuments(text).flatMap((source) => checkDocument(readDocument(source), role)));
}

/**
 * Says what the API server would say of the Cluster API objects in YAML and JSON files, under strict field validation.
 *
 * A `${VARIABLE}` passes for any value. A kustomize patch may leave out required fields, so give its
 * `kustomization.yaml` too. Objects of other kinds, such as a provider's, are not checked.
 *
 * @throws {ClusterApiError} If `files` is not a list of `{ path, text }`. A fault in a text is a finding.
 * @example
 * for (const { path, findings } of checkManifests([{ path: 'pool.yaml', text }])) {
 *   for (const finding of findings) console.log(`${path}:${finding.line}: ${finding.path}: ${finding.message}`);
 * }
 */
export function checkManifests(files: readonly ManifestFile[]): CheckedManifest[] {
  const given = requireFiles(files);
  const roleOf = rolesIn(given);
  return given.map(({ path, text }) => ({ path, findings: checkText(text, roleOf(path)) }));
}
