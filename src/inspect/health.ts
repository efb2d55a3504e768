import { getCondition as getLegacyCondition } from '../conditions/legacy/read.js';
import { pausedCondition } from '../conditions/paused.js';
import { NO_REASON, type ObservedCondition } from '../conditions/read.js';
import { readBootstrapConfig, readInfraMachinePool, readProvider } from '../contract/read.js';
import { countOf, isText } from '../json/read.js';
import { generationOf, isDeleting, kindOf, type ObjectLike, statusOf } from '../kube/object.js';
import { storedVersions } from '../replicas/stored-counters.js';
import { upToDateRule } from '../replicas/up-to-date.js';
import { replicaCounters } from './replica-counters.js';
import { ACTIVITY_TYPES, SUMMARY_TYPES, shownByType, summaryOf } from './view.js';

/** One verdict on an object, in the terms of kstatus, plus `Paused`. */
export interface Health {
  /** `Current` means that the object is as its spec asks, and that its status is not behind. */
  status: 'Current' | 'InProgress' | 'Failed' | 'Terminating' | 'Paused';
  /** Why, for people. It can have several lines. */
  message: string;
}

type Conditions = ReadonlyMap<string, ObservedCondition>;

/** The conditions, besides the summary, that must not be False or Unknown. The last two are legacy ones. */
const SETTLED_TYPES: readonly string[] = ['MachinesUpToDate', 'MachinesReady', 'ReplicasSpecUpToDate', 'Resized'];

function explain({ type, status, reason, message }: ObservedCondition): string {
  return message || `${type} is ${status}${reason === NO_REASON ? '' : `: ${reason}`}`;
}

function whyPaused(object: ObjectLike | undefined, conditions: Conditions): string | undefined {
  const candidates = [conditions.get('Paused'), pausedCondition(object, undefined)];
  const paused = candidates.find((condition) => condition?.status === 'True');
  return paused && explain(paused);
}

function whyBehind(object: ObjectLike | undefined, conditions: Conditions): string | undefined {
  const generation = generationOf(object) ?? 0;
  const seen = [statusOf(object), ...SUMMARY_TYPES.map((type) => conditions.get(type))];
  const isBehind = seen.some((part) => (countOf(part?.observedGeneration) || generation) < generation);
  return isBehind ? `Waiting for the controller to observe generation ${generation}` : undefined;
}

function whyFailed(object: ObjectLike | undefined, summary: ObservedCondition | undefined): string | undefined {
  const { failureMessage, failureReason } = readProvider(object);
  const legacy = getLegacyCondition(object, 'Ready');
  // A pool that serves its replicas has not failed, but the Go controller leaves a failed pool's Ready as it was.
  if (summary?.status === 'True' && summary.type === 'Available') return undefined;
  if (failureMessage ?? failureReason) return failureMessage ?? failureReason;
  if (summary?.status !== 'True' && legacy?.status === 'False' && legacy.severity === 'Error') {
    return summary ? explain(summary) : (legacy.message ?? legacy.reason);
  }
  return statusOf(object).phase === 'Failed' ? 'The phase is Failed' : undefined;
}

function whyBusy(conditions: Conditions): string | undefined {
  const among = (types: readonly string[], holds: (status: string) => boolean): ObservedCondition | undefined =>
    types.map((type) => conditions.get(type)).find((condition) => condition && holds(condition.status));
  const cause =
    among(ACTIVITY_TYPES, (status) => status === 'True') ??
    among([...SUMMARY_TYPES, ...SETTLED_TYPES], (status) => status !== 'True') ??
    among([...ACTIVITY_TYPES, 'Paused'], (status) => status === 'Unknown');
  return cause && explain(cause);
}

/** The Go controller's pools have no condition for scaling or a rollout, so the numbers have to tell. */
function whyUnsettled(object: ObjectLike | undefined, conditions: Conditions): string | undefined {
  const { desiredReplicas: desired, replicas = 0, readyReplicas = 0, upToDateReplicas } = replicaCounters(object);
  if (desired === undefined || conditions.has('RollingOut')) return undefined;
  if (replicas !== desired)
    return `Scaling ${replicas < desired ? 'up' : 'down'} from ${replicas} to ${desired} replicas`;
  if (readyReplicas < desired) return `${readyReplicas} of ${desired} replicas are ready`;
  if ((upToDateReplicas ?? desired) < desired) return `${upToDateReplicas} of ${desired} replicas are up to date`;
  const outdatedBy = upToDateRule(object, undefined);
  return storedVersions(object)
    .map(({ version }) => outdatedBy(version, undefined))
    .find(isText);
}

function whyUnreported(object: ObjectLike | undefined, summary: ObservedCondition | undefined): string | undefined {
  const hasNothingToReport = kindOf(object).endsWith('Template');
  const isDone = readInfraMachinePool(object).provisioned || readBootstrapConfig(object).dataSecretCreated;
  const isRunning = statusOf(object).phase === 'Running';
  return summary || hasNothingToReport || isDone || isRunning ? undefined : 'Waiting for a status';
}

/**
 * One verdict and a message, for an object of either version, from its conditions of either style. A status behind
 * the generation is never `Current`, nor is a pool that is rolling out or scaling. Never throws.
 *
 * @example
 * const { status, message } = health(pool);
 */
export function health(object: ObjectLike | undefined): Health {
  const conditions = shownByType(object);
  const summary = summaryOf(conditions);
  const deleting = conditions.get('Deleting');
  const verdicts: [Health['status'], string | undefined][] = [
    ['Terminating', isDeleting(object) ? deleting?.message || 'Deletion in progress' : undefined],
    ['Paused', whyPaused(object, conditions)],
    ['InProgress', whyBehind(object, conditions)],
    ['Failed', whyFailed(object, summary)],
    ['InProgress', whyBusy(conditions) ?? whyUnreported(object, summary) ?? whyUnsettled(object, conditions)],
  ];
  for (const [status, message] of verdicts) if (message) return { status, message };
  return {
    status: 'Current',
    message: `${kindOf(object)} is ${summary?.type === 'Available' ? 'available' : 'ready'}`,
  };
}
