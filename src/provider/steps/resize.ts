// Brings a pool that is neither paused nor being deleted one step closer to what its MachinePool asks for.
import type { ObservedCondition } from '../../conditions/read.js';
import { verdict } from '../../conditions/verdicts.js';
import { isAbsent } from '../../json/read.js';
import { refuse } from '../../json/require.js';
import { counted, nameList } from '../../json/text.js';
import { setIn } from '../../json/update.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { MAX_INSTANCES } from '../../kube/limits.js';
import { Annotation } from '../../kube/names.js';
import { specOf } from '../../kube/object.js';
import type { Write } from '../../patch/write.js';
import { objectWrites } from '../../patch/write-builders.js';
import { annotationsOf, deletionMillisOf, requireCount } from '../checked.js';
import { candidatesOf, type PoolCandidate } from '../facts/candidates.js';
import type { Context } from '../facts/context.js';
import type { InFlight } from '../facts/in-flight.js';
import type { Inventory } from '../facts/inventory.js';
import { type InstanceTemplate, waitingFor } from '../facts/template.js';
import { nextStepOf, type RolloutOptions, rolloutLimitsOf } from '../plan-rollout.js';
import { type Launch, launchOf, nextLaunches } from './launches.js';
import { unreadable } from './publish.js';

/** The record of removals has to fit in an annotation, beside the launches and other people's annotations. */
const MAX_REMOVAL_CHARACTERS = 80_000;

export interface Resize {
  ready: ObservedCondition;
  /** Whether the pool is meant to have no instances. */
  wantsNone: boolean;
  /** With this plan's own launches and removals. */
  inFlight: InFlight;
  launch: Launch[];
  /** The patch of a MachinePool whose replicas follow the cloud. */
  ownerWrites: Write[];
  /** When the next instance will have been ready for long enough. */
  nextAvailableAt: number;
}

/** Neither adds nor removes, for the reason that `ready` gives. */
export function holdStill({ inFlight }: Inventory, ready: ObservedCondition): Resize {
  return { ready, wantsNone: false, inFlight, launch: [], ownerWrites: [], nextAvailableAt: Number.POSITIVE_INFINITY };
}

function readyOf(desired: number, candidates: readonly PoolCandidate[], inventory: Inventory): ObservedCondition {
  const live = candidates.filter(({ isDeleting }) => !isDeleting);
  const awaited = live.filter(({ isAvailable }) => !isAvailable).map(({ name }) => name);
  const available = live.length - awaited.length;
  // A rollout to a bad image leaves the pool ready, and only this line shows why it has stopped.
  const waiting = awaited.length ? `Waiting for ${nameList('instance', awaited.sort())}` : '';
  const { inFlight, launchError } = inventory;
  const failure = launchError && inFlight.launching.length ? `The last launch failed: ${launchError}` : '';
  const details = [waiting, failure].filter(Boolean);
  if (available >= desired) return verdict('Ready', 'True', 'Ready', details.join('. '));
  const count = `${available} of ${counted(desired, 'instance')} available`;
  return verdict('Ready', 'False', 'WaitingForReplicasReady', [count, ...details].join('. '));
}

function withRemovals(removing: ReadonlySet<string>, chosen: readonly PoolCandidate[]): Set<string> {
  const all = new Set(removing);
  let characters = JSON.stringify([...removing]).length;
  for (const { name } of chosen) {
    characters += JSON.stringify(name).length + 1;
    if (characters > MAX_REMOVAL_CHARACTERS) break;
    all.add(name);
  }
  return all;
}

function requireReplicas(replicas: unknown): number {
  const path = 'machinePool.spec.replicas';
  const desired = requireCount(replicas, path);
  return desired <= MAX_INSTANCES ? desired : refuse('TooMany', path, `at most ${MAX_INSTANCES}`, desired);
}

function isManagedElsewhere(owner: MachinePool): boolean {
  const manager = annotationsOf(owner, 'machinePool')[Annotation.ReplicasManagedBy];
  return manager !== undefined && manager !== 'false';
}

export function resize(
  context: Context,
  inventory: Inventory,
  { owner, template, options }: { owner: MachinePool; template: InstanceTemplate; options: RolloutOptions },
): Resize {
  if (deletionMillisOf(owner, 'machinePool') !== undefined) {
    return holdStill(inventory, verdict('Ready', 'False', 'Deleting', 'The MachinePool is being deleted'));
  }
  if (inventory.areMachinesUnreadable) return holdStill(inventory, unreadable('The Machines or InfraMachines'));

  const candidates = candidatesOf(context, owner, template, inventory);
  const isAvailabilityKnown = context.machineKind !== undefined || inventory.nodes !== undefined;
  const readyFor = (desired: number): ObservedCondition =>
    isAvailabilityKnown || desired === 0 ? readyOf(desired, candidates, inventory) : unreadable('The Nodes');
  const report = (desired: number): Resize => ({
    ...holdStill(inventory, readyFor(desired)),
    wantsNone: desired === 0,
    nextAvailableAt: candidates.reduce(
      (soonest, { isAvailable, availableAt }) => (isAvailable ? soonest : Math.min(soonest, availableAt)),
      Number.POSITIVE_INFINITY,
    ),
  });

  if (isManagedElsewhere(owner)) {
    const size = candidates.filter(({ isDeleting }) => !isDeleting).length;
    return {
      ...report(size),
      ownerWrites: objectWrites(owner, setIn(owner, ['spec', 'replicas'], size), 'machinePool'),
    };
  }
  const { replicas } = specOf(owner);
  if (isAbsent(replicas)) return holdStill(inventory, waitingFor('ReplicasSet', "the MachinePool's spec.replicas"));

  const desired = requireReplicas(replicas);
  const { add, remove } = nextStepOf(candidates, rolloutLimitsOf(desired, options, MAX_INSTANCES));
  const launching = nextLaunches(context, template, { count: add, candidates, overdue: inventory.overdue });
  // Without the Nodes, a working instance cannot be told from a broken one. That is no matter if all must go.
  const removals = isAvailabilityKnown || desired === 0 ? remove : [];
  return {
    ...report(desired),
    launch: launching.map((pending) => launchOf(context, template, pending)),
    inFlight: {
      ...inventory.inFlight,
      launching: inventory.inFlight.launching.concat(launching),
      removing: withRemovals(inventory.inFlight.removing, removals),
    },
  };
}
