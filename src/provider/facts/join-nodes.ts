// Joins the cloud's instances with their Nodes, and settles the spelling in which each ID is published.
import { providerIDsOf } from '../../contract/read.js';
import { ownershipOf } from '../../instances/node-owner.js';
import { nodesByID } from '../../instances/nodes-by-id.js';
import { asInfraPool } from '../../instances/read.js';
import { idListOf } from '../../instances/same-id.js';
import { isAbsent } from '../../json/read.js';
import type { ObjectLike } from '../../kube/object.js';
import type { Context } from './context.js';
import type { Members } from './members.js';
import { nodeOwnerOf } from './pool-owner.js';

/** A copy or a restore has no status, and a plan replaces the list of IDs before it writes one. */
export function hasPublished({ pool }: Context): boolean {
  return !isAbsent(asInfraPool(pool).status?.replicas);
}

/**
 * Cluster API deletes each Node whose exact ID leaves the list. So when the cloud respells an ID, the pool goes on
 * publishing the spelling that the Node has. While the Nodes are unreadable, that is taken to be the one it has now.
 */
function keepSpellings(context: Context, { byID }: Members, nodeOf: ReadonlyMap<string, ObjectLike> | undefined): void {
  const strays = [...byID.values()].filter(({ node }) => !node);
  if (strays.length === 0) return;
  const isOwnInUse = (id: string): boolean =>
    hasPublished(context) ? (nodeOf?.has(id) ?? true) : ownershipOf(nodeOf?.get(id), nodeOwnerOf(context)) === 'own';
  const dropped = [...providerIDsOf(context.pool)].filter((id) => !byID.has(id) && isOwnInUse(id));
  const [before, now] = [idListOf(dropped), idListOf(strays.map(({ providerID }) => providerID))];
  for (const member of dropped.length ? strays : []) {
    const [earlier, ...rivals] = before.spellingsOf(member.providerID);
    if (!earlier || rivals.length > 0 || now.spellingsOf(earlier).length > 1) continue;
    byID.delete(member.providerID);
    byID.set(earlier, member);
    member.providerID = earlier;
    member.node = nodeOf?.get(earlier);
  }
}

/** The listing says whose an instance is, so its Node counts here whichever owner that names. */
export function joinNodes(context: Context, members: Members, nodes: readonly ObjectLike[] | undefined): void {
  const nodeOf = nodes && nodesByID(nodes);
  if (nodeOf) for (const [id, member] of members.byID) member.node = nodeOf.get(id);
  keepSpellings(context, members, nodeOf);
}
