import { aggregateConditions } from '../../conditions/aggregate.js';
import { getCondition as getLegacyCondition } from '../../conditions/legacy/read.js';
import { getCondition, getConditions, type ObservedCondition } from '../../conditions/read.js';
import { activity, verdict } from '../../conditions/verdicts.js';
import { isGoPool, replicaCounters, whyScaling } from '../../instances/replica-counters.js';
import { type ReplicaCounters, storedVersions, sumCounters } from '../../instances/stored-counters.js';
import { versionRule } from '../../instances/up-to-date.js';
import { countVersions } from '../../instances/version-counts.js';
import { isEmpty } from '../../json/read.js';
import { requireList } from '../../json/require.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import type { VersionCount } from '../../kinds/machine-pool/common.js';
import { kindOf, type ObjectLike, statusOf } from '../../kube/object.js';

/** The options of `summarizeWorkers`. */
export interface WorkersOptions {
  /**
   * Leaves out a MachinePool that lacks a condition, as the Go controller's do, unless its status shows a problem. By
   * default it counts as Unknown.
   */
  skipUnreported?: boolean | undefined;
}

/** A Cluster's workers, summed up. A counter that no worker reports is absent. */
export interface WorkersSummary extends ReplicaCounters {
  /** All instances, by Kubernetes version. */
  versions?: VersionCount[];
  /** WorkersAvailable, RollingOut, ScalingUp and ScalingDown, for `setConditions`. */
  conditions: ObservedCondition[];
}

/** Why a pool of the Go controller is not available, as far as its status shows. */
function whyUnavailable(pool: ObjectLike, available: number, desired: number): string | undefined {
  const infrastructure = getLegacyCondition(pool, 'InfrastructureReady');
  if (infrastructure?.status === 'False' && infrastructure.message) return infrastructure.message;
  if (available < desired) return `${available} available replicas, at least ${desired} required`;
  return infrastructure?.status === 'False' ? 'InfrastructureReady is False' : undefined;
}

/** The bad news in a Go controller's pool, as conditions. Good news is not inferred: such a pool can hide trouble. */
function impliedConditions(pool: ObjectLike): ObservedCondition[] {
  const { desiredReplicas: desired, replicas = 0, availableReplicas, readyReplicas } = replicaCounters(pool);
  if (desired === undefined) return [];
  const unavailable = whyUnavailable(pool, availableReplicas ?? readyReplicas ?? 0, desired);
  const outdatedBy = versionRule(pool);
  const outdated = storedVersions(pool).flatMap(({ version }) => outdatedBy(version) ?? []);
  return [
    ...(unavailable ? [verdict('Available', 'False', 'NotAvailable', unavailable)] : []),
    ...[
      activity(replicas < desired ? 'ScalingUp' : 'ScalingDown', whyScaling(replicas, desired)),
      activity('RollingOut', outdated[0]),
    ].filter(({ status }) => status === 'True'),
  ];
}

/** A stand-in for a pool of the Go controller, with the conditions that its status implies. */
function withImpliedConditions(worker: ObjectLike): ObjectLike {
  if (!isGoPool(worker) || isEmpty(statusOf(worker))) return worker;
  const conditions = [...getConditions(worker), ...impliedConditions(worker)];
  return { kind: worker.kind, metadata: worker.metadata, status: { conditions } };
}

function workersAvailable(workers: readonly ObjectLike[], reporting: readonly ObjectLike[]): ObservedCondition {
  const as = 'WorkersAvailable';
  if (workers.length === 0) return verdict(as, 'True', 'NoWorkers');
  // When every pool was left out there are still workers, and one that has no status at all is not known to be fine.
  const counted = reporting.length ? reporting : workers.filter((pool) => isEmpty(statusOf(pool)));
  if (counted.length === 0) return verdict(as, 'True', 'Available');
  const reasons = { issue: 'NotAvailable', unknown: 'AvailableUnknown', info: 'Available' };
  return aggregateConditions(counted, 'Available', { as, reasons });
}

function workersActivity(workers: readonly ObjectLike[], type: string): ObservedCondition {
  if (workers.length === 0) return activity(type, undefined);
  const reasons = { issue: type, unknown: `${type}Unknown`, info: `Not${type}` };
  return aggregateConditions(workers, type, { negativePolarity: true, reasons });
}

/**
 * Sums up MachinePools and MachineDeployments, in either version, for their Cluster's status.
 *
 * @throws {ClusterApiError} If `workers` is not a list.
 * @example
 * const { conditions, ...counters } = summarizeWorkers([...pools, ...deployments]);
 */
export function summarizeWorkers(workers: readonly ObjectLike[], options?: WorkersOptions): WorkersSummary {
  const standIns = requireList(workers, 'workers').map(withImpliedConditions);
  const reporting = (type: string): readonly ObjectLike[] =>
    standIns.filter((one) => !options?.skipUnreported || kindOf(one) !== 'MachinePool' || getCondition(one, type));
  return dropUndefinedInPlace({
    ...sumCounters(workers.map(replicaCounters)),
    versions: countVersions(workers.flatMap(storedVersions)),
    conditions: [
      workersAvailable(standIns, reporting('Available')),
      ...['RollingOut', 'ScalingUp', 'ScalingDown'].map((type) => workersActivity(reporting(type), type)),
    ],
  });
}
