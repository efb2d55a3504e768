import { isTrue } from '../../conditions/read.js';
import { type Fields, fieldsOf, isFields, itemsOf, textOf } from '../../json/read.js';
import { compareText } from '../../json/text.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import { MAX_INSTANCES } from '../../kube/limits.js';
import { metadataOf, nameOf, type ObjectLike, providerIDOf, statusOf } from '../../kube/object.js';
import { type FollowedIDs, looseID } from './provider-ids.js';

/** A Node whose instance is gone. Delete it with its uid as a precondition: its name can be used again. */
export interface RetiredNode {
  /** The Node's name. */
  name: string;
  /** The Node's uid. */
  uid: string;
}

export interface NodeMatch {
  /** The pool's Nodes, in the order of its IDs. */
  matched: ObjectLike[];
  unmatchedIDs: string[];
  all: readonly ObjectLike[];
  /** The best Node for each ID, whether the pool lists it or not. */
  byID: ReadonlyMap<string, ObjectLike>;
}

function uidOf(node: unknown): string | undefined {
  return textOf(metadataOf(node).uid);
}

function looseIDOf(node: unknown): string {
  return looseID(providerIDOf(node) ?? '');
}

function hasScheme(id: string): boolean {
  return id.includes('://');
}

/** An instance that registers again under a new name leaves a dead Node with the same ID. */
function isBetter(node: ObjectLike, rival: ObjectLike): boolean {
  const order = Number(isTrue(rival, 'Ready')) - Number(isTrue(node, 'Ready'));
  return (order || compareText(nameOf(node), nameOf(rival))) < 0;
}

export function matchNodes(ids: readonly string[], all: readonly ObjectLike[]): NodeMatch {
  const byID = new Map<string, ObjectLike>();
  for (const node of all) {
    const id = providerIDOf(node);
    if (!id) continue;
    const rival = byID.get(id);
    if (!rival || isBetter(node, rival)) byID.set(id, node);
  }
  const matched: ObjectLike[] = [];
  const unmatchedIDs: string[] = [];
  for (const id of ids) {
    const node = byID.get(id);
    if (node) matched.push(node);
    else unmatchedIDs.push(id);
  }
  return { matched, unmatchedIDs, all, byID };
}

function refTo(node: unknown): Fields {
  return dropUndefinedInPlace({ apiVersion: 'v1', kind: 'Node', name: textOf(nameOf(node)), uid: uidOf(node) });
}

function isRefTo(ref: unknown, node: unknown): boolean {
  const { apiVersion, kind, name, uid } = fieldsOf(ref);
  return apiVersion === 'v1' && kind === 'Node' && name === nameOf(node) && uid === uidOf(node);
}

function identityOf(ref: Fields): unknown {
  return textOf(ref.uid) ?? ref.name;
}

/** The Nodes that these references name, if they still exist and have a provider ID. */
export function referredNodes(refs: readonly unknown[], all: readonly ObjectLike[]): ObjectLike[] {
  const uids = new Set(refs.map((ref) => textOf(fieldsOf(ref).uid)));
  return all.filter((node) => uidOf(node) && uids.has(uidOf(node)) && looseIDOf(node));
}

/** These Nodes, and each dead Node that one of their instances left behind under an earlier name. Sorted by name. */
export function withDeadTwins(nodes: readonly ObjectLike[], all: readonly ObjectLike[]): ObjectLike[] {
  if (nodes.length === 0) return [];
  const ids = new Set(nodes.map(looseIDOf));
  const twins = all.filter((node) => uidOf(node) && ids.has(looseIDOf(node)) && !isTrue(node, 'Ready'));
  return [...new Set([...nodes, ...twins])].sort(
    (a, b) => compareText(nameOf(a), nameOf(b)) || compareText(uidOf(a) ?? '', uidOf(b) ?? ''),
  );
}

/** The pool's `nodeRefs`, and the Nodes to delete. */
export function followNodes(
  pool: unknown,
  { ids, isComplete }: FollowedIDs,
  { matched, all }: NodeMatch,
): { nodeRefs: readonly unknown[]; retiredNodes: RetiredNode[] } {
  const stored = itemsOf(statusOf(pool).nodeRefs);
  if (stored.length === matched.length && matched.every((node, index) => isRefTo(stored[index], node))) {
    return { nodeRefs: stored, retiredNodes: [] };
  }

  const live = matched.map(refTo);
  const liveIdentities = new Set(live.map(identityOf));
  const others = stored.filter(isFields).filter((ref) => !liveIdentities.has(identityOf(ref)));
  const withLive = (kept: readonly Fields[]): Fields[] =>
    [...live.slice(0, Math.max(MAX_INSTANCES - kept.length, 0)), ...kept].slice(0, MAX_INSTANCES);
  if (!isComplete || others.length === 0) return { nodeRefs: withLive(others), retiredNodes: [] };

  const listed = new Set(ids);
  const looselyListed = new Set(ids.map(looseID));
  const unlisted = referredNodes(others, all).filter((node) => !listed.has(providerIDOf(node) ?? ''));
  const listedForms = new Set(ids.map(hasScheme));
  // An entry such as `i-123` or `pending`, where Nodes have `aws:///zone/i-123`, could stand for any of them.
  const isComparable = (id: string): boolean => !listedForms.has(!hasScheme(id));
  const gone = unlisted.filter((node) => !looselyListed.has(looseIDOf(node)) && isComparable(looseIDOf(node)));
  const retired = withDeadTwins(gone, all);

  // A ref is the only record that a Node is ours, so it outlives a failed delete and a respelled ID.
  const unlistedUIDs = new Set<unknown>(unlisted.map(uidOf));
  const kept = others.filter((ref) => unlistedUIDs.has(ref.uid));
  const twins = retired.filter((node) => !unlistedUIDs.has(uidOf(node)));
  return {
    nodeRefs: withLive([...kept, ...twins.map(refTo)]),
    retiredNodes: retired.map((node) => ({ name: nameOf(node), uid: uidOf(node) ?? '' })),
  };
}
