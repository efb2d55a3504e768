// Gives each member its parent and its children.
import { providerIDsOf } from '../contract/read.js';
import { groupBy } from '../json/group-by.js';
import { type Fields, fieldsOf, itemsOf } from '../json/read.js';
import { machineSpecOf } from '../kinds/machine-pool/spec.js';
import { annotationOf, metadataOf, providerIDOf, specOf } from '../kube/object.js';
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

/** Names and provider IDs can repeat between clusters, and a Node's annotations say which cluster it is in. */
export function mayBeInClusterOf(node: Member, owner: Member): boolean {
  const agrees = (key: string, value: unknown): boolean =>
    !value || (annotationOf(node.object, key) ?? value) === value;
  return agrees(CLUSTER_NAMESPACE, owner.namespace) && agrees(CLUSTER_NAME, clusterNameOf(owner));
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

/** A Cluster, a pool and a Machine name their parts. Nodes have no owner, and are found by provider ID or by name. */
function claimParts(parent: Member, index: Index, nodesByID: ReadonlyMap<unknown, readonly Member[]>): void {
  const { object, namespace, status } = parent;
  const spec = isPool(parent) ? machineSpecOf(object) : specOf(object);
  const infra = referenced(index, namespace, spec.infrastructureRef);
  claim(parent, infra, AS_INFRASTRUCTURE);
  claim(parent, referenced(index, namespace, fieldsOf(spec.bootstrap).configRef), AS_BOOTSTRAP);

  const claimNodes = (nodes: readonly Member[] | undefined, link: number): void => {
    for (const node of nodes ?? []) if (mayBeInClusterOf(node, parent)) claim(parent, node, link);
  };
  const nodesNamedBy = (reference: unknown): readonly Member[] => named(index, '', 'Node', fieldsOf(reference).name);
  if (isPool(parent)) {
    for (const id of [...providerIDsOf(object), ...providerIDsOf(infra?.object)])
      claimNodes(nodesByID.get(id), AS_NODE_OF_POOL);
    for (const reference of itemsOf(status.nodeRefs)) claimNodes(nodesNamedBy(reference), AS_NODE_OF_POOL);
  } else if (parent.level === MACHINE) {
    const byID = nodesByID.get(providerIDOf(object) ?? '');
    if (byID) claimNodes(byID, AS_NODE_BY_ID);
    else claimNodes(nodesNamedBy(status.nodeRef), AS_NODE_BY_NAME);
  }
}

function isSteppedOver({ level, parent }: Member): boolean {
  return level === MACHINE_SET && parent?.kind === 'MachineDeployment';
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
    else if (!isSteppedOver(member)) (isSteppedOver(parent) ? parent.parent : parent)?.children.push(member);
  }
  return roots;
}
