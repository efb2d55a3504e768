// The plan for a pool that is neither paused nor being deleted, around what `resize` has decided.
import type { ObservedCondition } from '../../conditions/read.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import type { Write } from '../../patch/write.js';
import { updateWrites } from '../../patch/write-builders.js';
import { type Context, POOL } from '../facts/context.js';
import { withInFlight } from '../facts/in-flight.js';
import type { Inventory } from '../facts/inventory.js';
import { type Member, poolLabelsOf } from '../facts/members.js';
import type { CloudInstance } from '../observed.js';
import { type InfraMachinePoolPlan, POLL_SECONDS } from '../plan.js';
import { deleteOnce, isReleased, upkeepWrites, vanishedWrites } from './infra-machines.js';
import { followGoneInstances } from './leftover-nodes.js';
import { wasProvisioned, withCount, withProviderIDs, withProvisioned, withReady } from './publish.js';
import type { Resize } from './resize.js';

function poolWritesOf(context: Context, { members }: Inventory, resized: Resize, paused: ObservedCondition): Write[] {
  const replicas = members.byID.size;
  let pool = withInFlight(context.pool, resized.inFlight);
  pool = withProviderIDs(pool, members.byID.keys());
  pool = withCount(context, pool, replicas);
  // Cluster API lifts no Node's taint before this, so it must not wait for the last instance.
  if (replicas > 0 || resized.wantsNone || wasProvisioned(pool)) pool = withProvisioned(pool);
  return updateWrites(context.pool, withReady(context, pool, paused, resized.ready), POOL);
}

/** These need no record: each follows from what exists. */
function infraMachineWritesOf(context: Context, inventory: Inventory): Write[] {
  const { machineKind } = context;
  const labels = poolLabelsOf(context);
  if (!machineKind || !labels || inventory.areMachinesUnreadable) return [];
  const { byName, vanished } = inventory.members;
  return [
    ...[...vanished.values()].flatMap((objects) => vanishedWrites(context, objects)),
    ...[...byName.values()].flatMap((member) => upkeepWrites(context, machineKind, labels, member)),
  ];
}

function requeueOf({ now }: Context, { nextAvailableAt }: Resize, waitsForCloud: boolean): number | undefined {
  const seconds = Math.min(waitsForCloud ? POLL_SECONDS : Infinity, Math.ceil((nextAvailableAt - now) / 1000));
  return Number.isFinite(seconds) ? seconds : undefined;
}

export function planUpkeep<Instance extends CloudInstance>(
  context: Context,
  inventory: Inventory<Instance>,
  { resized, paused }: { resized: Resize; paused: ObservedCondition },
): InfraMachinePoolPlan<Instance> {
  const { launching, removing } = resized.inFlight;
  const { writes: nodeWrites, gone } = followGoneInstances(context, inventory);
  const { byName } = inventory.members;
  const chosen = [...removing].flatMap((name): Member<Instance> | [] => byName.get(name) ?? []);
  const members = [...byName.values()];
  const doomed = (context.machineKind ? members.filter(isReleased) : chosen).map(({ instance }) => instance);
  const waitsForCloud = launching.length + doomed.length > 0 || members.some(({ instance }) => instance.isTerminating);

  return dropUndefinedInPlace({
    // The record comes after the writes that a stale cache often fails, so that a launch it names is rarely skipped.
    writes: [
      ...infraMachineWritesOf(context, inventory),
      ...nodeWrites,
      ...poolWritesOf(context, inventory, { ...resized, inFlight: { launching, removing, gone } }, paused),
      ...chosen.flatMap(({ machine }) => deleteOnce(machine)),
      ...resized.ownerWrites,
    ],
    launch: resized.launch,
    terminate: doomed.filter(({ isTerminating }) => !isTerminating),
    requeueAfterSeconds: requeueOf(context, resized, waitsForCloud),
  });
}
