// The pool's `nodeRefs`: its record of which Nodes are its own, and so of which to delete when their instances go.
import { isTrue } from '../../conditions/read.js';
import { compareIdentities, nodeIDOf, uidOf } from '../../instances/nodes-by-id.js';
import { asMachinePool } from '../../instances/read.js';
import { idListOf, looseID } from '../../instances/same-id.js';
import { isFields, itemsOf, textOf } from '../../json/read.js';
import { readAs, type Unchecked } from '../../json/unchecked.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import { MAX_INSTANCES } from '../../kube/limits.js';
import type { ObjectReference } from '../../kube/metadata.js';
import { nameOf, type ObjectLike } from '../../kube/object.js';
import type { NodeMatch } from './nodes.js';
import type { FollowedIDs } from './provider-ids.js';

/** A Node whose instance is gone. Delete it with its uid as a precondition: its name can be used again. */
export interface RetiredNode {
  /** The Node's name. */
  name: string;
  /** The Node's uid. */
  uid: string;
}

type NodeRef = Unchecked<ObjectReference>;

function looseIDOf(node: unknown): string {
  return looseID(nodeIDOf(node) ?? '');
}

function refTo(node: unknown): NodeRef {
  return dropUndefinedInPlace({ apiVersion: 'v1', kind: 'Node', name: textOf(nameOf(node)), uid: uidOf(node) });
}

function isRefTo(ref: unknown, node: unknown): boolean {
  const { apiVersion, kind, name, uid } = readAs<ObjectReference>(ref);
  return apiVersion === 'v1' && kind === 'Node' && name === nameOf(node) && uid === uidOf(node);
}

function identityOf(ref: NodeRef): unknown {
  return textOf(ref.uid) ?? ref.name;
}

/** The Nodes that these references name, if they still exist and have a provider ID. */
export function referredNodes(refs: readonly unknown[], nodes: readonly ObjectLike[]): ObjectLike[] {
  const uids = new Set(refs.map((ref) => textOf(readAs<ObjectReference>(ref).uid)));
  return nodes.filter((node) => uidOf(node) && uids.has(uidOf(node)) && looseIDOf(node));
}

/** These Nodes, and each dead Node that one of their instances left behind under an earlier name. Sorted by name. */
export function withDeadTwins(chosen: readonly ObjectLike[], nodes: readonly ObjectLike[]): ObjectLike[] {
  if (chosen.length === 0) return [];
  const ids = new Set(chosen.map(looseIDOf));
  const twins = nodes.filter((node) => uidOf(node) && ids.has(looseIDOf(node)) && !isTrue(node, 'Ready'));
  return [...new Set([...chosen, ...twins])].sort(compareIdentities);
}

/** The pool's `nodeRefs`, and the Nodes to delete. */
export function followNodes(
  pool: unknown,
  { ids, isComplete }: FollowedIDs,
  { claimed, free }: NodeMatch,
): { nodeRefs: readonly unknown[]; retiredNodes: RetiredNode[] } {
  const stored = itemsOf(asMachinePool(pool).status?.nodeRefs);
  if (stored.length === claimed.length && claimed.every((node, index) => isRefTo(stored[index], node))) {
    return { nodeRefs: stored, retiredNodes: [] };
  }

  const live = claimed.map(refTo);
  const liveIdentities = new Set(live.map(identityOf));
  const others: NodeRef[] = stored.filter(isFields).filter((ref) => !liveIdentities.has(identityOf(ref)));
  const withLive = (kept: readonly NodeRef[]): NodeRef[] =>
    [...live.slice(0, Math.max(MAX_INSTANCES - kept.length, 0)), ...kept].slice(0, MAX_INSTANCES);
  if (!isComplete || others.length === 0) return { nodeRefs: withLive(others), retiredNodes: [] };

  const listed = new Set(ids);
  const unlisted = referredNodes(others, free).filter((node) => !listed.has(nodeIDOf(node) ?? ''));
  const { mayInclude } = idListOf(ids);
  const gone = unlisted.filter((node) => !mayInclude(looseIDOf(node)));
  const retired = withDeadTwins(gone, free);

  // A ref is the only record that a Node is ours, so it outlives a failed delete and a respelled ID.
  const unlistedUIDs = new Set<unknown>(unlisted.map(uidOf));
  const kept = others.filter((ref) => unlistedUIDs.has(ref.uid));
  const twins = retired.filter((node) => !unlistedUIDs.has(uidOf(node)));
  return {
    nodeRefs: withLive([...kept, ...twins.map(refTo)]),
    retiredNodes: retired.map((node) => ({ name: nameOf(node), uid: uidOf(node) ?? '' })),
  };
}
