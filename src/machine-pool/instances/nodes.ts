import { isTrue } from '../../conditions/read.js';
import { type Fields, fieldsOf, isFields, itemsOf, textOf } from '../../json/read.js';
import { compareText } from '../../json/text.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import { MAX_INSTANCES } from '../../kube/limits.js';
import { metadataOf, nameOf, type ObjectLike, providerIDOf, statusOf } from '../../kube/object.js';
import type { FollowedIDs } from './provider-ids.js';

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
}

function uidOf(node: unknown): string | undefined {
  return textOf(metadataOf(node).uid);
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
  return { matched, unmatchedIDs, all };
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

function findRetired(oldRefs: readonly Fields[], ids: readonly string[], nodes: readonly ObjectLike[]): RetiredNode[] {
  const listed = new Set(ids);
  const known = new Set(oldRefs.map((ref) => ref.uid));
  return nodes
    .flatMap((node) => {
      const [uid, id] = [uidOf(node), providerIDOf(node)];
      return uid && known.has(uid) && id && !listed.has(id) ? { name: nameOf(node), uid } : [];
    })
    .sort((a, b) => compareText(a.name, b.name) || compareText(a.uid, b.uid));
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
  const retiredNodes = isComplete ? findRetired(others, ids, all) : [];
  const retiredUIDs = new Set<unknown>(retiredNodes.map(({ uid }) => uid));
  // A ref is the only record that a Node was ours, so it outlives a failed delete.
  const kept = others.filter((ref) => !isComplete || retiredUIDs.has(ref.uid));
  return { nodeRefs: [...live.slice(0, Math.max(MAX_INSTANCES - kept.length, 0)), ...kept], retiredNodes };
}
