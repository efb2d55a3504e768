import { inLineOrder } from './findings.js';
import { migrateFiles } from './plan/migrate-files.js';
import { editedTextOf, sourceFile } from './plan/repository.js';
import { refusalOf, requireFiles } from './read/files.js';
import type { ManifestFile, MigratedManifest } from './types.js';

/**
 * Moves the Cluster API objects in YAML and JSON files from v1beta1 to v1beta2, with their kustomize and ClusterClass
 * patches. Only the text that must change does: comments, key order, quotes and `${VARIABLES}` stay. An object is
 * migrated whole, or is left as it is with a finding of level `manual` or `error`.
 *
 * Pass all the files of a repository at once, since a patch is migrated in the light of what it patches. The results
 * are in the order of the files.
 *
 * @throws {ClusterApiError} If `files` is not a list of `{ path, text }`. A fault in a file's text is a finding.
 * @example
 * const [result] = migrateManifests([{ path: 'workers.yaml', text }]);
 * for (const { line, level, message } of result.findings) console.error(`${result.path}:${line}: ${level}: ${message}`);
 * if (result.text !== text) await writeFile(result.path, result.text);
 */
export function migrateManifests(files: readonly ManifestFile[]): MigratedManifest[] {
  const given = requireFiles(files).map((file) => ({ file: sourceFile(file), refusal: refusalOf(file.text) }));
  migrateFiles(given.filter(({ refusal }) => !refusal).map(({ file }) => file));
  return given.map(({ file, refusal }) => ({
    path: file.path,
    text: editedTextOf(file),
    findings: refusal ? [refusal] : inLineOrder(file.findings),
  }));
}
