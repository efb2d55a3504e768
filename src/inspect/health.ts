import { getConditions as getLegacyConditions } from '../conditions/legacy/read.js';
import { countOf, fieldsOf, isText } from '../json/read.js';
import { annotationOf, deprecatedStatusOf, generationOf, isDeleting, type ObjectLike, specOf } from '../kube/object.js';
import { PAUSED } from './keys.js';
import { type Subject, subjectOf, whyTrue } from './subject.js';
import { findCondition, SUMMARY_TYPES } from './view.js';
import { mustHold, whyBusy, whyUnmet, whyUnsure } from './why-unmet.js';
import { whyUnreported, whyUnsettled } from './why-unsettled.js';

/** One verdict on an object, in the terms of kstatus, plus `Paused`. */
export interface Health {
  /** `Current` means that the object is as its spec asks, and that its status is not behind. */
  status: 'Current' | 'InProgress' | 'Failed' | 'Terminating' | 'Paused';
  /** Why, for people. It can have several lines. */
  message: string;
}

function whyTerminating({ object, conditions }: Subject): string | undefined {
  return isDeleting(object) ? findCondition(conditions, 'Deleting')?.message || 'Deletion in progress' : undefined;
}

function whyPaused(subject: Subject): string | undefined {
  const { object, kind, traits } = subject;
  const reported = whyTrue(subject, 'Paused');
  if (reported) return reported;
  if (traits?.canPause && specOf(object).paused === true) return `${kind} spec.paused is set to true`;
  const isAnnotated = annotationOf(object, PAUSED) !== undefined;
  return isAnnotated ? `${kind} has the ${PAUSED} annotation` : undefined;
}

function whyBehind({ object, status, conditions }: Subject): string | undefined {
  const generation = generationOf(object) ?? 0;
  const isOld = (observed: unknown): boolean => (countOf(observed) || generation) < generation;
  const isBehind =
    isOld(status.observedGeneration) ||
    conditions.some(({ type, observedGeneration }) => isOld(observedGeneration) && SUMMARY_TYPES.includes(type));
  return isBehind ? `Waiting for the controller to observe generation ${generation}` : undefined;
}

function whyFailed(subject: Subject): string | undefined {
  const { object, kind, status, phase, summary } = subject;
  const stalled = whyTrue(subject, 'Stalled');
  // A pool that serves its replicas has not failed, whatever its provider last said.
  if (stalled || (kind === 'MachinePool' && whyTrue(subject, 'Available'))) return stalled;
  const legacy = deprecatedStatusOf(object);
  const failure = [status.failureMessage, legacy.failureMessage, status.failureReason, legacy.failureReason].find(
    isText,
  );
  if (failure) return failure;
  if (phase === 'Failed') return whyUnmet(subject) ?? 'The phase is Failed';
  const hasError =
    summary?.status !== 'True' &&
    getLegacyConditions(object).some(
      (one) => one.status === 'False' && one.severity === 'Error' && mustHold(subject, one.type),
    );
  return hasError ? whyUnmet(subject) : undefined;
}

/** A pool that cannot get instances is also scaling, and the cause is of more use than that. */
function whyBlocked({ kind, conditions }: Subject): string | undefined {
  const infrastructure = kind === 'MachinePool' ? findCondition(conditions, 'InfrastructureReady') : undefined;
  return infrastructure?.status === 'False' ? infrastructure.message : undefined;
}

/** The first rule that has something to say decides. */
const RULES: readonly (readonly [Health['status'], (subject: Subject) => string | undefined])[] = [
  ['Terminating', whyTerminating],
  ['Paused', whyPaused],
  ['InProgress', whyBehind],
  ['Failed', whyFailed],
  ['InProgress', whyBlocked],
  ['InProgress', whyBusy],
  ['InProgress', whyUnmet],
  ['InProgress', whyUnsure],
  ['InProgress', whyUnreported],
  ['InProgress', whyUnsettled],
];

export function verdictOn(subject: Subject): Health {
  for (const [status, why] of RULES) {
    const message = why(subject);
    if (message) return { status, message };
  }
  const state = subject.summary?.type === 'Available' ? 'available' : 'ready';
  return { status: 'Current', message: `${subject.kind} is ${state}` };
}

/**
 * One verdict and a message, for an object of any kind and either version. An object is not `Current` while its status
 * is behind its generation, or while it is rolling out or scaling. For a pool, `poolHealth` sees more. Never throws.
 *
 * @example
 * const { status, message } = health(cluster);
 */
export function health(object: ObjectLike | undefined): Health {
  return verdictOn(subjectOf(fieldsOf(object)));
}
