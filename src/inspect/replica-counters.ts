import { countOf } from '../json/read.js';
import { dropUndefinedInPlace } from '../json/update.js';
import { deprecatedStatusOf, type ObjectLike, statusOf } from '../kube/object.js';
import { type ReplicaCounters, storedCounters } from '../replicas/stored-counters.js';

/**
 * An object's counters, wherever its version keeps them. The legacy counts stand in when there are no others. Never
 * throws.
 *
 * @example
 * const { readyReplicas = 0, desiredReplicas } = replicaCounters(pool);
 */
export function replicaCounters(object: ObjectLike | undefined): ReplicaCounters {
  const counters = storedCounters(object);
  const legacy = (key: string): number | undefined =>
    countOf(deprecatedStatusOf(object)[key]) ?? countOf(statusOf(object)[key]);
  return dropUndefinedInPlace({
    ...counters,
    readyReplicas: counters.readyReplicas ?? legacy('readyReplicas'),
    availableReplicas: counters.availableReplicas ?? legacy('availableReplicas'),
  });
}
