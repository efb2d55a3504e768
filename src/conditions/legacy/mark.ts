import type { ConditionSeverity } from '../../kube/condition.js';
import type { LegacyConditionReason, LegacyConditionType } from '../../kube/condition-names.js';
import type { ObjectLike } from '../../kube/object.js';
import type { WriteOptions } from '../layout.js';
import { setCondition } from './write.js';

/** The options of `markUnknown`. */
export interface MarkUnknownOptions extends WriteOptions {
  /** Why, for programs. */
  reason: LegacyConditionReason;
  /** Why, for people. */
  message?: string | undefined;
}

/** The options of `markFalse`. */
export interface MarkFalseOptions extends MarkUnknownOptions {
  /** How bad the problem is. */
  severity: ConditionSeverity;
}

/**
 * Sets a legacy condition to True.
 *
 * @throws ClusterApiError if `now` is invalid, or if the object is of a provider's kind and no `layout` is given.
 * @example
 * markTrue(machine, 'DrainingSucceeded', { now });
 */
export function markTrue<T extends ObjectLike>(object: T, type: LegacyConditionType, options: WriteOptions): T {
  return setCondition(object, { type, status: 'True' }, options);
}

/**
 * Sets a legacy condition to False.
 *
 * @throws ClusterApiError if `severity` or `now` is invalid, or if the object is of a provider's kind and no `layout`
 * is given.
 * @example
 * markFalse(machine, 'DrainingSucceeded', { reason: 'Draining', severity: 'Info', now });
 */
export function markFalse<T extends ObjectLike>(object: T, type: LegacyConditionType, options: MarkFalseOptions): T {
  const { severity, reason, message } = { ...options };
  return setCondition(object, { type, status: 'False', severity, reason, message }, options);
}

/**
 * Sets a legacy condition to Unknown.
 *
 * @throws ClusterApiError if `now` is invalid, or if the object is of a provider's kind and no `layout` is given.
 * @example
 * markUnknown(machine, 'NodeHealthy', { reason: 'NodeInspectionFailed', now });
 */
export function markUnknown<T extends ObjectLike>(
  object: T,
  type: LegacyConditionType,
  options: MarkUnknownOptions,
): T {
  const { reason, message } = { ...options };
  return setCondition(object, { type, status: 'Unknown', reason, message }, options);
}
