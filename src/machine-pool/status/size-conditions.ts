// The conditions that compare what a pool has with what it wants.
import { summaryEntry } from '../../conditions/entry.js';
import type { ObservedCondition } from '../../conditions/read.js';
import { activity, internalError, verdict } from '../../conditions/verdicts.js';
import { counted } from '../../json/text.js';
import { millisOf } from '../../json/time.js';
import { desiredReplicasOf } from '../../kinds/machine-pool/spec.js';
import { isDeleting, metadataOf, type ObjectLike } from '../../kube/object.js';
import type { ReplicaCounts } from '../facts/count-replicas.js';
import type { Facts } from '../facts/gather-facts.js';
import { type Instances, machinesAmong } from '../facts/instances.js';
import { infraKindOf } from './dependencies.js';
import { machinesAre } from './instance-conditions.js';

const SLOW_DELETION = 15 * 60 * 1000;

export interface SlowDeletions {
  /** What to add to a message. Empty if no deletion is slow. */
  line: string;
  /** The last moment before one more is. */
  holdsUntil: number;
}

export function findSlowDeletions(instances: Instances | undefined, now: number): SlowDeletions {
  const slow: ObjectLike[] = [];
  let holdsUntil = Number.POSITIVE_INFINITY;
  const machines = instances?.kind === 'Machine' ? instances.items.filter(({ isDeleting }) => isDeleting) : [];
  for (const { object: machine } of machines) {
    const limit = (millisOf(metadataOf(machine).deletionTimestamp) ?? Number.POSITIVE_INFINITY) + SLOW_DELETION;
    if (limit < now) slow.push(machine);
    else holdsUntil = Math.min(holdsUntil, limit);
  }
  return { line: slow.length ? `\n* ${machinesAre(slow)} in deletion since more than 15m` : '', holdsUntil };
}

function waitingForReplicas(type: string): ObservedCondition {
  return verdict(type, 'Unknown', 'WaitingForReplicasSet', 'Waiting for spec.replicas set');
}

export function available(
  pool: unknown,
  infrastructure: ObservedCondition,
  counts: ReplicaCounts | undefined,
): ObservedCondition {
  const type = 'Available';
  const desired = desiredReplicasOf(pool);
  if (desired === undefined) return waitingForReplicas(type);
  const { status } = infrastructure;
  if (status !== 'True') {
    return verdict(
      type,
      status,
      status === 'False' ? 'NotAvailable' : 'AvailableUnknown',
      summaryEntry(infrastructure),
    );
  }
  if (!counts) return internalError(type);
  if (counts.availableReplicas >= desired) return verdict(type, 'True', 'Available');
  const shortfall = `${counts.availableReplicas} available replicas, at least ${desired} required`;
  return verdict(type, 'False', 'NotAvailable', isDeleting(pool) ? 'Deletion in progress' : shortfall);
}

export function scaling(
  pool: unknown,
  counts: ReplicaCounts | undefined,
  slow: SlowDeletions,
): [up: ObservedCondition, down: ObservedCondition] {
  const wanted = desiredReplicasOf(pool);
  if (wanted === undefined) return [waitingForReplicas('ScalingUp'), waitingForReplicas('ScalingDown')];
  if (!counts) return [internalError('ScalingUp'), internalError('ScalingDown')];
  const desired = isDeleting(pool) ? 0 : wanted;
  const span = `from ${counts.replicas} to ${desired} replicas`;
  return [
    activity('ScalingUp', counts.replicas < desired ? `Scaling up ${span}` : undefined),
    activity('ScalingDown', counts.replicas > desired ? `Scaling down ${span}${slow.line}` : undefined),
  ];
}

export function deleting(facts: Facts, slow: SlowDeletions, machinesFailedToLoad: boolean): ObservedCondition {
  const type = 'Deleting';
  if (!isDeleting(facts.pool)) return activity(type, undefined);
  const { length } = machinesAmong(facts.instances);
  if (length) return activity(type, `Deleting ${counted(length, 'Machine')}${slow.line}`);
  // A caller may remove its finalizer on "Deletion completed", so that is never a guess.
  const mayHaveMachines = facts.provider
    ? facts.provider.infrastructureMachineKind && !facts.instances
    : machinesFailedToLoad;
  if (facts.infra === 'unreadable' || mayHaveMachines) return internalError(type);
  return activity(type, facts.infra ? `Waiting for ${infraKindOf(facts)} to be deleted` : 'Deletion completed');
}
