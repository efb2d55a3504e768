import type { Forecast } from '../../changes/forecast.js';
import { isEqual } from '../../json/equal.js';
import { formatPath } from '../../json/errors.js';
import { isAbsent } from '../../json/read.js';
import { requireObject, requireString } from '../../json/require.js';
import { quote } from '../../json/text.js';
import { nameOf, namespaceOf } from '../../kube/object.js';
import type { RenderedObject, RenderNote } from '../../topology/rendering.js';
import { misreadings } from '../check/check-object.js';
import { asWritten } from '../check/cross-checks.js';
import { readWithDefaults } from '../check/defaults.js';
import { rolesIn } from '../check/file-role.js';
import { collectFindings, errorAt, type Findings, sharedNoteAt } from '../check/findings.js';
import { type Item, readItems } from '../check/inventory.js';
import { describeGap, lookupIn } from '../check/lookup.js';
import { mayMatter, misnaming } from '../check/recognize.js';
import { type Outcome, placeOf, rendererFor, uncheckedIn } from '../check/render-items.js';
import { requireFiles } from '../read/files.js';
import { findingOnLine } from '../read/findings.js';
import type { CheckedManifest, ManifestFile } from '../types.js';

/** The options of `renderManifests`. */
export interface RenderManifestsOptions {
  /** Renders only the Clusters with this name, which may be given as `namespace/name`. */
  cluster?: string | undefined;
}

/** A Cluster that was rendered with no issue. */
export interface RenderedCluster {
  /** The path of its file. */
  file: string;
  /** Its `metadata.name`. */
  name: string;
  /** What the topology controller would first create, the Cluster first. */
  objects: RenderedObject[];
}

/** What `renderManifests` gives. */
export interface RenderedManifests {
  /** In the order of the files. A Cluster with an error is not among them. */
  clusters: RenderedCluster[];
  /** Errors for what cannot be read or rendered, and notes for what only a cluster can tell. */
  files: CheckedManifest[];
}

const HELM = 'a Helm template was not read; render the output of helm template instead';
const PATCH = 'a kustomize patch was not applied; render the output of kustomize build instead';

function isWanted({ object }: Item, wanted: string | undefined): boolean {
  return [undefined, nameOf(object), `${namespaceOf(object) ?? 'default'}/${nameOf(object)}`].includes(wanted);
}

function itemsIn(files: readonly ManifestFile[], findings: Findings): Item[] {
  const roleOf = rolesIn(files);
  return files.flatMap((file) => {
    const { items, unreadable, helmLines } = readItems(file, roleOf(file.path), readWithDefaults);
    findings.addToFile(file, [...unreadable, ...helmLines.map((line) => findingOnLine('note', line, HELM))]);
    for (const item of items) {
      for (const fault of misnaming(item.object)) findings.add(item, fault);
      if (item.role === 'patch') findings.add(item, sharedNoteAt([], PATCH));
    }
    return items.filter(({ object }) => mayMatter(object));
  });
}

/** Where the objects show a value that no file has. */
function madeUpIn({ guesses, renderings: [first, second = first] }: Forecast): RenderNote[] {
  const notes = guesses.map(({ source, at, text, value }) => {
    const standIn = value === undefined ? 'it is left out' : `${quote(value)} stands in for it`;
    return { source, path: formatPath(at), message: `is ${text}, which has no value yet, so ${standIn}` };
  });
  const message = 'was rendered with made-up values for its variables, and others would give other objects';
  return isEqual(first.objects, second.objects) ? notes : [...notes, { path: '', message }];
}

/** The objects, unless there is an error to report. */
function objectsOf(outcome: Outcome, cluster: Item, findings: Findings): RenderedObject[] | undefined {
  if (outcome.state === 'incomplete') {
    const { item, link } = outcome;
    findings.add(item, asWritten(errorAt(link.at, describeGap(link)), item));
    return undefined;
  }
  const { inputs, forecast } = outcome;
  const [rendering] = forecast.renderings;
  for (const note of [...uncheckedIn(forecast), ...madeUpIn(forecast)]) {
    const { item, at } = placeOf(note, cluster, inputs);
    findings.add(item, sharedNoteAt(at, note.message));
  }
  for (const issue of rendering.issues) {
    const { item, at } = placeOf(issue, cluster, inputs);
    const advice = forecast.issues.includes(issue) ? '' : '; fill in the variables, on which that may depend';
    findings.add(item, errorAt(at, issue.message + advice));
  }
  // A mistyped field would be left out of the result without a word.
  const typos = [cluster, ...inputs].flatMap((item) => misreadings(item.object).map((fault) => ({ item, fault })));
  for (const { item, fault } of typos) findings.add(item, fault);
  return rendering.ok && typos.length === 0 ? rendering.objects : undefined;
}

/**
 * Renders each Cluster of the files that has a topology, with the class and templates that are among them. Where several
 * have one name, it takes the one nearest to the file that refers to it.
 *
 * @throws {ClusterApiError} If `files` is not a list of `{ path, text }`. A fault in a text is a finding.
 * @example
 * const { clusters } = renderManifests([{ path: 'shop.yaml', text }], { cluster: 'shop' });
 * for (const { kind, metadata } of clusters[0]?.objects ?? []) console.log(kind, metadata.name);
 */
export function renderManifests(
  files: readonly ManifestFile[],
  options: RenderManifestsOptions = {},
): RenderedManifests {
  const given = requireFiles(files);
  const { cluster } = requireObject(options, 'options');
  const wanted = isAbsent(cluster) ? undefined : requireString(cluster, 'options.cluster');
  const findings = collectFindings(given);
  const lookup = lookupIn(itemsIn(given, findings));
  const render = rendererFor(lookup);
  const clusters = lookup.ofKind('Cluster').flatMap((item): RenderedCluster[] => {
    const outcome = isWanted(item, wanted) ? render(item) : undefined;
    if (!outcome && isWanted(item, wanted)) for (const fault of misreadings(item.object)) findings.add(item, fault);
    const objects = outcome && objectsOf(outcome, item, findings);
    return objects ? [{ file: item.file.path, name: nameOf(item.object), objects }] : [];
  });
  return { clusters, files: findings.byFile() };
}
