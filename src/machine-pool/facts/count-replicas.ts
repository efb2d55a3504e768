import { storedEntry } from '../../conditions/read.js';
import { countVersions } from '../../instances/version-counts.js';
import { MAX_INT32 } from '../../json/limits.js';
import { type ClockOptions, nowOf } from '../../json/time.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import type { VersionCount } from '../../kinds/machine-pool/common.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import type { ObjectLike } from '../../kube/object.js';
import type { ObservedInstances } from '../observed.js';
import { type Facts, gatherFacts } from './gather-facts.js';
import type { Instance } from './instances.js';
import { nodeAvailability } from './node-availability.js';

/** A pool's counters, under the names that its status has for them. None exceeds `replicas`. */
export interface ReplicaCounts {
  /** The provider's count, or the number of instances if that is larger. */
  replicas: number;
  /** How many instances are Ready. */
  readyReplicas: number;
  /** How many are Available: for a Node, Ready for longer than `minReadySeconds`. */
  availableReplicas: number;
  /** How many match the pool's version and revision. */
  upToDateReplicas: number;
  /** The instances by Kubernetes version, in semantic order. */
  versions?: VersionCount[];
}

export interface Tally {
  counts: ReplicaCounts;
  /** Legacy counters follow the Nodes, even in a pool with Machines. */
  legacy: { ready: number; available: number };
  /** The last moment at which the clock alone leaves all these as they are. */
  holdsUntil: number;
}

export function tally({ pool, provider, nodes, instances }: Facts, now: number): Tally | undefined {
  if (!instances) return undefined;
  const { kind, items } = instances;
  const count = (holds: (instance: Instance) => boolean): number => items.filter(holds).length;
  const nodesReady =
    kind === 'Node' ? items.map(({ ready }) => ready) : nodes?.matched.map((node) => storedEntry(node, 'Ready'));
  const ofNodes = nodeAvailability(pool, nodesReady ?? [], now);
  const ready = count(({ isReady }) => isReady);
  const available = kind === 'Node' ? ofNodes.available : items.filter(({ isAvailable }) => isAvailable).length;
  const counts = dropUndefinedInPlace({
    replicas: Math.min(Math.max(provider?.replicas ?? 0, items.length), MAX_INT32),
    readyReplicas: ready,
    availableReplicas: available,
    upToDateReplicas: count(({ outdatedBy }) => !outdatedBy),
    versions: countVersions(items),
  });
  return { counts, legacy: nodes ? ofNodes : { ready, available }, holdsUntil: ofNodes.holdsUntil };
}

/**
 * Counts a pool's instances as `reconcileMachinePool` does, and writes nothing. Gives `undefined` if the infra pool or
 * the instances could not be read.
 *
 * @example
 * countReplicas({ machinePool, infraMachinePool, nodes }, { now })?.availableReplicas;
 * @throws {ClusterApiError} If the pool is not a v1beta2 MachinePool, an argument has the wrong type, or the provider's
 * IDs are past the limits of a MachinePool.
 */
export function countReplicas(
  observed: ObservedInstances<MachinePool, ObjectLike>,
  options: ClockOptions,
): ReplicaCounts | undefined {
  return tally(gatherFacts(observed), nowOf(options))?.counts;
}
