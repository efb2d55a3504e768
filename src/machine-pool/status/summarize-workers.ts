import { aggregateConditions } from '../../conditions/aggregate.js';
import { getCondition, type ObservedCondition } from '../../conditions/read.js';
import { activity, verdict } from '../../conditions/verdicts.js';
import { MAX_INT32 } from '../../json/limits.js';
import { requireList } from '../../json/require.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import type { VersionCount } from '../../kinds/machine-pool/common.js';
import { kindOf, type ObjectLike } from '../../kube/object.js';
import { type ReplicaCounters, storedCounters, storedVersions } from '../../replicas/stored-counters.js';
import { countVersions } from '../../replicas/version-counts.js';

/** The options of `summarizeWorkers`. */
export interface WorkersOptions {
  /** Leaves out a MachinePool that lacks a condition, as the Go controller's do. By default it counts as Unknown. */
  skipUnreported?: boolean | undefined;
}

/** A Cluster's workers, summed up. A counter that no worker reports is absent. */
export interface WorkersSummary extends ReplicaCounters {
  /** All instances, by Kubernetes version. */
  versions?: VersionCount[];
  /** WorkersAvailable, RollingOut, ScalingUp and ScalingDown, for `setConditions`. */
  conditions: ObservedCondition[];
}

function sumCounters(workers: readonly ObjectLike[]): ReplicaCounters {
  const counters = workers.map(storedCounters);
  const sum = (key: keyof ReplicaCounters): number | undefined => {
    const reported = counters.flatMap((one) => one[key] ?? []);
    return reported.length ? reported.reduce((total, count) => Math.min(total + count, MAX_INT32), 0) : undefined;
  };
  return {
    desiredReplicas: sum('desiredReplicas'),
    replicas: sum('replicas'),
    readyReplicas: sum('readyReplicas'),
    availableReplicas: sum('availableReplicas'),
    upToDateReplicas: sum('upToDateReplicas'),
  };
}

function workersAvailable(workers: readonly ObjectLike[]): ObservedCondition {
  const as = 'WorkersAvailable';
  if (workers.length === 0) return verdict(as, 'True', 'NoWorkers');
  const reasons = { issue: 'NotAvailable', unknown: 'AvailableUnknown', info: 'Available' };
  return aggregateConditions(workers, 'Available', { as, reasons });
}

function workersActivity(workers: readonly ObjectLike[], type: string): ObservedCondition {
  if (workers.length === 0) return activity(type, undefined);
  const reasons = { issue: type, unknown: `${type}Unknown`, info: `Not${type}` };
  return aggregateConditions(workers, type, { negativePolarity: true, reasons });
}

/**
 * Sums up MachinePools and MachineDeployments, in either version, for their Cluster's status.
 *
 * @example
 * const { conditions, ...counters } = summarizeWorkers([...pools, ...deployments]);
 */
export function summarizeWorkers(workers: readonly ObjectLike[], options?: WorkersOptions): WorkersSummary {
  const reporting = (type: string): readonly ObjectLike[] =>
    workers.filter((one) => !options?.skipUnreported || kindOf(one) !== 'MachinePool' || getCondition(one, type));
  return dropUndefinedInPlace({
    ...sumCounters(requireList(workers, 'workers')),
    versions: countVersions(workers.flatMap(storedVersions)),
    conditions: [
      workersAvailable(reporting('Available')),
      ...['RollingOut', 'ScalingUp', 'ScalingDown'].map((type) => workersActivity(reporting(type), type)),
    ],
  });
}
