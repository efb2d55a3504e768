// What an object's conditions say is still to do.
import type { ObservedCondition } from '../conditions/read.js';
import { explain, type Subject } from './subject.js';
import { ACTIVITY_TYPES, SUMMARY_TYPES } from './view.js';

/** These must hold for any kind. The last two are legacy ones. */
const SETTLED_TYPES: readonly string[] = ['MachinesUpToDate', 'MachinesReady', 'ReplicasSpecUpToDate', 'Resized'];

/** Providers put a subject first, as in EKSControlPlaneUpdating. Reconciling is from kstatus. */
const OTHER_ACTIVITY = /(Updating|Upgrading|^Reconciling)$/;

/** Of a kind that we do not know, these are surely bad when False. A summary that is True overrules them. */
const GOOD_NEWS = /(Ready|Available|Healthy|Succeeded|Discovered)$/;

/** An empty message, or that of a legacy summary which only counts its parts. */
const NO_CAUSE = /^(\d+ of \d+ completed)?$/;

/** Whether the condition must be True for the object to be `Current`. */
export function mustHold({ traits, summary }: Subject, type: string): boolean {
  if (SUMMARY_TYPES.includes(type) || SETTLED_TYPES.includes(type)) return true;
  return traits ? traits.mustHold?.includes(type) === true : summary?.status !== 'True' && GOOD_NEWS.test(type);
}

/**
 * Whether the condition only says that some Machines have no UpToDate. A Machine gets one from its MachineDeployment or
 * KubeadmControlPlane, so any other may never have one.
 */
export function isNeverReported({ traits }: Subject, { type, status, message }: ObservedCondition): boolean {
  if (status !== 'Unknown' || !type.endsWith('MachinesUpToDate') || traits?.countsUpdated) return false;
  return message.split('\n').every((line) => line.endsWith('not yet reported'));
}

/** Explains a condition that should be True and is not: the summary, unless only another gives the cause. */
export function whyUnmet(subject: Subject): string | undefined {
  const { conditions, summary } = subject;
  let cause = summary?.status === 'True' ? undefined : summary;
  for (const one of conditions) {
    if (one.status === 'True' || !mustHold(subject, one.type) || isNeverReported(subject, one)) continue;
    if (!cause || (NO_CAUSE.test(cause.message) && !NO_CAUSE.test(one.message))) cause = one;
  }
  return cause && explain(cause);
}

/** Explains the work that is going on. */
export function whyBusy({ conditions }: Subject): string | undefined {
  const cause = conditions.find(isActivity);
  return cause && explain(cause);
}

function isActivity({ type, status }: ObservedCondition): boolean {
  return status === 'True' && (ACTIVITY_TYPES.includes(type) || OTHER_ACTIVITY.test(type));
}

/** A controller that cannot tell whether work is going on has not said that it is done. */
export function whyUnsure({ conditions }: Subject): string | undefined {
  const cause = conditions.find(
    ({ type, status }) => status === 'Unknown' && (type === 'Paused' || ACTIVITY_TYPES.includes(type)),
  );
  return cause && explain(cause);
}
