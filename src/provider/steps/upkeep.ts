// What both planners write for a pool that is neither paused nor being deleted, around what they have decided.
import type { Write } from '../../patch/write.js';
import { updateWrites } from '../../patch/write-builders.js';
import { POOL } from '../facts/context.js';
import { type InFlight, withInFlight } from '../facts/in-flight.js';
import type { Member } from '../facts/members.js';
import { poolLabelsOf } from '../facts/pool-owner.js';
import type { CloudInstance } from '../observed.js';
import { POLL_SECONDS } from '../plan.js';
import type { Pass, Writes } from './begin.js';
import type { Decision } from './decide.js';
import { deleteOnce, isReleased, upkeepWrites, vanishedWrites } from './infra-machines.js';
import { followGoneInstances } from './leftover-nodes.js';
import { wasProvisioned, withCapacity, withCount, withProviderIDs, withProvisioned, withReady } from './publish.js';
import { byName, byTargetName } from './write-order.js';

function poolWritesOf({ context, inventory, paused }: Pass, { inFlight, desired, ready }: Decision): Write[] {
  const { byID } = inventory.members;
  let pool = withInFlight(context.pool, inFlight);
  pool = withProviderIDs(pool, byID.keys());
  pool = withCapacity(context, withCount(context, pool, byID.size));
  // Cluster API lifts no Node's taint before this, so it must not wait for the last instance.
  if (byID.size > 0 || desired === 0 || wasProvisioned(pool)) pool = withProvisioned(pool);
  return updateWrites(context.pool, withReady(context, pool, paused, ready), POOL);
}

/** These need no record: each follows from what exists. */
function infraMachineWritesOf({ context, inventory }: Pass): Write[] {
  const { machineKind } = context;
  const labels = poolLabelsOf(context);
  if (!machineKind || !labels || inventory.areMachinesUnreadable) return [];
  const { byName: listed, vanished } = inventory.members;
  return [
    ...byTargetName([...vanished.values()].flatMap((objects) => vanishedWrites(context, objects))),
    ...byTargetName([...listed.values()].flatMap((member) => upkeepWrites(context, machineKind, labels, member))),
  ];
}

function chosenMembers<Instance extends CloudInstance>(
  { inventory }: Pass<Instance>,
  { removing }: InFlight,
): Member<Instance>[] {
  return [...removing].flatMap((name): Member<Instance> | [] => inventory.members.byName.get(name) ?? []);
}

/** The instances to terminate: those that have been drained, or in a pool without Machines, chosen. */
export function doomedOf<Instance extends CloudInstance>(pass: Pass<Instance>, inFlight: InFlight): Instance[] {
  const { context, inventory } = pass;
  const doomed = context.machineKind
    ? [...inventory.members.byName.values()].filter(isReleased)
    : chosenMembers(pass, inFlight);
  return byName(doomed.map(({ instance }) => instance).filter(({ isTerminating }) => !isTerminating));
}

function requeueOf({ context, inventory }: Pass, { wakeAt }: Decision, awaitsCloud: boolean): number | undefined {
  const polls = awaitsCloud || [...inventory.members.byName.values()].some(({ instance }) => instance.isTerminating);
  const seconds = Math.min(polls ? POLL_SECONDS : Infinity, Math.ceil((wakeAt - context.now) / 1000));
  return Number.isFinite(seconds) ? seconds : undefined;
}

export function planUpkeep(pass: Pass, decision: Decision, awaitsCloud: boolean): Writes {
  const { writes: nodeWrites, gone } = followGoneInstances(pass.context, pass.inventory);
  return {
    // The record comes after the writes that a stale cache often fails, so that a step it names is rarely skipped.
    writes: [
      ...infraMachineWritesOf(pass),
      ...nodeWrites,
      ...poolWritesOf(pass, { ...decision, inFlight: { ...decision.inFlight, gone } }),
      ...chosenMembers(pass, decision.inFlight).flatMap(({ machine }) => deleteOnce(machine)),
      ...decision.ownerWrites,
    ],
    requeueAfterSeconds: requeueOf(pass, decision, awaitsCloud),
  };
}
