// The objects of a cluster tree, in a fixed order and ready to be looked up.
import { groupBy } from '../json/group-by.js';
import { fieldsOf, textOf } from '../json/read.js';
import { compareText } from '../json/text.js';
import { metadataOf, nameOf, type ObjectLike, providerIDOf } from '../kube/object.js';
import { splitApiVersion } from '../kube/versions.js';
import { type Judged, judge } from './health.js';
import { objectsIn, type Subject } from './subject.js';

/** A parent always has a lower level than its child. So a cycle of owners does no harm, and no tree is deep. */
export const CLUSTER = 0;
export const GROUP = 1;
export const MACHINE_SET = 2;
export const MACHINE = 3;
export const LEAF = 4;

export interface Member extends Judged {
  object: ObjectLike;
  kind: string;
  name: string;
  namespace: string;
  level: number;
  parent: Member | undefined;
  children: Member[];
}

/** Finds what a reference or an owner reference names, in either version. */
export type Find = (namespace: string, reference: unknown) => Member | undefined;

function levelOf({ kind, traits }: Subject): number {
  if (kind.endsWith('ControlPlane')) return GROUP;
  if (!traits) return LEAF;
  if (kind === 'Machine') return MACHINE;
  if (kind === 'MachineSet') return MACHINE_SET;
  if (kind === 'MachineDeployment' || kind === 'MachinePool') return GROUP;
  return kind === 'Cluster' ? CLUSTER : LEAF;
}

function memberOf(object: ObjectLike): Member {
  const { subject, health } = judge(object);
  const [name, namespace] = [nameOf(object), textOf(metadataOf(object).namespace) ?? ''];
  const level = levelOf(subject);
  return { subject, health, object, kind: subject.kind, name, namespace, level, parent: undefined, children: [] };
}

function groupOf(object: ObjectLike): string {
  return splitApiVersion(object.apiVersion).group;
}

/** 0 for two copies of one object. The Nodes of two clusters can have the same name. */
function compareIdentities(a: Member, b: Member): number {
  return (
    a.level - b.level ||
    compareText(a.kind, b.kind) ||
    compareText(a.namespace, b.namespace) ||
    compareText(a.name, b.name) ||
    compareText(groupOf(a.object), groupOf(b.object)) ||
    (a.kind === 'Node' ? compareText(providerIDOf(a.object) ?? '', providerIDOf(b.object) ?? '') : 0)
  );
}

/** Of two copies, the later revision comes first; else one that is not `Current`, else the later API version. */
function compareCopies(a: Member, b: Member): number {
  const revisionOf = ({ object }: Member): number => Number(textOf(metadataOf(object).resourceVersion)) || 0;
  const tieBreakOf = ({ health, object }: Member): string => health.status + textOf(object.apiVersion) + health.message;
  return revisionOf(b) - revisionOf(a) || compareText(tieBreakOf(b), tieBreakOf(a));
}

/** Each object once, parents first. Since the order is fixed, nothing that follows depends on the order of the input. */
export function membersOf(objects: unknown): Member[] {
  const sorted = objectsIn(objects)
    .map(memberOf)
    .sort((a, b) => compareIdentities(a, b) || compareCopies(a, b));
  return sorted.filter((member, index) => {
    const previous = sorted[index - 1];
    return !previous || !member.name || compareIdentities(previous, member) !== 0;
  });
}

export function finderOf(members: readonly Member[]): Find {
  const namespaces = new Map<string, Map<unknown, Member[]>>();
  for (const [namespace, within] of groupBy(members, (member) => member.namespace)) {
    namespaces.set(
      namespace,
      groupBy(within, (member) => member.name),
    );
  }
  return (namespace, reference) => {
    const { apiGroup, apiVersion, kind, name } = fieldsOf(reference);
    const isInGroup = ({ object }: Member): boolean =>
      !object.apiVersion ||
      !(apiGroup || apiVersion) ||
      groupOf(object) === (apiGroup || splitApiVersion(apiVersion).group);
    return namespaces
      .get(namespace)
      ?.get(name)
      ?.find((member) => member.kind === kind && isInGroup(member));
  };
}
