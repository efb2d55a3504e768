// The objects of a cluster tree, each once, and ready to be looked up.

import { replicaCounters } from '../instances/replica-counters.js';
import type { ReplicaCounters } from '../instances/stored-counters.js';
import { fieldsOf, textOf } from '../json/read.js';
import { compareText } from '../json/text.js';
import { annotationOf, metadataOf, nameOf, type ObjectLike, providerIDOf } from '../kube/object.js';
import { splitApiVersion } from '../kube/versions.js';
import { type Health, verdictOn } from './health.js';
import { CLUSTER_NAME, CLUSTER_NAMESPACE } from './keys.js';
import { objectsIn, PER_INSTANCE, type Subject, subjectOf } from './subject.js';

// A parent always has a lower level than its child. So a cycle of owners does no harm, and no tree is deep.
export const CLUSTER = 0;
export const GROUP = 1;
export const MACHINE_SET = 2;
export const MACHINE = 3;
export const LEAF = 4;

/** An object with its own verdict, and its place in a tree. */
export interface Member extends Omit<Subject, 'phase'> {
  health: Health;
  name: string;
  namespace: string;
  counters: ReplicaCounters;
  level: number;
  parent: Member | undefined;
  /** How it was linked to its parent. A lower number is stronger evidence, and comes first among the children. */
  link: number;
  children: Member[];
}

/** Members by namespace, kind and name. Several share a place if their API groups differ, or Nodes' clusters do. */
export type Index = Map<string, Map<unknown, Map<unknown, Member[]>>>;

const LEVELS: Readonly<Record<string, number>> = {
  Cluster: CLUSTER,
  MachineDeployment: GROUP,
  MachinePool: GROUP,
  MachineSet: MACHINE_SET,
  Machine: MACHINE,
};

function levelOf({ kind, traits }: Subject): number {
  return kind.endsWith('ControlPlane') ? GROUP : ((traits && LEVELS[kind]) ?? LEAF);
}

export function memberOf(object: ObjectLike): Member {
  const subject = subjectOf(object);
  const { kind, status, traits, conditions, summary } = subject;
  return {
    object,
    kind,
    status,
    traits,
    conditions,
    summary,
    health: verdictOn(subject),
    name: nameOf(object),
    namespace: textOf(metadataOf(object).namespace) ?? '',
    // Nearly all objects of a large cluster are of these kinds, which have no replicas.
    counters: PER_INSTANCE.test(kind) ? {} : replicaCounters(object),
    level: levelOf(subject),
    parent: undefined,
    link: 0,
    children: [],
  };
}

/** What tells two objects of one namespace, kind and name apart. */
function originOf({ kind, object }: Member): string {
  if (kind !== 'Node') return splitApiVersion(object.apiVersion).group;
  return [providerIDOf(object), annotationOf(object, CLUSTER_NAMESPACE), annotationOf(object, CLUSTER_NAME)].join();
}

/** `Current` sorts before every other verdict. */
function verdictTextOf({ health, object }: Member): string {
  return health.status + textOf(object.apiVersion) + health.message;
}

/** A fixed order. Of two copies of one object, one that is not `Current` comes first. */
export function compareMembers(a: Member, b: Member): number {
  return (
    a.level - b.level ||
    compareText(a.kind, b.kind) ||
    compareText(a.namespace, b.namespace) ||
    compareText(a.name, b.name) ||
    compareText(originOf(a), originOf(b)) ||
    compareText(verdictTextOf(b), verdictTextOf(a))
  );
}

/** Judges each object, and keeps one copy of any that was given twice. */
export function gatherMembers(objects: unknown): { members: Member[]; index: Index } {
  const all: Member[] = [];
  const index: Index = new Map();
  const shared = new Set<Member[]>();
  for (const object of objectsIn(objects)) {
    const member = memberOf(object);
    all.push(member);
    const names = mapAt(mapAt(index, member.namespace), member.kind);
    const namesakes = names.get(member.name);
    if (!namesakes) names.set(member.name, [member]);
    else if (member.name) {
      namesakes.push(member);
      shared.add(namesakes);
    }
  }
  const copies = new Set<Member>();
  for (const namesakes of shared) {
    for (const member of namesakes.splice(0).sort(compareMembers)) {
      const previous = namesakes.at(-1);
      if (previous && originOf(previous) === originOf(member)) copies.add(member);
      else namesakes.push(member);
    }
  }
  return { members: copies.size ? all.filter((member) => !copies.has(member)) : all, index };
}

function mapAt<Key, Value>(maps: Map<Key, Map<unknown, Value>>, key: Key): Map<unknown, Value> {
  let map = maps.get(key);
  if (!map) {
    map = new Map();
    maps.set(key, map);
  }
  return map;
}

export function named(index: Index, namespace: string, kind: unknown, name: unknown): readonly Member[] {
  return index.get(namespace)?.get(kind)?.get(textOf(name)) ?? [];
}

/** What a reference of either version, or an owner reference, names. A group counts only where both sides have one. */
export function referenced(index: Index, namespace: string, reference: unknown): Member | undefined {
  const { apiGroup, apiVersion, kind, name } = fieldsOf(reference);
  if (!name) return undefined;
  const wanted = apiGroup ?? splitApiVersion(apiVersion).group;
  return named(index, namespace, kind, name).find((member) => !wanted || wanted === (originOf(member) || wanted));
}
