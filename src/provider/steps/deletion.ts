// What both planners do for a pool that is being deleted: its instances, then its Nodes, then its finalizer.
import { getCondition, type ObservedCondition } from '../../conditions/read.js';
import { verdict } from '../../conditions/verdicts.js';
import { providerIDsOf } from '../../contract/read.js';
import { templateSpecOf } from '../../instances/read.js';
import { counted } from '../../json/text.js';
import { millisOf } from '../../json/time.js';
import { removeFinalizer } from '../../kube/finalizers.js';
import { MAX_INSTANCES } from '../../kube/limits.js';
import type { ObjectLike } from '../../kube/object.js';
import { objectWrites, updateWrites } from '../../patch/write-builders.js';
import { deletionMillisOf, requireCount } from '../checked.js';
import { type Context, POOL } from '../facts/context.js';
import { type InFlight, isRecent, recordedNow, withInFlight } from '../facts/in-flight.js';
import type { Member } from '../facts/members.js';
import { MACHINE_SPEC_PATH } from '../facts/template.js';
import type { CloudInstance } from '../observed.js';
import { POLL_SECONDS } from '../plan.js';
import type { Pass, Writes } from './begin.js';
import { adoptionWrites, deleteOnce, isReleased, vanishedWrites } from './infra-machines.js';
import { idsToKeep, isListInherited, nodesOfDeletedPool } from './leftover-nodes.js';
import { unreadable, withCount, withProviderIDs, withReady } from './publish.js';
import { byName, byTargetName } from './write-order.js';

/** What admission gives a MachinePool that names no timeout. */
const DEFAULT_NODE_DELETION_SECONDS = 10;

/** Whether to keep trying for Nodes that cannot be read. They go with their Cluster anyway. */
function waitsForNodes({ pool, cluster, owner, now }: Context): boolean {
  if (!cluster || deletionMillisOf(cluster, 'cluster') !== undefined) return false;
  const given = templateSpecOf(owner).deletion?.nodeDeletionTimeoutSeconds;
  const path = `${MACHINE_SPEC_PATH}.deletion.nodeDeletionTimeoutSeconds`;
  const timeout = requireCount(given ?? DEFAULT_NODE_DELETION_SECONDS, path);
  // Counted from the pool's deletion, the timeout would be over before the last instance is gone.
  const ready = getCondition(pool, 'Ready');
  const waitingSince =
    (ready?.message === unreadable('The Nodes').message && millisOf(ready.lastTransitionTime)) || now;
  // A wrong clock can have dated the wait next year, and that must not make it last until then.
  return timeout === 0 || Math.abs(now - waitingSince) < timeout * 1000;
}

export function waitingToGo(what: string): ObservedCondition {
  return verdict('Ready', 'False', 'Deleting', `Waiting for ${what} to go`);
}

/** The Ready condition that says what the pool's deletion waits for, or `undefined` if the finalizer can go. */
function obstacleOf({ context, inventory }: Pass, lastOfCloud?: ObservedCondition): ObservedCondition | undefined {
  const { members, inFlight, nodes, areMachinesUnreadable } = inventory;
  if (areMachinesUnreadable) return unreadable('The Machines or InfraMachines');
  const instances = members.byName.size + inFlight.launching.length;
  if (instances) return waitingToGo(counted(instances, 'instance'));
  if (members.vanished.size) return waitingToGo(counted(members.vanished.size, 'Machine'));
  const mayHaveNodes = providerIDsOf(context.pool).size + providerIDsOf(context.owner).size + inFlight.gone.length > 0;
  return lastOfCloud ?? (!nodes && mayHaveNodes && waitsForNodes(context) ? unreadable('The Nodes') : undefined);
}

/** No Machine or InfraMachine is made any more, but one that was just made may not be in the cache yet. */
export function areCachesComplete({ context, inventory }: Pass, deletedAt: number): boolean {
  return !isRecent(context, Math.min(deletedAt, inventory.inFlight.deletingSince ?? Infinity));
}

/** The instances to terminate: each one, once its Machine has been drained, or once it is known to have none. */
export function doomedByDeletion<Instance extends CloudInstance>(pass: Pass<Instance>, deletedAt: number): Instance[] {
  const { context, inventory } = pass;
  if (inventory.areMachinesUnreadable) return [];
  const isComplete = areCachesComplete(pass, deletedAt);
  const mayTerminate = (member: Member): boolean =>
    !context.machineKind || isReleased(member) || (isComplete && !member.infraMachine && !member.machine);
  const doomed = [...inventory.members.byName.values()].filter(mayTerminate).map(({ instance }) => instance);
  return byName(doomed.filter(({ isTerminating }) => !isTerminating));
}

/** The pool with the IDs of all the instances that it has had, and with the start of any wait that it has to time. */
function withRecord({ context, inventory }: Pass, inFlight: InFlight, deletedAt: number): ObjectLike {
  const now = recordedNow(context);
  const isInherited = isListInherited(context, inventory);
  const needsStart = inFlight.launching.length > 0 || inFlight.template || deletedAt > now || isInherited;
  const deletingSince = inFlight.deletingSince ?? (needsStart ? now : undefined);
  const ids = new Set([...inventory.members.byID.keys(), ...idsToKeep(context, inventory)]);
  const recorded = withInFlight(context.pool, { ...inFlight, deletingSince, gone: isInherited ? [] : inFlight.gone });
  return withProviderIDs(recorded, [...ids].slice(0, MAX_INSTANCES));
}

interface Deletion {
  deletedAt: number;
  /** With this plan's own steps. */
  inFlight: InFlight;
  /** What else the cloud has to let go of, after the instances. */
  lastOfCloud?: ObservedCondition | undefined;
}

export function planDeletion(pass: Pass, { deletedAt, inFlight, lastOfCloud }: Deletion): Writes {
  const { context, inventory, paused } = pass;
  const { pool, finalizer } = context;
  const obstacle = obstacleOf(pass, lastOfCloud);
  if (!obstacle) {
    const release = objectWrites(pool, removeFinalizer(pool, finalizer), POOL);
    return { writes: [...nodesOfDeletedPool(context, inventory), ...release] };
  }

  const { byName: listed, vanished } = inventory.members;
  const recounted = withCount(context, withRecord(pass, inFlight, deletedAt), listed.size);
  const isComplete = areCachesComplete(pass, deletedAt);
  const removals = [...listed.values()].map((one) => one.machine ?? (isComplete ? one.infraMachine : undefined));
  return {
    writes: [
      ...updateWrites(pool, withReady(context, recounted, paused, obstacle), POOL),
      ...byTargetName([...vanished.values()].flatMap((objects) => vanishedWrites(context, objects))),
      ...byTargetName([...listed.values()].flatMap((member) => adoptionWrites(context, member))),
      ...byTargetName(removals.flatMap(deleteOnce)),
    ],
    requeueAfterSeconds: POLL_SECONDS,
  };
}
