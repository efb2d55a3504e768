// How many instances a pool needs and which must go, whichever way its cloud makes them.
import type { ObservedCondition } from '../../conditions/read.js';
import { verdict } from '../../conditions/verdicts.js';
import { areReplicasManaged } from '../../instances/managed-replicas.js';
import { asMachinePool } from '../../instances/read.js';
import { isAbsent } from '../../json/read.js';
import { refuse } from '../../json/require.js';
import { setIn } from '../../json/update.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { MAX_INSTANCES } from '../../kube/limits.js';
import type { Write } from '../../patch/write.js';
import { objectWrites } from '../../patch/write-builders.js';
import { deletionMillisOf, requireCount, requireFlag } from '../checked.js';
import { candidatesOf, type PoolCandidate } from '../facts/candidates.js';
import { type InFlight, namesThatFit } from '../facts/in-flight.js';
import { type InstanceTemplate, waitingFor } from '../facts/template.js';
import type { InfraMachinePoolOptions } from '../options.js';
import { nextStepOf, type RolloutPlan, replacementsOf, rolloutLimitsOf } from '../plan-rollout.js';
import type { Pass } from './begin.js';
import { findFailures, NO_FAILURES } from './failures.js';
import { wasProvisioned } from './publish.js';
import { readyOf, unknownReadyOf } from './ready.js';

/** What a pool should be, and what its planner knows of the cloud beyond the listing. */
export interface Demand {
  owner: MachinePool;
  template: InstanceTemplate;
  options: InfraMachinePoolOptions;
  /** The instances that are on their way. */
  pending: readonly PoolCandidate[];
  /** The cloud's own size, given how many instances are there or on their way. */
  cloudSize(staying: number): number | undefined;
  /** Why no instance could be made from the template now. Then none is added, and none is replaced. */
  obstacle: ObservedCondition | undefined;
  /** Whether the cloud is in the middle of a change, so that no instance may be chosen to go. */
  isChanging?: boolean;
}

export interface Decision {
  ready: ObservedCondition;
  /** How many instances the pool should have, if it can say. */
  desired: number | undefined;
  /** How many instances to add. If the pool follows the cloud, they only take the place of others. */
  add: number;
  /** How much of a group's unfilled capacity is not needed. */
  spare: number;
  /** With those that this plan chose marked as deleting. */
  candidates: readonly PoolCandidate[];
  /** With this plan's own removals. */
  inFlight: InFlight;
  /** The patch of a MachinePool whose replicas follow the cloud. */
  ownerWrites: Write[];
  /** When the clock alone will next change the decision. */
  wakeAt: number;
}

/** Neither adds nor removes, for the reason that `ready` gives. */
export function holdStill({ inventory }: Pass, ready: ObservedCondition): Decision {
  return {
    ready,
    desired: undefined,
    add: 0,
    spare: 0,
    candidates: [],
    inFlight: inventory.inFlight,
    ownerWrites: [],
    wakeAt: Number.POSITIVE_INFINITY,
  };
}

/** A new pool's size is 0 because nobody has set it yet, and must not be copied over the replicas that it starts with. */
export function followsCloud({ context, inventory }: Pass): boolean {
  return areReplicasManaged(context.owner) && (wasProvisioned(context.pool) || inventory.members.byName.size > 0);
}

export function requireSize(value: unknown, path: string): number {
  const size = requireCount(value, path);
  return size <= MAX_INSTANCES ? size : refuse('TooMany', path, `at most ${MAX_INSTANCES}`, size);
}

function replicasOf(owner: MachinePool): number | undefined {
  const replicas = asMachinePool(owner).spec?.replicas;
  return isAbsent(replicas) ? undefined : requireSize(replicas, 'machinePool.spec.replicas');
}

function countStaying(candidates: readonly PoolCandidate[]): number {
  return candidates.filter(({ isDeleting }) => !isDeleting).length;
}

function withLeaving(candidates: readonly PoolCandidate[], names: ReadonlySet<string>): readonly PoolCandidate[] {
  if (names.size === 0) return candidates;
  return candidates.map((one) => (names.has(one.name) ? { ...one, isDeleting: true } : one));
}

function stepOf(
  candidates: readonly PoolCandidate[],
  { options, obstacle }: Demand,
  { desired, isClouds }: { desired: number; isClouds: boolean },
): RolloutPlan<PoolCandidate> {
  const limits = rolloutLimitsOf(desired, options, MAX_INSTANCES);
  const rolls = requireFlag(options.rollManagedReplicas ?? true, 'rollManagedReplicas');
  if (isClouds) return { add: 0, remove: rolls && !obstacle ? replacementsOf(candidates, limits) : [] };
  return nextStepOf(candidates, obstacle ? { ...limits, maxInstances: 0, minAvailable: desired } : limits);
}

/** Brings a pool that is neither paused nor being deleted one step closer to what its MachinePool asks for. */
export function decide(pass: Pass, demand: Demand): Decision {
  const { context, inventory } = pass;
  const { owner, template, obstacle, isChanging } = demand;
  if (deletionMillisOf(owner, 'machinePool') !== undefined) {
    return holdStill(pass, verdict('Ready', 'False', 'Deleting', 'The MachinePool is being deleted'));
  }
  if (inventory.areMachinesUnreadable) return holdStill(pass, unknownReadyOf(pass, 'The Machines or InfraMachines'));

  const present = candidatesOf(context, owner, template, inventory).concat(demand.pending);
  const cloudSize = followsCloud(pass) ? demand.cloudSize(countStaying(present)) : undefined;
  const isClouds = cloudSize !== undefined;
  const desired = cloudSize ?? replicasOf(owner);
  if (desired === undefined) return holdStill(pass, waitingFor('ReplicasSet', "the MachinePool's spec.replicas"));

  const failures = obstacle || isChanging ? NO_FAILURES : findFailures(pass, present, { ...demand, desired });
  const healthy = withLeaving(present, new Set(failures.names));
  const step = stepOf(healthy, demand, { desired, isClouds });
  // Without the Nodes, a working instance cannot be told from a broken one. That is no matter if all must go.
  const isAvailabilityKnown = context.machineKind !== undefined || inventory.nodes !== undefined || desired === 0;
  const chosen = isAvailabilityKnown && !isChanging ? step.remove.filter(({ isUnfilled }) => !isUnfilled) : [];
  const names = new Set([...inventory.inFlight.removing, ...failures.names, ...chosen.map(({ name }) => name)]);
  const removing = new Set(namesThatFit(names));
  const candidates = isClouds ? withLeaving(present, removing) : healthy;

  return {
    ready: isAvailabilityKnown ? readyOf(pass, present, { desired, obstacle }) : unknownReadyOf(pass, 'The Nodes'),
    desired,
    add: isClouds && !obstacle ? Math.max(desired - countStaying(candidates), 0) : step.add,
    spare: step.remove.filter(({ isUnfilled }) => isUnfilled).length,
    candidates,
    inFlight: {
      ...inventory.inFlight,
      removing,
      joinFailures: failures.joinFailures ?? inventory.inFlight.joinFailures,
    },
    ownerWrites: isClouds ? objectWrites(owner, setIn(owner, ['spec', 'replicas'], desired), 'machinePool') : [],
    wakeAt: present.reduce(
      (soonest, { isAvailable, availableAt }) => (isAvailable ? soonest : Math.min(soonest, availableAt)),
      failures.nextTimeoutAt,
    ),
  };
}
