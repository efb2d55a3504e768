import { storedEntry } from '../conditions/read.js';
import { countOf, fieldsOf, itemsOf } from '../json/read.js';
import { kindOf, type ObjectLike } from '../kube/object.js';
import {
  legacyStatusOf,
  modernStatusOf,
  type ReplicaCounters,
  storedCounters,
  sumCounters,
} from './stored-counters.js';

/** Whether this is a pool of the Go controller, which writes no Available condition. */
export function isGoPool(object: unknown): boolean {
  return kindOf(object) === 'MachinePool' && !storedEntry(object, 'Available');
}

/**
 * An object's counters, wherever its version keeps them. The legacy counts stand in when there are no others. A
 * Cluster's are those of its control plane and workers together. Never throws.
 *
 * @example
 * const { readyReplicas = 0, desiredReplicas } = replicaCounters(pool);
 */
export function replicaCounters(object: ObjectLike | undefined): ReplicaCounters {
  if (kindOf(object) === 'Cluster') {
    const { controlPlane, workers } = modernStatusOf(object);
    return sumCounters([fieldsOf(controlPlane), fieldsOf(workers)]);
  }
  const counters = storedCounters(object);
  const legacy = legacyStatusOf(object);
  // The Go controller copies the provider's count into the new counters. Only the legacy ones count Nodes.
  const hasLegacyCounts = legacy.readyReplicas || legacy.unavailableReplicas || itemsOf(legacy.conditions).length;
  const isCapped = hasLegacyCounts && isGoPool(object);
  for (const key of ['readyReplicas', 'availableReplicas'] as const) {
    const [count, legacyCount] = [counters[key], countOf(legacy[key])];
    counters[key] = count && isCapped ? Math.min(count, legacyCount ?? 0) : (count ?? legacyCount);
  }
  counters.upToDateReplicas ??= countOf(legacy.updatedReplicas);
  return sumCounters([counters]);
}

/** Why a number of replicas is not the desired one, if it is not. */
export function whyScaling(replicas: number, desired: number): string | undefined {
  if (replicas === desired) return undefined;
  return `Scaling ${replicas < desired ? 'up' : 'down'} from ${replicas} to ${desired} replicas`;
}
