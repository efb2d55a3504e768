// What an object's flags, counters and phase say is still to do. Many controllers have no condition for that.
import { countOf, isEmpty, isText } from '../json/read.js';
import { initializationOf, specOf } from '../kube/object.js';
import { isGoPool, replicaCounters, whyScaling } from '../replicas/replica-counters.js';
import { legacyStatusOf, storedCounters, storedVersions } from '../replicas/stored-counters.js';
import { upToDateRule } from '../replicas/up-to-date.js';
import type { Subject } from './subject.js';
import { findCondition } from './view.js';

/** Kinds that say in so many words when they are ready: those of Cluster API's provider contracts, and Nodes. */
const REPORTS_READINESS = /(Cluster|Machine|MachinePool|ControlPlane|Config|^Node|^Object)$/;

/** Kinds that only other objects refer to. */
const PASSIVE = /(Template|Identity)$/;

/** Pending, Provisioning, Scaling and their like. */
const PASSING_PHASE = /^(?!Running).*ing$/;

/** The flag by which the contracts say that an object is ready, in either version. */
function readyFlagOf({ object, status, traits }: Subject): unknown {
  const { provisioned, dataSecretCreated, controlPlaneInitialized } = initializationOf(object);
  // Of our kinds that have replicas, a flag only tells of the first one.
  if (traits?.mustHold) return undefined;
  return provisioned ?? dataSecretCreated ?? status.ready ?? controlPlaneInitialized;
}

function hasReported(subject: Subject): boolean {
  const { object, kind, status, traits, conditions, summary } = subject;
  if (summary || readyFlagOf(subject) === true || status.phase === 'Running') return true;
  if (traits?.hasNoStatus || PASSIVE.test(kind)) return true;
  if (REPORTS_READINESS.test(kind) && !traits?.countsUpdated) return false;
  // Paused is written before any work is done.
  if (conditions.length) return conditions.some(({ type }) => type !== 'Paused') || !!status.observedGeneration;
  if (traits) return Boolean(status.observedGeneration || status.replicas || status.expectedMachines);
  // An object without a spec, such as a Secret, asks nothing of a controller.
  return !isEmpty(status) || !object.spec;
}

export function whyUnreported(subject: Subject): string | undefined {
  if (!hasReported(subject)) return 'Waiting for a status';
  return !subject.traits && readyFlagOf(subject) === false ? `${subject.kind} is not ready` : undefined;
}

/** `2 of 3 replicas are ready`, if the count is known and too low. */
export function shortfall(count: number | undefined, desired: number, what: string): string | undefined {
  return count !== undefined && count < desired ? `${count} of ${desired} ${what}` : undefined;
}

function whyMiscounted({ object, traits, conditions, summary }: Subject, desired: number): string | undefined {
  // Go leaves a legacy counter out when it is 0. Where conditions tell of the replicas, an absent one says nothing.
  const hasConditions = ['RollingOut', 'ScalingUp', 'ScalingDown'].some((type) => findCondition(conditions, type));
  const absent = hasConditions || (summary && !traits) ? undefined : 0;
  const counters = hasConditions ? storedCounters(object) : replicaCounters(object);
  const { readyReplicas = absent, upToDateReplicas = traits?.countsUpdated ? absent : undefined } = counters;
  const unavailable = hasConditions ? 0 : (countOf(legacyStatusOf(object).unavailableReplicas) ?? 0);
  // The Go controller counts all of a pool's Machines as up to date, so that count is where one too many shows.
  const surplus = isGoPool(object) && (upToDateReplicas ?? 0) > desired;
  return (
    whyScaling(counters.replicas || (absent ?? desired), desired) ??
    shortfall(readyReplicas, desired, 'replicas are ready') ??
    shortfall(upToDateReplicas, desired, 'replicas are up to date') ??
    shortfall(
      hasConditions ? counters.availableReplicas : Math.max(desired - unavailable, 0),
      desired,
      'replicas are available',
    ) ??
    (surplus ? `${upToDateReplicas} Machines exist for ${desired} replicas` : undefined)
  );
}

function whyOutdated({ object, conditions }: Subject): string | undefined {
  if (findCondition(conditions, 'RollingOut')) return undefined;
  const outdatedBy = upToDateRule(object, undefined);
  return storedVersions(object)
    .map(({ version }) => outdatedBy(version))
    .find(isText);
}

function whyInPhase({ status: { phase }, traits }: Subject): string | undefined {
  if (!isText(phase)) return undefined;
  const isSettled = traits?.settledPhase ? phase === traits.settledPhase : !PASSING_PHASE.test(phase);
  return isSettled ? undefined : `The phase is ${phase}`;
}

export function whyUnsettled(subject: Subject): string | undefined {
  const { object, status } = subject;
  const desired = countOf(specOf(object).replicas);
  return (
    (desired === undefined ? undefined : (whyMiscounted(subject, desired) ?? whyOutdated(subject))) ??
    shortfall(countOf(status.currentHealthy) ?? 0, countOf(status.expectedMachines) ?? 0, 'Machines are healthy') ??
    whyInPhase(subject)
  );
}
