import { getConditions as getLegacyConditions } from '../conditions/legacy/read.js';
import { countOf, fieldsOf, textOf } from '../json/read.js';
import { deprecatedStatusOf, generationOf, isDeleting, metadataOf, type ObjectLike, specOf } from '../kube/object.js';
import { pausingAnnotationIn } from '../kube/pause.js';
import { type Subject, subjectOf, whyTrue } from './subject.js';
import { findCondition, SUMMARY_TYPES } from './view.js';
import { mustHold, whyBusy, whyUnmet, whyUnsure } from './why-unmet.js';
import { isSilent, whyUnreported, whyUnsettled } from './why-unsettled.js';

/** One verdict on an object, in the terms of kstatus, plus `Paused`. */
export interface Health {
  /** `Current` means that the object is as its spec asks, and that its status is of its present generation. */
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
  const annotation = pausingAnnotationIn(fieldsOf(metadataOf(object).annotations));
  return annotation && `${kind} has the ${annotation} annotation`;
}

function isOfOther(generation: number, { observedGeneration }: { observedGeneration?: unknown }): boolean {
  return (countOf(observedGeneration) || generation) !== generation;
}

/** A status that is ahead was restored from a backup, and describes the object that was saved. */
function whyStale({ object, status, conditions }: Subject): string | undefined {
  const generation = generationOf(object);
  if (!generation) return undefined;
  let isStale = isOfOther(generation, status);
  for (const one of conditions) isStale ||= isOfOther(generation, one) && SUMMARY_TYPES.includes(one.type);
  return isStale ? `Waiting for the controller to observe generation ${generation}` : undefined;
}

function whyFailed(subject: Subject): string | undefined {
  const { object, kind, status, phase, summary } = subject;
  const stalled = whyTrue(subject, 'Stalled');
  // A pool that serves its replicas has not failed, whatever its provider last said.
  if (stalled || (kind === 'MachinePool' && whyTrue(subject, 'Available'))) return stalled;
  const legacy = deprecatedStatusOf(object);
  const failure =
    textOf(status.failureMessage) ??
    textOf(legacy.failureMessage) ??
    textOf(status.failureReason) ??
    textOf(legacy.failureReason);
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

const WORST_FIRST: readonly Health['status'][] = ['Failed', 'Terminating', 'Paused', 'InProgress', 'Current'];

export function isWorse(a: Health['status'], b: Health['status']): boolean {
  return WORST_FIRST.indexOf(a) < WORST_FIRST.indexOf(b);
}

/** The first rule that has something to say decides. */
const RULES: readonly { status: Health['status']; why: (subject: Subject) => string | undefined }[] = [
  { status: 'Terminating', why: whyTerminating },
  { status: 'Paused', why: whyPaused },
  { status: 'InProgress', why: whyStale },
  { status: 'Failed', why: whyFailed },
  { status: 'InProgress', why: whyBlocked },
  { status: 'InProgress', why: whyBusy },
  { status: 'InProgress', why: whyUnmet },
  { status: 'InProgress', why: whyUnsure },
  { status: 'InProgress', why: whyUnreported },
  { status: 'InProgress', why: whyUnsettled },
];

export function verdictOn(subject: Subject): Health {
  for (const { status, why } of RULES) {
    const message = why(subject);
    if (message) return { status, message };
  }
  const state = subject.summary?.type === 'Available' ? 'is available' : 'is ready';
  return { status: 'Current', message: `${subject.kind} ${isSilent(subject) ? 'has no status' : state}` };
}

/**
 * One verdict and a message, for an object of any kind and either version. An object is not `Current` while its status
 * is of another generation, or while it is rolling out or scaling. For a pool, `poolHealth` sees more. Never throws.
 *
 * @example
 * const { status, message } = health(cluster);
 */
export function health(object: ObjectLike | undefined): Health {
  return verdictOn(subjectOf(fieldsOf(object)));
}
