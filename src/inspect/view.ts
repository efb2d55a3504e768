// Which conditions a person should be shown, whichever styles an object has.
import { getConditions as getLegacyConditions } from '../conditions/legacy/read.js';
import { getConditions, NO_REASON, type ObservedCondition } from '../conditions/read.js';
import { groupBy } from '../json/group-by.js';
import type { ObjectLike } from '../kube/object.js';

/** The conditions that sum up an object, the one that says most first. */
export const SUMMARY_TYPES: readonly string[] = ['Ready', 'Available'];

/** The conditions that tell of work in progress when True. */
export const ACTIVITY_TYPES: readonly string[] = ['RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Updating'];

const SHORT_LIST = 32;

export function findCondition(conditions: readonly ObservedCondition[], type: string): ObservedCondition | undefined {
  for (const condition of conditions) if (condition.type === type) return condition;
  return undefined;
}

function isFirstOfType({ type }: ObservedCondition, index: number, all: readonly ObservedCondition[]): boolean {
  for (let earlier = 0; earlier < index; earlier++) if (all[earlier]?.type === type) return false;
  return true;
}

/**
 * The conditions that the other views go by: the Kubernetes-style ones and, if those have no Ready or Available, the
 * legacy ones too. The Go controller's pools have only Paused in the first list. Never throws.
 *
 * @example
 * for (const { type, status, message } of conditionsToShow(pool)) addRow(type, status, message);
 */
export function conditionsToShow(object: ObjectLike | undefined): ObservedCondition[] {
  const all = getConditions(object);
  if (!summaryOf(all)) {
    for (const { severity: _, reason = NO_REASON, message = '', ...rest } of getLegacyConditions(object)) {
      all.push({ ...rest, reason, message });
    }
  }
  // Grouping by type is a tenth of a large tree's work, and a short list is quickly seen to have no repeats.
  const isUnique = all.length <= SHORT_LIST && all.every(isFirstOfType);
  return isUnique ? all : Array.from(groupBy(all, ({ type }) => type).values(), ([first]) => first);
}

/** The first summary that is not True, or else the first there is. */
export function summaryOf(conditions: readonly ObservedCondition[]): ObservedCondition | undefined {
  const ready = findCondition(conditions, 'Ready');
  if (ready && ready.status !== 'True') return ready;
  const available = findCondition(conditions, 'Available');
  return available && available.status !== 'True' ? available : (ready ?? available);
}
