// Which conditions a person should be shown, whichever styles an object has.
import { getConditions as getLegacyConditions } from '../conditions/legacy/read.js';
import { getConditions, NO_REASON, type ObservedCondition } from '../conditions/read.js';
import type { ObjectLike } from '../kube/object.js';

/** The conditions that sum up an object, the one that says most first. */
export const SUMMARY_TYPES: readonly string[] = ['Ready', 'Available'];

/** The conditions that tell of work in progress when True. */
export const ACTIVITY_TYPES: readonly string[] = ['RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Updating'];

export function shownByType(object: ObjectLike | undefined): Map<string, ObservedCondition> {
  const own = getConditions(object);
  const legacy = own.some(({ type }) => SUMMARY_TYPES.includes(type)) ? [] : getLegacyConditions(object);
  const shown = new Map<string, ObservedCondition>();
  for (const condition of own) if (!shown.has(condition.type)) shown.set(condition.type, condition);
  for (const { severity: _, reason = NO_REASON, message = '', ...rest } of legacy) {
    if (!shown.has(rest.type)) shown.set(rest.type, { ...rest, reason, message });
  }
  return shown;
}

/**
 * The conditions that the other views go by: the Kubernetes-style ones and, if those have no Ready or Available, the
 * legacy ones too. The Go controller's pools have only Paused in the first list. Never throws.
 *
 * @example
 * for (const { type, status, message } of conditionsToShow(pool)) addRow(type, status, message);
 */
export function conditionsToShow(object: ObjectLike | undefined): ObservedCondition[] {
  return [...shownByType(object).values()];
}

/** The first summary that is not True, or else the first there is. */
export function summaryOf(conditions: ReadonlyMap<string, ObservedCondition>): ObservedCondition | undefined {
  const summaries = SUMMARY_TYPES.flatMap((type) => conditions.get(type) ?? []);
  return summaries.find(({ status }) => status !== 'True') ?? summaries[0];
}
