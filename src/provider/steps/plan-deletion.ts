import { getCondition, type ObservedCondition } from '../../conditions/read.js';
import { verdict } from '../../conditions/verdicts.js';
import { providerIDsOf } from '../../contract/read.js';
import { fieldsOf } from '../../json/read.js';
import { counted } from '../../json/text.js';
import { millisOf } from '../../json/time.js';
import { machineSpecOf } from '../../kinds/machine-pool/spec.js';
import { removeFinalizer } from '../../kube/finalizers.js';
import { MAX_INSTANCES } from '../../kube/limits.js';
import type { ObjectLike } from '../../kube/object.js';
import type { Write } from '../../patch/write.js';
import { objectWrites, updateWrites } from '../../patch/write-builders.js';
import { deletionMillisOf, requireCount } from '../checked.js';
import { type Context, POOL } from '../facts/context.js';
import type { Inventory } from '../facts/inventory.js';
import type { Member } from '../facts/members.js';
import { MACHINE_SPEC_PATH } from '../facts/template.js';
import type { CloudInstance } from '../observed.js';
import { type InfraMachinePoolPlan, onlyWrites, POLL_SECONDS } from '../plan.js';
import { deleteOnce, isReleased, vanishedWrites } from './infra-machines.js';
import { nodesOfDeletedPool } from './leftover-nodes.js';
import { unreadable, withCount, withProviderIDs, withReady } from './publish.js';

/** What admission gives a MachinePool that names no timeout. */
const DEFAULT_NODE_DELETION_SECONDS = 10;

/** Whether to keep trying for Nodes that cannot be read. They go with their Cluster anyway. */
function waitsForNodes({ pool, cluster, owner, now }: Context): boolean {
  if (!cluster || deletionMillisOf(cluster, 'cluster') !== undefined) return false;
  const given = fieldsOf(machineSpecOf(owner).deletion).nodeDeletionTimeoutSeconds ?? DEFAULT_NODE_DELETION_SECONDS;
  const timeout = requireCount(given, `${MACHINE_SPEC_PATH}.deletion.nodeDeletionTimeoutSeconds`);
  // Counted from the pool's deletion, the timeout would be over before the last instance is gone.
  const ready = getCondition(pool, 'Ready');
  const waitingSince =
    (ready?.message === unreadable('The Nodes').message && millisOf(ready.lastTransitionTime)) || now;
  return timeout === 0 || now < waitingSince + timeout * 1000;
}

/** The IDs of terminated instances stay listed, since nothing else says which Nodes were the pool's. */
function withAllIDs(pool: ObjectLike, { members }: Inventory): ObjectLike {
  const ids = new Set([...members.byID.keys(), ...providerIDsOf(pool)]);
  return withProviderIDs(pool, [...ids].slice(0, MAX_INSTANCES));
}

function waitingToGo(count: number, noun: string): ObservedCondition {
  return verdict('Ready', 'False', 'Deleting', `Waiting for ${counted(count, noun)} to go`);
}

/** The Ready condition that says what the pool's deletion waits for, or `undefined` if the finalizer can go. */
function obstacleOf(context: Context, inventory: Inventory): ObservedCondition | undefined {
  const { members, inFlight, nodes, areMachinesUnreadable } = inventory;
  if (areMachinesUnreadable) return unreadable('The Machines or InfraMachines');
  const instances = members.byName.size + inFlight.launching.length;
  if (instances) return waitingToGo(instances, 'instance');
  if (members.vanished.size) return waitingToGo(members.vanished.size, 'Machine');
  const mayHaveNodes = providerIDsOf(context.pool).size + providerIDsOf(context.owner).size + inFlight.gone.length > 0;
  return !nodes && mayHaveNodes && waitsForNodes(context) ? unreadable('The Nodes') : undefined;
}

export function planDeletion<Instance extends CloudInstance>(
  context: Context,
  inventory: Inventory<Instance>,
  { deletedAt, paused }: { deletedAt: number; paused: ObservedCondition },
): InfraMachinePoolPlan<Instance> {
  const { pool, machineKind, finalizer, now, lagMillis } = context;
  const obstacle = obstacleOf(context, inventory);
  if (!obstacle) {
    const release = objectWrites(pool, removeFinalizer(pool, finalizer), POOL);
    return onlyWrites([...nodesOfDeletedPool(context, inventory), ...release]);
  }

  const { byName, vanished } = inventory.members;
  const recounted = withCount(context, withAllIDs(pool, inventory), byName.size);
  const published = withReady(context, recounted, paused, obstacle);
  const poolWrites = updateWrites(pool, published, POOL);
  if (inventory.areMachinesUnreadable) return onlyWrites(poolWrites, POLL_SECONDS);

  // No Machine or InfraMachine is made any more, but one that was just made may not be in the cache yet.
  const areCachesComplete = now >= deletedAt + lagMillis;
  const removalWrites = ({ machine, infraMachine }: Member): Write[] =>
    deleteOnce(machine ?? (areCachesComplete ? infraMachine : undefined));
  const mayTerminate = (member: Member): boolean =>
    !machineKind || isReleased(member) || (areCachesComplete && !member.infraMachine && !member.machine);

  const members = [...byName.values()];
  return {
    writes: [
      ...poolWrites,
      ...[...vanished.values()].flatMap((objects) => vanishedWrites(context, objects)),
      ...members.flatMap(removalWrites),
    ],
    launch: [],
    terminate: members.flatMap((one) => (mayTerminate(one) && !one.instance.isTerminating ? [one.instance] : [])),
    requeueAfterSeconds: POLL_SECONDS,
  };
}
