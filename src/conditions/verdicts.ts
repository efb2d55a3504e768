// Short ways to state the conditions that pools and Docker objects have in common.

import type { ConditionStatus } from '../kube/condition.js';
import type { MergeReasons } from './rank.js';
import type { ObservedCondition } from './read.js';

export const READY_REASONS: MergeReasons = { issue: 'NotReady', unknown: 'ReadyUnknown', info: 'Ready' };

export function verdict(type: string, status: ConditionStatus, reason: string, message = ''): ObservedCondition {
  return { type, status, reason, message };
}

/** For a condition whose facts could not be read. */
export function internalError(type: string): ObservedCondition {
  return verdict(type, 'Unknown', 'InternalError', 'Please check controller logs for errors');
}

/** For a negative condition such as ScalingUp: True when there is something to tell. */
export function activity(type: string, message: string | undefined): ObservedCondition {
  return message ? verdict(type, 'True', type, message) : verdict(type, 'False', `Not${type}`);
}
