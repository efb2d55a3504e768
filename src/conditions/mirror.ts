import { requireString } from '../json/require.js';
import { millisOf } from '../json/time.js';
import { dropUndefinedInPlace } from '../json/update.js';
import type { ConditionType } from '../kube/condition-names.js';
import { MAX_REASON } from '../kube/limits.js';
import type { ObjectLike } from '../kube/object.js';
import { matches, REASON } from '../kube/patterns.js';
import type { LayoutOptions } from './layout.js';
import { getCondition, NO_REASON, type ObservedCondition } from './read.js';
import type { ConditionInput } from './write.js';

/** The options of `mirrorCondition`. */
export interface MirrorOptions<As extends string = ConditionType> extends LayoutOptions {
  /** The type of the result. By default, the type that is mirrored. */
  as?: As | undefined;
  /** What to report if the source lacks the condition. By default, Unknown. */
  fallback?: Pick<ConditionInput, 'status' | 'reason' | 'message'> | undefined;
}

export function notYetReported(type: string, message = `Condition ${type} not yet reported`): ObservedCondition {
  return { type, status: 'Unknown', reason: 'NotYetReported', message };
}

/** Providers' reasons are free text, and the API server refuses a whole status over one invalid reason. */
function toValidReason(reason: string): string {
  const [ownPart = ''] = reason.split(' @ ', 1);
  if (matches(ownPart, REASON, MAX_REASON)) return ownPart;
  const joined = ownPart
    .replace(/[^\w,:\s./-]/g, '')
    .replace(/(?:^|[\s./-])+(\w?)/g, (_, initial: string) => initial.toUpperCase());
  const trimmed = joined.replace(/^[^A-Za-z]+/, '').slice(0, MAX_REASON);
  return trimmed.replace(/[,:]+$/, '') || NO_REASON;
}

/**
 * A copy of another object's condition, for `setCondition`. Its reason is made valid.
 *
 * @throws ClusterApiError if `type` is not a string.
 * @example
 * setCondition(pool, mirrorCondition(awsPool, 'Ready', { as: 'InfrastructureReady' }), { now });
 */
export function mirrorCondition<Type extends ConditionType, As extends ConditionType = Type>(
  source: ObjectLike | undefined,
  type: Type,
  options?: MirrorOptions<As>,
): ObservedCondition<NoInfer<As>>;
export function mirrorCondition(
  source: ObjectLike | undefined,
  type: ConditionType,
  options?: MirrorOptions,
): ObservedCondition {
  const found = getCondition(source, requireString(type, 'type'), options);
  const { status, reason, message = '' } = found ?? options?.fallback ?? notYetReported(type);
  const time = found?.lastTransitionTime;
  return dropUndefinedInPlace({
    type: options?.as ?? type,
    status,
    reason: found ? toValidReason(reason) : reason,
    message,
    lastTransitionTime: millisOf(time) === undefined ? undefined : time,
  });
}
