// Gives each member its parent and its children.
import { providerIDsOf } from '../contract/read.js';
import { groupBy } from '../json/group-by.js';
import { type Fields, fieldsOf, itemsOf } from '../json/read.js';
import { machineSpecOf } from '../kinds/machine-pool/spec.js';
import { annotationOf, metadataOf, providerIDOf, specOf } from '../kube/object.js';
import { isWorse } from './health.js';
import { CLUSTER_NAME, CLUSTER_NAMESPACE, CONTROL_PLANE, DEPLOYMENT_NAME, POOL_NAME } from './keys.js';
import {
  CLUSTER,
  compareMembers,
  GROUP,
  type Index,
  LEAF,
  MACHINE,
  MACHINE_SET,
  type Member,
  named,
  referenced,
} from './members.js';

// The ways to be linked, the strongest first.
export const AS_INFRASTRUCTURE = 1;
const AS_CONTROL_PLANE = 2;
const AS_BOOTSTRAP = 3;
const AS_PART = 4;
const AS_NODE_BY_ID = 5;
const AS_NODE_BY_NAME = 6;
const AS_NODE_OF_POOL = 7;

export function isPool({ kind, level }: Member): boolean {
  return kind === 'MachinePool' && level === GROUP;
}

/** Of two claims on a child, the stronger holds, and the parents' names break a tie. So the input's order never counts. */
function claim(parent: Member | undefined, child: Member | undefined, link: number): void {
  if (!parent || !child || child.level <= parent.level) return;
  if (child.parent && (link - child.link || compareMembers(parent, child.parent)) >= 0) return;
  child.parent = parent;
  child.link = link;
}

function labelsOf({ object }: Member): Fields {
  return fieldsOf(metadataOf(object).labels);
}

function clusterNameOf(member: Member): unknown {
  return specOf(member.object).clusterName ?? labelsOf(member)[CLUSTER_NAME];
}

function agrees({ object }: Member, annotation: string, value: unknown): boolean {
  return !value || (annotationOf(object, annotation) ?? value) === value;
}

/** Names and provider IDs can repeat between clusters, and a Node's annotations say which cluster it is in. */
export function mayBeInClusterOf(node: Member, owner: Member): boolean {
  return agrees(node, CLUSTER_NAMESPACE, owner.namespace) && agrees(node, CLUSTER_NAME, clusterNameOf(owner));
}

/** The nearest of its owners; or else what its labels name; or else its Cluster. */
function containerOf(member: Member, index: Index): Member | undefined {
  const { object, namespace, kind, level } = member;
  let owner: Member | undefined;
  for (const reference of itemsOf(metadataOf(object).ownerReferences)) {
    const next = referenced(index, namespace, reference);
    if (next && next.level < level && next.level > (owner?.level ?? -1)) owner = next;
  }
  if (level === LEAF ? kind !== 'MachineHealthCheck' : owner && owner.level !== CLUSTER) return owner;

  const cluster = named(index, namespace, 'Cluster', clusterNameOf(member)).find((one) => one.level === CLUSTER);
  const labels = labelsOf(member);
  const candidates = [
    ...named(index, namespace, 'MachineDeployment', labels[DEPLOYMENT_NAME]),
    ...named(index, namespace, 'MachinePool', labels[POOL_NAME]),
    CONTROL_PLANE in labels ? referenced(index, namespace, specOf(cluster?.object).controlPlaneRef) : undefined,
    cluster,
    owner,
  ];
  return candidates.find((one) => one && one.level < level);
}

function claimNodes(parent: Member, nodes: readonly Member[] | undefined, link: number): void {
  for (const node of nodes ?? []) if (mayBeInClusterOf(node, parent)) claim(parent, node, link);
}

function nodesNamedBy(reference: unknown, index: Index): readonly Member[] {
  return named(index, '', 'Node', fieldsOf(reference).name);
}

/** A Cluster, a pool and a Machine name their parts. Nodes have no owner, and are found by provider ID or by name. */
function claimParts(parent: Member, index: Index, nodesByID: ReadonlyMap<unknown, readonly Member[]>): void {
  const { object, namespace, status } = parent;
  const spec = isPool(parent) ? machineSpecOf(object) : specOf(object);
  const infra = referenced(index, namespace, spec.infrastructureRef);
  claim(parent, infra, AS_INFRASTRUCTURE);
  claim(parent, referenced(index, namespace, fieldsOf(spec.bootstrap).configRef), AS_BOOTSTRAP);

  if (isPool(parent)) {
    for (const id of [...providerIDsOf(object), ...providerIDsOf(infra?.object)])
      claimNodes(parent, nodesByID.get(id), AS_NODE_OF_POOL);
    for (const reference of itemsOf(status.nodeRefs))
      claimNodes(parent, nodesNamedBy(reference, index), AS_NODE_OF_POOL);
  } else if (parent.level === MACHINE) {
    const byID = nodesByID.get(providerIDOf(object) ?? '');
    if (byID) claimNodes(parent, byID, AS_NODE_BY_ID);
    else claimNodes(parent, nodesNamedBy(status.nodeRef, index), AS_NODE_BY_NAME);
  }
}

/** A deployment's Machines go right below it. */
function isSteppedOver({ level, parent }: Member): boolean {
  return level === MACHINE_SET && parent?.kind === 'MachineDeployment';
}

/** A deployment does not always report its set's failure or pause. An emptied set has no progress to wait for. */
function hasNewsFor(deployment: Member, { health: { status }, counters }: Member): boolean {
  return isWorse(status, deployment.health.status) && (status !== 'InProgress' || Boolean(counters.desiredReplicas));
}

/** Links the members, and returns those that have no parent. */
export function linkMembers(members: readonly Member[], index: Index, nodes: readonly Member[]): Member[] {
  for (const cluster of members.filter(({ level }) => level === CLUSTER)) {
    const controlPlane = referenced(index, cluster.namespace, specOf(cluster.object).controlPlaneRef);
    // Whatever its kind is called, a control plane can have Machines.
    if (controlPlane?.level === LEAF) controlPlane.level = GROUP;
    claim(cluster, controlPlane, AS_CONTROL_PLANE);
  }
  const nodesByID = groupBy(nodes, ({ object }) => providerIDOf(object));
  for (const member of members) if (member.level < LEAF && member.traits) claimParts(member, index, nodesByID);
  for (const member of members) if (!member.parent) claim(containerOf(member, index), member, AS_PART);
  const roots: Member[] = [];
  for (const member of members) {
    const { parent } = member;
    if (!parent) roots.push(member);
    else if (isSteppedOver(parent)) parent.parent?.children.push(member);
    else if (!isSteppedOver(member) || hasNewsFor(parent, member)) parent.children.push(member);
  }
  return roots;
}
