import { refuse, requireList, requireObject, requireString } from '../json/require.js';
import { migrateCharts } from './helm/migrate-charts.js';
import { migrateFiles } from './migrate-files.js';
import { requireFiles, requireLinks } from './read/files.js';
import type { ManifestFile, MigratedManifest, MigrateManifestsOptions } from './types.js';

function requireOptions(options: unknown): MigrateManifestsOptions {
  const { allowRollout = false, links = [], reportOnly = [] } = requireObject(options, 'options');
  if (typeof allowRollout !== 'boolean') refuse('TypeInvalid', 'options.allowRollout', 'true or false', allowRollout);
  return {
    allowRollout,
    links: requireLinks(links),
    reportOnly: requireList(reportOnly, 'options.reportOnly').map((path, index) =>
      requireString(path, `options.reportOnly[${index}]`),
    ),
  };
}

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
export function migrateManifests(
  files: readonly ManifestFile[],
  options: MigrateManifestsOptions = {},
): MigratedManifest[] {
  const [given, settings] = [requireFiles(files), requireOptions(options)];
  const results = migrateCharts(given, settings);
  const others = given.filter((file) => !results.has(file));
  const migrated = migrateFiles(others, settings).values();
  return given.flatMap((file) => results.get(file) ?? migrated.next().value ?? []);
}
