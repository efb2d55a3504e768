import { aggregateConditions } from '../conditions/aggregate.js';
import type { WriteOptions } from '../conditions/layout.js';
import * as legacy from '../conditions/legacy/index.js';
import { getCondition, type ObservedCondition } from '../conditions/read.js';
import { READY_REASONS, verdict } from '../conditions/verdicts.js';
import { setConditions } from '../conditions/write.js';
import type { ObjectLike } from '../kube/object.js';

const REPLICAS_READY = 'ReplicasReady';
const WAITING = 'WaitingForReplicasReady';

export function isReady(machine: ObjectLike): boolean {
  return (getCondition(machine, 'Ready') ?? legacy.getCondition(machine, 'Ready'))?.status === 'True';
}

function replicasReady(machines: readonly ObjectLike[]): ObservedCondition {
  if (machines.length === 0) return verdict(REPLICAS_READY, 'True', 'NoReplicas');
  return aggregateConditions(machines, 'Ready', { as: REPLICAS_READY, reasons: READY_REASONS });
}

function legacyReplicasReady(machines: readonly ObjectLike[]): legacy.ConditionInput {
  const worst = legacy.aggregateConditions(machines, { as: REPLICAS_READY, sourceRef: true });
  if (worst && worst.status !== 'True') return worst;
  // The legacy aggregate passes over a machine that has not reported yet.
  const ready = machines.filter(isReady).length;
  if (ready === machines.length) return { type: REPLICAS_READY, status: 'True' };
  const message = `${ready} of ${machines.length} completed`;
  return { type: REPLICAS_READY, status: 'False', reason: WAITING, severity: 'Info', message };
}

/** Writes ReplicasReady and Ready in both styles. Ready follows ReplicasReady, but is not True before the pool is. */
export function withPoolConditions<T extends ObjectLike>(
  pool: T,
  { machines, isProvisioned }: { machines: readonly ObjectLike[]; isProvisioned: boolean },
  options: WriteOptions,
): T {
  const message = 'Waiting for the desired number of DockerMachines to be ready';
  const replicas = replicasReady(machines);
  const ready =
    replicas.status === 'True' && !isProvisioned
      ? verdict('Ready', 'False', WAITING, message)
      : { ...replicas, type: 'Ready', reason: replicas.status === 'True' ? 'Ready' : replicas.reason };

  const legacyReplicas = legacyReplicasReady(machines);
  const legacyReady: legacy.ConditionInput =
    legacyReplicas.status === 'True' && !isProvisioned
      ? { type: 'Ready', status: 'False', reason: WAITING, severity: 'Info', message }
      : { ...legacyReplicas, type: 'Ready' };

  return legacy.setConditions(setConditions(pool, [replicas, ready], options), [legacyReplicas, legacyReady], options);
}
