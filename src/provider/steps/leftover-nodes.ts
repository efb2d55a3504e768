// The Nodes that the Go pool controller would leave behind. These are the only Nodes that a provider deletes.
import { providerIDsOf } from '../../contract/read.js';
import { ownershipOf } from '../../instances/node-owner.js';
import { nodeIDOf, uidOf } from '../../instances/nodes-by-id.js';
import { asMachinePool } from '../../instances/read.js';
import { idListOf } from '../../instances/same-id.js';
import { itemsIn } from '../../json/unchecked.js';
import type { ObjectLike } from '../../kube/object.js';
import type { Write } from '../../patch/write.js';
import { deleteNodeWrite } from '../../patch/write-builders.js';
import { annotationsOf, deletionMillisOf } from '../checked.js';
import type { Context } from '../facts/context.js';
import type { Inventory } from '../facts/inventory.js';
import { hasPublished } from '../facts/join-nodes.js';
import { nodeOwnerOf } from '../facts/pool-owner.js';
import { byTargetName } from './write-order.js';

/** They are kept in an annotation. */
const MAX_REMEMBERED_IDS = 50;

/** The IDs of instances that are gone. */
interface GoneIDs {
  /** Those that the pool is known to have had. */
  own: ReadonlySet<string>;
  /** Those that came with the YAML of the pool or its MachinePool, which may be a copy of another's. */
  inherited: ReadonlySet<string>;
}

/** A Node to delete, and the entry of a list that it was found by. */
interface Leftover {
  node: ObjectLike;
  path: string;
  id: string;
}

/** A deletion replaces the list in the same write in which it records its start. */
export function isListInherited(context: Context, { inFlight }: Inventory): boolean {
  return !hasPublished(context) && inFlight.deletingSince === undefined;
}

function findLeftovers(context: Context, nodes: readonly ObjectLike[], { own, inherited }: GoneIDs): Leftover[] {
  const { spellingsOf } = idListOf([...own, ...inherited]);
  const owner = nodeOwnerOf(context);
  // The pool's owner reference can name a MachinePool that has another infra pool, and the Nodes of that one.
  const anothers = idListOf(
    context.owner || context.machinePool === 'unreadable' ? [] : providerIDsOf(context.machinePool),
  );

  return nodes.flatMap((node, index): Leftover | [] => {
    const [nodeID = '', path] = [nodeIDOf(node), `nodes[${index}]`];
    const [id] = own.has(nodeID) ? [nodeID] : spellingsOf(nodeID).sort();
    if (!nodeID || !id || anothers.mayInclude(nodeID)) return [];
    annotationsOf(node, path);
    const ownership = ownershipOf(node, owner);
    // An ID that is inherited, or spelled otherwise, could be a neighbour's. Then only the Node's own mark is proof.
    const isProven = ownership === 'own' || (ownership === 'unmarked' && own.has(nodeID));
    return isProven ? { node, path, id } : [];
  });
}

function deletionsOf(leftovers: readonly Leftover[]): Write[] {
  const remaining = leftovers.filter(({ node, path }) => deletionMillisOf(node, path) === undefined);
  return byTargetName(remaining.map(({ node, path }) => deleteNodeWrite(node, path)));
}

/** The IDs that the pool lists or remembers, less those that `isGone` refuses. */
function goneIDsOf(context: Context, inventory: Inventory, isGone: (id: string) => boolean): GoneIDs {
  const ids = new Set([...inventory.inFlight.gone, ...providerIDsOf(context.pool)].filter(isGone));
  return isListInherited(context, inventory) ? { own: new Set(), inherited: ids } : { own: ids, inherited: new Set() };
}

/** The IDs to keep listed during a deletion, since nothing else says which Nodes were the pool's. */
export function idsToKeep(context: Context, inventory: Inventory): Iterable<string> {
  if (!isListInherited(context, inventory)) return providerIDsOf(context.pool);
  const ids = goneIDsOf(context, inventory, () => true);
  return findLeftovers(context, inventory.nodes ?? [], ids).map(({ id }) => id);
}

/** The Go controller spares every Node that is still in a list of IDs, which is each Node of a deleted pool. */
export function nodesOfDeletedPool(context: Context, inventory: Inventory): Write[] {
  const { own, inherited } = goneIDsOf(context, inventory, () => true);
  const owners = providerIDsOf(context.owner);
  const hasFollowed = asMachinePool(context.owner).status?.initialization?.infrastructureProvisioned === true;
  const gone = hasFollowed
    ? { own: new Set([...own, ...owners]), inherited }
    : { own, inherited: new Set([...inherited, ...owners]) };
  return deletionsOf(findLeftovers(context, inventory.nodes ?? [], gone));
}

/**
 * A pool controller retires only the Nodes in its `nodeRefs`, and so misses one whose instance went soon after it
 * joined. Gives the deletions of those, and the IDs to remember because their Nodes may still exist.
 */
export function followGoneInstances(context: Context, inventory: Inventory): { writes: Write[]; gone: string[] } {
  const { nodes, expectsNodes, members } = inventory;
  const { spellingsOf } = idListOf(members.byID.keys());
  const gone = goneIDsOf(context, inventory, (id) => !members.byID.has(id) && spellingsOf(id).length === 0);
  if (gone.own.size + gone.inherited.size === 0 || !expectsNodes) return { writes: [], gone: [] };
  if (!nodes) return { writes: [], gone: [...gone.own].slice(-MAX_REMEMBERED_IDS) };

  const leftovers = findLeftovers(context, nodes, gone);
  const noticed = new Set(itemsIn(asMachinePool(context.owner).status?.nodeRefs).map(({ uid }) => uid));
  const listing = idListOf(Array.from(members.byID.values(), ({ instance }) => instance.providerID));
  const due = leftovers.filter(({ node }) => !noticed.has(uidOf(node)) && !listing.mayInclude(nodeIDOf(node) ?? ''));
  const withNodes = new Set(leftovers.map(({ id }) => id));
  return {
    writes: deletionsOf(due),
    gone: [...gone.own, ...gone.inherited].filter((id) => withNodes.has(id)).slice(-MAX_REMEMBERED_IDS),
  };
}
