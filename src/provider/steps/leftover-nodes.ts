// The Nodes that the Go pool controller would leave behind.
import { providerIDsOf } from '../../contract/read.js';
import { fieldsOf, isText, itemsOf } from '../../json/read.js';
import { metadataOf, type ObjectLike, providerIDOf, specOf, statusOf } from '../../kube/object.js';
import type { Write } from '../../patch/write.js';
import { deleteNodeWrite } from '../../patch/write-builders.js';
import { deletionMillisOf } from '../checked.js';
import type { Context } from '../facts/context.js';
import type { Inventory } from '../facts/inventory.js';

/** They are kept in an annotation. */
const MAX_REMEMBERED_IDS = 50;

function deleteNodes(nodes: readonly ObjectLike[], isLeftover: (id: string, node: ObjectLike) => boolean): Write[] {
  return nodes.flatMap((node, index) => {
    const [id, path] = [providerIDOf(node), `nodes[${index}]`];
    if (!id || !isLeftover(id, node) || deletionMillisOf(node, path) !== undefined) return [];
    return [deleteNodeWrite(node, path)];
  });
}

/** The Go controller spares every Node that is still in a list of IDs, which is each Node of a deleted pool. */
export function nodesOfDeletedPool({ pool, owner }: Context, { nodes, inFlight }: Inventory): Write[] {
  const ids = new Set([...providerIDsOf(pool), ...providerIDsOf(owner), ...inFlight.gone]);
  return deleteNodes(nodes ?? [], (id) => ids.has(id));
}

/** The IDs that this plan takes off the pool's list, after those that earlier plans took off and still remember. */
function goneIDs({ pool }: Context, { members: { byID }, inFlight }: Inventory): Set<string> {
  const known = [...inFlight.gone, ...itemsOf(specOf(pool).providerIDList)];
  const gone = known.filter(isText).filter((id) => !byID.has(id));
  if (gone.length === 0) return new Set();
  // A cloud that spells an ID in another case has not lost the instance.
  const listed = new Set(Array.from(byID.keys(), (id) => id.toLowerCase()));
  return new Set(gone.filter((id) => !listed.has(id.toLowerCase())));
}

/**
 * A pool controller retires only the Nodes in its `nodeRefs`, and so misses one whose instance went soon after it
 * joined. Gives the deletions of those, and the IDs to remember because their Nodes may still exist.
 */
export function followGoneInstances(context: Context, inventory: Inventory): { writes: Write[]; gone: string[] } {
  const { nodes, expectsNodes } = inventory;
  const gone = goneIDs(context, inventory);
  if (gone.size === 0 || !expectsNodes) return { writes: [], gone: [] };
  if (!nodes) return { writes: [], gone: [...gone].slice(-MAX_REMEMBERED_IDS) };
  const noticed = new Set(itemsOf(statusOf(context.owner).nodeRefs).map((reference) => fieldsOf(reference).uid));
  const withNodes = new Set(nodes.map(providerIDOf));
  return {
    writes: deleteNodes(nodes, (id, node) => gone.has(id) && !noticed.has(metadataOf(node).uid)),
    gone: [...gone].filter((id) => withNodes.has(id)).slice(-MAX_REMEMBERED_IDS),
  };
}
