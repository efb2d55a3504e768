import { countOf, type Fields, isFields } from '../json/read.js';
import { refuse, requireOneOf, requireString } from '../json/require.js';
import { truncate } from '../json/text.js';
import { formatTime, millisOf, requireMillis, type Time } from '../json/time.js';
import { withFields } from '../json/update.js';
import { CONDITION_STATUSES, type ConditionStatus } from '../kube/condition.js';
import type { ConditionReason, ConditionType } from '../kube/condition-names.js';
import { MAX_CONDITION_TYPE, MAX_CONDITIONS, MAX_MESSAGE, MAX_REASON } from '../kube/limits.js';
import { generationOf, type ObjectLike, statusOf } from '../kube/object.js';
import { matches, QUALIFIED_NAME, REASON } from '../kube/patterns.js';
import { type LayoutOptions, layoutForWriting, type WriteOptions } from './layout.js';
import { type Entry, removeOne, type Style, setAll } from './list.js';
import { compareTypes } from './order.js';
import { type MergeOptions, type MergeResult, type MergeVersions, mergeThreeWay } from './three-way.js';

/** A condition to set. */
export interface ConditionInput<Type extends string = ConditionType> {
  /** The aspect of the object that this is about. */
  type: Type;
  /** Whether it holds. */
  status: ConditionStatus;
  /** Why, as one CamelCase word. */
  reason: ConditionReason;
  /** Why, for people. Cut to 32,768 characters. */
  message?: string | undefined;
  /** When the status changed, if that was not `now`. */
  lastTransitionTime?: Time | undefined;
}

function requireName(value: unknown, path: string, pattern: RegExp, maxLength: number): string {
  if (typeof value === 'string' && matches(value, pattern, maxLength)) return value;
  return refuse('Invalid', path, `a CamelCase word of at most ${maxLength} characters`, value);
}

function update(stored: Entry | undefined, wanted: Fields, now: number): Entry {
  const ownTime = wanted.lastTransitionTime ? requireMillis(wanted.lastTransitionTime, 'lastTransitionTime') : now;
  const keepsTime = stored?.status === wanted.status && millisOf(stored?.lastTransitionTime) !== undefined;
  const type = requireName(wanted.type, 'type', QUALIFIED_NAME, MAX_CONDITION_TYPE);
  return withFields(stored ?? { type }, {
    status: requireOneOf(CONDITION_STATUSES, wanted.status, 'status'),
    reason: requireName(wanted.reason, 'reason', REASON, MAX_REASON),
    message: truncate(requireString(wanted.message ?? '', 'message'), MAX_MESSAGE),
    lastTransitionTime: keepsTime ? stored?.lastTransitionTime : formatTime(ownTime),
    observedGeneration: countOf(wanted.observedGeneration) || undefined,
    severity: undefined,
  });
}

export function placeOf(
  object: unknown,
  options: LayoutOptions | undefined,
  peers: readonly unknown[] = [object],
): string[] {
  const layout = layoutForWriting(object, options);
  const isNested = layout ? layout === 'v1beta1' : peers.some((peer) => isFields(statusOf(peer).v1beta2));
  return isNested ? ['status', 'v1beta2', 'conditions'] : ['status', 'conditions'];
}

const STYLE: Style = { placeOf, update, compareTypes, maxConditions: MAX_CONDITIONS };

/**
 * The object with this condition set, or the object itself if it already says so. The time moves only when the status
 * does, and `observedGeneration` follows the object's generation.
 *
 * @throws ClusterApiError if the API server would refuse the condition's type, status or reason, if the object would
 * have more than 32 conditions, or if `now` or `layout` is invalid.
 * @example
 * const next = setCondition(machine, { type: 'Ready', status: 'True', reason: 'Ready' }, { now });
 */
export function setCondition<T extends ObjectLike>(object: T, condition: ConditionInput, options: WriteOptions): T {
  return setConditions(object, [condition], options);
}

/**
 * Sets each of these conditions as `setCondition` does. Conditions of other types stay.
 *
 * @throws ClusterApiError if the API server would refuse a condition's type, status or reason, if the object would have
 * more than 32 conditions, or if `now` or `layout` is invalid.
 * @example
 * const next = setConditions(machine, [infrastructureReady, nodeHealthy], { now });
 */
export function setConditions<T extends ObjectLike>(
  object: T,
  conditions: readonly ConditionInput[],
  options: WriteOptions,
): T {
  return setAll(STYLE, object, conditions, options, { observedGeneration: generationOf(object) });
}

/**
 * The object without this condition. Removing the last one removes the list, and any parent left empty.
 *
 * @throws ClusterApiError if `object` is not an object, or `layout` is invalid.
 * @example
 * const next = removeCondition(machine, 'OwnerRemediated');
 */
export function removeCondition<T extends ObjectLike>(object: T, type: ConditionType, options?: LayoutOptions): T {
  return removeOne(STYLE, object, type, options);
}

/**
 * Applies the changes that you made to conditions, from `before` to `after`, on top of `latest`. Use it after a 409. If
 * another writer changed the same conditions in another way, the result lists their types.
 *
 * @throws ClusterApiError if a revision is not an object, if a changed condition is invalid, or if `now` or `layout` is
 * invalid.
 * @example
 * const merged = mergeConditions({ before, after, latest }, { now, owned: ['Ready'] });
 */
export function mergeConditions<T extends ObjectLike>(
  versions: MergeVersions<T>,
  options: MergeOptions,
): MergeResult<T> {
  return mergeThreeWay(STYLE, versions, options);
}
