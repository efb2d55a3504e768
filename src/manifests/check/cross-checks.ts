// Notes on what is admitted and cannot work, which show only beside the other objects of the files.
import { verdictInV1Beta1 } from '../../admission/in-v1beta1.js';
import { holdsVariable } from '../../admission/unfilled.js';
import { inV1Beta2, knownKindOf } from '../../changes/meaning.js';
import { groupBy } from '../../json/group-by.js';
import { type Fields, fieldsOf } from '../../json/read.js';
import { warning } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { mayShareNamespace } from '../../kinds/admission.js';
import { kindOf, nameOf, namespaceOf, specOf } from '../../kube/object.js';
import { nearestName } from '../../parse/nearest-name.js';
import { checkClusterMembers } from './cluster-members.js';
import { type Fault, type Findings, noteAt, sharedNoteAt } from './findings.js';
import { healthCheckNotes, MAKERS_OF_MACHINES } from './health-checks.js';
import type { Item } from './inventory.js';
import { classOf, type Link, type Lookup, MAX_NAMES_FOR_HINT } from './lookup.js';
import { checkRepeats } from './repeats.js';

/** The fault with its path, which is one of v1beta2, in the version of the object. */
export function asWritten(fault: Fault, { object }: Item): Fault {
  const kind = knownKindOf(object);
  const isOld = kind && String(object.apiVersion).endsWith('/v1beta1');
  return isOld ? { ...fault, at: verdictInV1Beta1(warning(fault.at, ''), kind).at } : fault;
}

/** A template may well be kept elsewhere, but hardly if others of its kind are here. */
function missingNote({ at, kind, name, role }: Link, lookup: Lookup): Fault | undefined {
  const others = lookup.ofKind(kind).slice(0, MAX_NAMES_FOR_HINT);
  const names = others.map(({ object }) => nameOf(object));
  const note = (rest: string): Fault => noteAt([...at, 'name'], `names the ${kind} ${quote(name)}, which ${rest}`);
  if (names.includes(name)) return note('is among the files only in another namespace or API group');
  const meant = nearestName(name, names);
  if (meant) return note(`is not among the files; did you mean ${quote(meant)}?`);
  // A missing class is told of with its Cluster's rendering, and variables can give two texts the same value.
  const isExcused = names.length === 0 || role === 'class' || holdsVariable([name, names]);
  return isExcused ? undefined : note('is not among the files, though others of its kind are');
}

/** Only its provider knows how a kind is spelled, but two spellings cannot both be right. */
function spellingNote({ at, kind, name }: Link, namesakes: readonly Item[]): Fault | undefined {
  const kinds = namesakes.map(({ object }) => kindOf(object));
  const other = kinds.find((one) => one !== kind && one.toLowerCase() === kind.toLowerCase());
  if (!other) return undefined;
  return noteAt(
    [...at, 'kind'],
    `is ${quote(kind)}, but the object ${quote(name)} has ${quote(other)}; letter case counts`,
  );
}

function checkReferences(lookup: Lookup, findings: Findings): void {
  const byName = groupBy(lookup.items, ({ object }) => nameOf(object));
  for (const item of lookup.items) {
    for (const link of lookup.linksOf(item).filter(({ target }) => target === 'missing')) {
      const note = spellingNote(link, byName.get(link.name) ?? []) ?? missingNote(link, lookup);
      if (note) findings.add(item, asWritten(note, item));
    }
  }
}

/** Finds what makes the Machines of a health check's Cluster. It finds nothing for a topology, whose class makes them. */
function peerFinder(lookup: Lookup): (check: Item) => Fields[] {
  const nameIn = ({ object }: Item): unknown => nameOf(object);
  const clusterNameIn = ({ object }: Item): unknown => specOf(object).clusterName;
  const makers = groupBy(MAKERS_OF_MACHINES.flatMap(lookup.ofKind), clusterNameIn);
  const controlPlanes = groupBy(lookup.ofKind('KubeadmControlPlane'), nameIn);
  const clusters = groupBy(lookup.ofKind('Cluster'), nameIn);
  return (check) => {
    const isNear = ({ object }: Item): boolean => mayShareNamespace(namespaceOf(object), namespaceOf(check.object));
    const namesakes = clusters.get(clusterNameIn(check))?.filter(isNear) ?? [];
    // Flavours of one template have a file each, and all name their Cluster alike.
    const belongs = (item: Item): boolean => isNear(item) && (namesakes.length < 2 || item.file === check.file);
    const specs = namesakes.filter(belongs).map(({ object }) => specOf(object));
    if (specs.some(({ topology }) => topology)) return [];
    const planes = specs.flatMap(({ controlPlaneRef }) => controlPlanes.get(fieldsOf(controlPlaneRef).name) ?? []);
    return [...planes, ...(makers.get(clusterNameIn(check)) ?? [])]
      .filter(belongs)
      .map(({ object }) => inV1Beta2(object));
  };
}

function checkHealthChecks(lookup: Lookup, findings: Findings): void {
  const peersOf = peerFinder(lookup);
  for (const item of lookup.ofKind('MachineHealthCheck')) {
    for (const note of healthCheckNotes(inV1Beta2(item.object), peersOf(item)))
      findings.add(item, asWritten(note, item));
  }
}

function checkUnusedClasses(lookup: Lookup, findings: Findings): void {
  const used = new Set(lookup.ofKind('Cluster').map((cluster) => classOf(cluster, lookup)?.target));
  const message = 'were not run, since no Cluster among the files is known to use this class';
  for (const item of lookup.ofKind('ClusterClass')) {
    if (!used.has(item) && specOf(item.object).patches) findings.add(item, sharedNoteAt(['spec', 'patches'], message));
  }
}

export function crossCheck(lookup: Lookup, findings: Findings): void {
  checkRepeats(lookup, findings);
  checkReferences(lookup, findings);
  checkClusterMembers(lookup, findings);
  checkHealthChecks(lookup, findings);
  checkUnusedClasses(lookup, findings);
}
