// What an object's conditions say is still to do.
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

/** Explains a condition that should be True and is not: the summary, unless only another gives the cause. */
export function whyUnmet(subject: Subject): string | undefined {
  const { conditions, summary } = subject;
  const unmet = conditions.filter(({ type, status }) => status !== 'True' && mustHold(subject, type));
  if (summary && summary.status !== 'True') unmet.unshift(summary);
  const cause = unmet.find(({ message }) => !NO_CAUSE.test(message)) ?? unmet[0];
  return cause && explain(cause);
}

/** Explains the work that is going on. */
export function whyBusy({ conditions }: Subject): string | undefined {
  const cause = conditions.find(({ type, status }) => status === 'True' && isActivity(type));
  return cause && explain(cause);
}

function isActivity(type: string): boolean {
  return ACTIVITY_TYPES.includes(type) || OTHER_ACTIVITY.test(type);
}

/** A controller that cannot tell whether work is going on has not said that it is done. */
export function whyUnsure({ conditions }: Subject): string | undefined {
  const cause = conditions.find(
    ({ type, status }) => status === 'Unknown' && (type === 'Paused' || ACTIVITY_TYPES.includes(type)),
  );
  return cause && explain(cause);
}
