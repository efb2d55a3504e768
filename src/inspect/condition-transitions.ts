import type { ObservedCondition } from '../conditions/read.js';
import { dropUndefinedInPlace } from '../json/update.js';
import type { ConditionType } from '../kube/condition-names.js';
import type { ObjectLike } from '../kube/object.js';
import { secondsBetween } from './seconds-between.js';
import { conditionsToShow } from './view.js';

/** A condition that appeared, went, or changed its status or reason. */
export interface ConditionTransition {
  /** Which condition. */
  type: ConditionType;
  /** What it was. Absent if it is new. */
  from?: ObservedCondition;
  /** What it is. Absent if it was removed. */
  to?: ObservedCondition;
  /** How long the old status lasted, if the status changed and both times are known. */
  lastedSeconds?: number;
}

function byType(object: ObjectLike | undefined): Map<string, ObservedCondition> {
  return new Map(conditionsToShow(object).map((condition) => [condition.type, condition]));
}

/**
 * What changed between two revisions of an object, by type, for events and metrics. A new message alone is no
 * transition. Never throws.
 *
 * @example
 * for (const { type, to } of conditionTransitions(before, after)) console.log(type, to?.status);
 */
export function conditionTransitions(
  before: ObjectLike | undefined,
  after: ObjectLike | undefined,
): ConditionTransition[] {
  const [old, present] = [byType(before), byType(after)];
  return [...new Set([...old.keys(), ...present.keys()])].sort().flatMap((type) => {
    const [from, to] = [old.get(type), present.get(type)];
    if (from?.status === to?.status && from?.reason === to?.reason) return [];
    const lasted = secondsBetween(from?.lastTransitionTime, to?.lastTransitionTime);
    return dropUndefinedInPlace({ type, from, to, lastedSeconds: from?.status === to?.status ? undefined : lasted });
  });
}
