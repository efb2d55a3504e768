import { normalized } from '../read/file-paths.js';
import { requireFiles } from '../read/files.js';
import { findingOnLine } from '../read/findings.js';
import type { CheckedManifest, ManifestFile } from '../types.js';
import { admitterFor } from './admit-item.js';
import { checkObject } from './check-object.js';
import { checkTopology } from './check-topology.js';
import { crossCheck } from './cross-checks.js';
import { readWithDefaults } from './defaults.js';
import { rolesIn } from './file-role.js';
import { collectFindings } from './findings.js';
import { readItems } from './inventory.js';
import { classOf, isFound, lookupIn } from './lookup.js';
import { lostResources, overlaysIn } from './overlays.js';
import { mayMatter } from './recognize.js';
import { rendererFor } from './render-items.js';

const HELM_NOTE = 'a Helm template was not checked; check the output of helm template instead';

/**
 * Says what a management cluster would refuse among the Cluster API objects in YAML and JSON files: the API server under
 * strict field validation, the webhooks, and for a Cluster whose class is among the files, the topology controller. Notes
 * say what could not be checked, and what is admitted but cannot work.
 *
 * A `${VARIABLE}` without a default passes for any value. A kustomize patch may leave out required fields, so give its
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
  const findings = collectFindings(given);
  const roleOf = rolesIn(given);
  const paths = new Set(given.map(({ path }) => normalized(path)));
  const items = given.flatMap((file) => {
    const { items, unreadable, helmLines } = readItems(file, roleOf(file.path), readWithDefaults);
    findings.addToFile(file, [...unreadable, ...helmLines.map((line) => findingOnLine('note', line, HELM_NOTE))]);
    for (const item of items) for (const note of lostResources(item, paths)) findings.add(item, note);
    return items.filter(({ object }) => mayMatter(object));
  });

  const lookup = lookupIn(items);
  const [admit, render, overlays] = [admitterFor(lookup), rendererFor(lookup), overlaysIn(given)];
  for (const item of items) {
    const causes = [item, classOf(item, lookup)?.target].filter(isFound);
    const faults = checkObject(item, { admit, doubt: (fault) => overlays.unlessMended(fault, causes) });
    for (const fault of faults) findings.add(item, fault);
  }
  for (const cluster of lookup.ofKind('Cluster')) {
    const outcome = render(cluster);
    if (outcome) checkTopology(cluster, outcome, findings, overlays);
  }
  crossCheck(lookup, findings);
  return findings.byFile();
}
