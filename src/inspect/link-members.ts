// Gives each member its parent. The first claim holds, and children stay in the order in which they were claimed.
import { providerIDsOf } from '../contract/read.js';
import { groupBy } from '../json/group-by.js';
import { fieldsOf, itemsOf } from '../json/read.js';
import { machineSpecOf } from '../kinds/machine-pool/spec.js';
import { Annotation, Label } from '../kube/names.js';
import { annotationOf, metadataOf, providerIDOf, specOf } from '../kube/object.js';
import { CLUSTER, type Find, finderOf, GROUP, LEAF, MACHINE, MACHINE_SET, type Member } from './members.js';

/** The labels by which a Machine or MachineSet names what it is part of. */
const PART_OF: readonly (readonly [kind: string, label: string])[] = [
  ['MachineSet', 'cluster.x-k8s.io/set-name'],
  ['MachineDeployment', 'cluster.x-k8s.io/deployment-name'],
  ['MachinePool', Label.PoolName],
];

export function isPool({ kind, level }: Member): boolean {
  return kind === 'MachinePool' && level === GROUP;
}

function isSteppedOver({ level, parent }: Member): boolean {
  return level === MACHINE_SET && parent?.kind === 'MachineDeployment';
}

function adopt(parent: Member | undefined, child: Member | undefined): void {
  if (!parent || !child || child.parent || child.level <= parent.level) return;
  child.parent = isSteppedOver(parent) ? parent.parent : parent;
  if (!isSteppedOver(child)) child.parent?.children.push(child);
}

/** A Cluster, a pool and a Machine name their parts. */
function adoptReferenced(parent: Member, find: Find): void {
  const spec = isPool(parent) ? machineSpecOf(parent.object) : specOf(parent.object);
  const controlPlane = find(parent.namespace, spec.controlPlaneRef);
  // Whatever its kind is called, a control plane can have Machines.
  if (controlPlane?.level === LEAF) controlPlane.level = GROUP;
  adopt(parent, find(parent.namespace, spec.infrastructureRef));
  adopt(parent, controlPlane);
  adopt(parent, find(parent.namespace, fieldsOf(spec.bootstrap).configRef));
}

function labelsOf({ object }: Member): Readonly<Record<string, unknown>> {
  return fieldsOf(metadataOf(object).labels);
}

function clusterNameOf(member: Member): unknown {
  return specOf(member.object).clusterName ?? labelsOf(member)[Label.ClusterName];
}

/** Looks for a parent among a member's owners, then its labels, and last takes its Cluster. */
function findParent(member: Member, find: Find): void {
  const { object, namespace, kind, level } = member;
  const cluster = (): Member | undefined => find(namespace, { kind: 'Cluster', name: clusterNameOf(member) });
  if (kind === 'MachineHealthCheck') adopt(cluster(), member);
  const owners = itemsOf(metadataOf(object).ownerReferences).flatMap((owner) => find(namespace, owner) ?? []);
  // The nearest owner comes first. A Cluster waits, since a label may name a nearer parent.
  for (const owner of owners.sort((a, b) => b.level - a.level)) {
    if (owner.level !== CLUSTER || level === LEAF) adopt(owner, member);
  }
  if (member.parent || level === LEAF) return;
  const labels = labelsOf(member);
  for (const [kind, label] of PART_OF) adopt(find(namespace, { kind, name: labels[label] }), member);
  if (Label.ControlPlane in labels) adopt(find(namespace, specOf(cluster()?.object).controlPlaneRef), member);
  adopt(cluster(), member);
  for (const owner of owners) adopt(owner, member);
}

/** Names and provider IDs can repeat between clusters, and a Node's annotations say which cluster it is in. */
export function mayBeInClusterOf(node: Member, owner: Member): boolean {
  const agrees = (key: string, value: unknown): boolean =>
    !value || (annotationOf(node.object, key) ?? value) === value;
  return agrees(Annotation.ClusterNamespace, owner.namespace) && agrees(Annotation.ClusterName, clusterNameOf(owner));
}

/** Nodes have no namespace and no owner. Machines claim theirs first, and pools get what is left. */
function adoptNodes(members: readonly Member[], nodes: readonly Member[], find: Find): void {
  const byID = groupBy(nodes, ({ object }) => providerIDOf(object));
  const claim = (owner: Member, ids: Iterable<string>, references: readonly unknown[]): void => {
    for (const id of ids) for (const node of byID.get(id) ?? []) if (mayBeInClusterOf(node, owner)) adopt(owner, node);
    for (const reference of references) {
      const node = find('', { kind: 'Node', name: fieldsOf(reference).name });
      if (node && !node.parent && mayBeInClusterOf(node, owner)) adopt(owner, node);
    }
  };
  const machines = members.filter(({ level }) => level === MACHINE);
  for (const machine of machines) claim(machine, [providerIDOf(machine.object) ?? ''], []);
  // A name is weaker evidence than an ID, so it counts only for the Machines that have no Node by now.
  for (const machine of machines) {
    if (machine.children.at(-1)?.kind !== 'Node') claim(machine, [], [machine.subject.status.nodeRef]);
  }
  for (const pool of members.filter(isPool)) {
    const ids = [pool, ...pool.children].flatMap(({ object }) => [...providerIDsOf(object)]);
    claim(pool, ids.sort(), itemsOf(pool.subject.status.nodeRefs));
  }
}

export function linkMembers(members: readonly Member[], nodes: readonly Member[]): void {
  const find = finderOf(members);
  for (const member of members) if (member.level < LEAF && member.subject.traits) adoptReferenced(member, find);
  for (const member of members) if (!member.parent && member.kind !== 'Node') findParent(member, find);
  adoptNodes(members, nodes, find);
}
