import type { ObservedCondition } from '../conditions/read.js';
import type { ReplicaCounters } from '../instances/stored-counters.js';
import { annotationOf, type ObjectLike } from '../kube/object.js';
import { type Health, isWorse } from './health.js';
import { judgePool, type PoolParts } from './judge-pool.js';
import { CLUSTER_NAME } from './keys.js';
import { AS_INFRASTRUCTURE, isPool, linkMembers, mayBeInClusterOf } from './link-members.js';
import { compareMembers, gatherMembers, MACHINE, type Member } from './members.js';

/** One object of a cluster, with all that a page needs to draw it. It is plain data. */
export interface ClusterTreeNode {
  /** The object's kind. A Node from a list, which has none, gets `Node`. */
  kind: string;
  /** The object's name. */
  name: string;
  /** The object's namespace. It is empty if the object has none. */
  namespace: string;
  /** The object itself, as it was given. */
  object: ObjectLike;
  /** The verdict on this object: that of `health`, or for a pool that of `poolHealth`. */
  health: Health;
  /** The worst verdict at or below this node. From the worst: Failed, Terminating, Paused, InProgress, Current. */
  overall: Health['status'];
  /** As `replicaCounters` gives them. A pool's are counted from its Machines or Nodes, if those were given. */
  counters: ReplicaCounters;
  /** As `conditionsToShow` gives them. */
  conditions: ObservedCondition[];
  /** What belongs to this object. */
  children: ClusterTreeNode[];
}

/** Machines or Nodes that are not in the input may just not have been listed. They count as missing if their peers are there. */
function partsOf(pool: Member, allNodes: readonly Member[]): PoolParts {
  const machines = pool.children.filter(({ level }) => level === MACHINE);
  const nodes = [pool, ...machines].flatMap(({ children }) => children).filter((child) => child.kind === 'Node');
  const isPeer = (node: Member): boolean => !!annotationOf(node.object, CLUSTER_NAME) && mayBeInClusterOf(node, pool);
  return {
    infra: pool.children.find(({ link }) => link === AS_INFRASTRUCTURE),
    machines: machines.length ? machines : undefined,
    nodes: nodes.length || allNodes.some(isPeer) ? nodes : undefined,
  };
}

function compareSiblings(a: Member, b: Member): number {
  return a.link - b.link || compareMembers(a, b);
}

function followsSibling(member: Member, index: number, siblings: readonly Member[]): boolean {
  const previous = index > 0 && siblings[index - 1];
  return !previous || compareSiblings(previous, member) <= 0;
}

/** Each `sort` takes a kilobyte, and a Machine's few parts mostly come in order. */
function inOrder(siblings: Member[]): Member[] {
  return siblings.every(followsSibling) ? siblings : siblings.sort(compareSiblings);
}

function worseOf(status: Health['status'], { overall }: ClusterTreeNode): Health['status'] {
  return isWorse(overall, status) ? overall : status;
}

function treeOf(member: Member, allNodes: readonly Member[]): ClusterTreeNode {
  const { kind, name, namespace, object, conditions } = member;
  const { health, counters } = isPool(member) ? judgePool(member, partsOf(member, allNodes)) : member;
  const children = inOrder(member.children).map((child) => treeOf(child, allNodes));
  const overall = children.reduce(worseOf, health.status);
  return { kind, name, namespace, object, health, overall, counters, conditions, children };
}

/**
 * Arranges any objects, of either version, into trees: a Cluster, its control plane, deployments and pools, their
 * Machines, and so on down to the Nodes. An object whose parent is missing is a root. The result is the same for any
 * order of the input. Never throws.
 *
 * @example
 * const roots = clusterTree([cluster, ...deployments, ...machineSets, ...machines, ...nodes]);
 * const isDone = roots.length > 0 && roots.every(({ overall }) => overall === 'Current');
 */
export function clusterTree(objects: readonly unknown[]): ClusterTreeNode[] {
  const { members, index } = gatherMembers(objects);
  const nodes = members.filter(({ kind }) => kind === 'Node');
  return linkMembers(members, index, nodes)
    .sort(compareMembers)
    .map((root) => treeOf(root, nodes));
}
