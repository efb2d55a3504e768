// The pool's Nodes, found by its IDs.
import { type NodeOwner, ownershipOf } from '../../instances/node-owner.js';
import { nodesByID } from '../../instances/nodes-by-id.js';
import { asMachinePool } from '../../instances/read.js';
import { textOf } from '../../json/read.js';
import type { ObjectLike } from '../../kube/object.js';

export interface NodeMatch {
  /** The Node of each ID that has one, in the order of the IDs. */
  matched: ObjectLike[];
  /** Those of them that the pool may mark as its own, and later delete. */
  claimed: ObjectLike[];
  unmatchedIDs: string[];
  /** As the caller gave them. */
  all: readonly ObjectLike[];
  /** Those that name no other owner. The pool never reads, writes or deletes any other. */
  free: readonly ObjectLike[];
  /** The best free Node for each ID, whether the pool lists it or not. */
  byID: ReadonlyMap<string, ObjectLike>;
}

export function nodeOwnerOf(pool: unknown): NodeOwner {
  const { metadata, spec } = asMachinePool(pool);
  return {
    name: textOf(metadata?.name),
    namespace: textOf(metadata?.namespace),
    clusterName: textOf(spec?.clusterName),
  };
}

export function matchNodes(
  pool: unknown,
  all: readonly ObjectLike[],
  { ids, isProvisioned }: { ids: readonly string[]; isProvisioned: boolean },
): NodeMatch {
  const owner = nodeOwnerOf(pool);
  const free = all.filter((node) => ownershipOf(node, owner) !== 'foreign');
  const byID = nodesByID(free);
  const matched: ObjectLike[] = [];
  const unmatchedIDs: string[] = [];
  for (const id of ids) {
    const node = byID.get(id);
    if (node) matched.push(node);
    else unmatchedIDs.push(id);
  }
  // Until the pool has followed its provider, its IDs came with its YAML, and may be another pool's.
  const claimed = isProvisioned ? matched : matched.filter((node) => ownershipOf(node, owner) === 'own');
  return { matched, claimed, unmatchedIDs, all, free, byID };
}
