// The Nodes that the Go pool controller would leave behind.
import { providerIDsOf } from '../contract/read.js';
import { fieldsOf, itemsOf } from '../json/read.js';
import { metadataOf, type ObjectLike, providerIDOf, statusOf } from '../kube/object.js';
import type { Write } from '../patch/write.js';
import { deleteNodeWrite } from '../patch/write-builders.js';
import { deletionMillisOf } from './checked.js';
import type { Context } from './context.js';
import type { Inventory } from './inventory.js';

function deleteNodes(nodes: readonly ObjectLike[], isLeftover: (id: string, node: ObjectLike) => boolean): Write[] {
  return nodes.flatMap((node, index) => {
    const [id, path] = [providerIDOf(node), `nodes[${index}]`];
    if (!id || !isLeftover(id, node) || deletionMillisOf(node, path) !== undefined) return [];
    return [deleteNodeWrite(node, path)];
  });
}

/** It spares every Node that is still in a list of IDs, so all the Nodes of a deleted pool. */
export function nodesOfDeletedPool({ pool, owner }: Context, nodes: readonly ObjectLike[]): Write[] {
  const ids = new Set([...providerIDsOf(pool), ...providerIDsOf(owner)]);
  return deleteNodes(nodes, (id) => ids.has(id));
}

/**
 * It retires only the Nodes in its `nodeRefs`, and so misses one whose instance went soon after it joined. The IDs are
 * those that this plan takes off the pool's list, so this is the last chance.
 */
export function unnoticedNodes({ pool, owner }: Context, { members, nodes }: Inventory): Write[] {
  const { byID } = members;
  const gone = new Set(
    itemsOf(fieldsOf(pool.spec).providerIDList).filter((id) => typeof id === 'string' && !byID.has(id)),
  );
  if (gone.size === 0 || !nodes) return [];
  const noticed = new Set(itemsOf(statusOf(owner).nodeRefs).map((reference) => fieldsOf(reference).uid));
  // A cloud that respells an ID has not lost the instance.
  const listed = new Set(Array.from(byID.keys(), (id) => id.toLowerCase()));
  return deleteNodes(
    nodes,
    (id, node) => gone.has(id) && !listed.has(id.toLowerCase()) && !noticed.has(metadataOf(node).uid),
  );
}
