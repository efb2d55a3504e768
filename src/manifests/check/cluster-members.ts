// Notes on an object that does not fit the Cluster that it names. No webhook looks at the two together.
import { holdsVariable } from '../../admission/unfilled.js';
import { knownKindOf } from '../../changes/meaning.js';
import { inNamespace } from '../../changes/references.js';
import { groupBy } from '../../json/group-by.js';
import { getIn, textOf } from '../../json/read.js';
import { quote } from '../../json/text.js';
import { kindOf, nameOf, namespaceOf, specOf } from '../../kube/object.js';
import { compareReleases, readVersion, type SemanticVersion } from '../../kube/semver.js';
import { nearestName } from '../../parse/nearest-name.js';
import { type Fault, type Findings, noteAt } from './findings.js';
import type { Item } from './inventory.js';
import { isFound, type Lookup, MAX_NAMES_FOR_HINT } from './lookup.js';

const WORKERS_VERSION = ['spec', 'template', 'spec', 'version'];

function minorOf(version: unknown): SemanticVersion | undefined {
  const read = readVersion(textOf(version) ?? '');
  return read && { ...read, numbers: [...read.numbers.slice(0, 2), '0'] };
}

function skewNote({ object }: Item, cluster: Item, lookup: Lookup): Fault | undefined {
  const plane = lookup.linksOf(cluster).find(({ at }) => at.at(-1) === 'controlPlaneRef')?.target;
  if (!isFound(plane)) return undefined;
  const { version } = specOf(plane.object);
  const [own, limit] = [minorOf(getIn(object, WORKERS_VERSION)), minorOf(version)];
  if (!own || !limit || compareReleases(own, limit) <= 0) return undefined;
  const message = `is ahead of the ${kindOf(plane.object)}'s ${quote(version)}, which Kubernetes does not support`;
  return noteAt(WORKERS_VERSION, `${message}; upgrade the control plane first`);
}

/** A Cluster may well be kept elsewhere, so only a name that is close to one of those here is doubted. */
function misnamedNote(name: string, names: readonly string[]): Fault | undefined {
  const meant = holdsVariable(name) ? undefined : nearestName(name, names, 2);
  if (!meant) return undefined;
  const message = `names the Cluster ${quote(name)}, which is not among the files; did you mean ${quote(meant)}?`;
  return noteAt(['spec', 'clusterName'], message);
}

export function checkClusterMembers(lookup: Lookup, findings: Findings): void {
  const clusters = groupBy(lookup.ofKind('Cluster'), ({ object }) => nameOf(object));
  const names = [...clusters.keys()].slice(0, MAX_NAMES_FOR_HINT);
  const noteOn = (item: Item, name: string): Fault | undefined => {
    const namesakes = clusters.get(name);
    if (!namesakes) return misnamedNote(name, names);
    const [cluster, other] = inNamespace(namesakes, namespaceOf(item.object), ({ object }) => object);
    return cluster && !other ? skewNote(item, cluster, lookup) : undefined;
  };
  for (const item of lookup.items.filter(({ object }) => knownKindOf(object))) {
    const name = textOf(specOf(item.object).clusterName);
    const note = name && noteOn(item, name);
    if (note) findings.add(item, note);
  }
}
