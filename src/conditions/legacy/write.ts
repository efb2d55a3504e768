import { ClusterApiError } from '../../json/errors.js';
import type { Fields } from '../../json/read.js';
import { requireOneOf, requireString, requireText } from '../../json/require.js';
import { compareText, quote, truncate } from '../../json/text.js';
import { formatTime, millisOf, requireMillis, type Time } from '../../json/time.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import { CONDITION_STATUSES, type ConditionSeverity, type ConditionStatus, SEVERITIES } from '../../kube/condition.js';
import type { LegacyConditionReason, LegacyConditionType } from '../../kube/condition-names.js';
import { MAX_LEGACY_MESSAGE, MAX_LEGACY_REASON, MAX_LEGACY_TYPE } from '../../kube/limits.js';
import { kindOf, type ObjectLike } from '../../kube/object.js';
import { type LayoutOptions, layoutForWriting, type WriteOptions } from '../layout.js';
import { type Entry, removeOne, type Style, setAll } from '../list.js';
import { type MergeOptions, type MergeResult, type MergeVersions, mergeThreeWay } from '../three-way.js';

/** A legacy condition to set. */
export interface ConditionInput {
  /** The aspect of the object that this is about. */
  type: LegacyConditionType;
  /** Whether it holds. */
  status: ConditionStatus;
  /** How bad the problem is, if there is one. */
  severity?: ConditionSeverity | undefined;
  /** Why, for programs. Cut to 256 characters. */
  reason?: LegacyConditionReason | undefined;
  /** Why, for people. Cut to 10,240 characters. */
  message?: string | undefined;
  /** The time to record if the object does not have the condition yet. */
  lastTransitionTime?: Time | undefined;
}

function update(stored: Entry | undefined, wanted: Fields, now: number): Entry {
  const type = requireText(wanted.type, MAX_LEGACY_TYPE, 'type');
  const state = {
    status: requireOneOf(CONDITION_STATUSES, wanted.status, 'status'),
    severity: wanted.severity ? requireOneOf(SEVERITIES, wanted.severity, 'severity') : undefined,
    reason: truncate(requireString(wanted.reason ?? '', 'reason'), MAX_LEGACY_REASON, '') || undefined,
    message: truncate(requireString(wanted.message ?? '', 'message'), MAX_LEGACY_MESSAGE) || undefined,
  };
  const isSame = stored && Object.entries(state).every(([key, value]) => value === (stored[key] || undefined));
  if (isSame && millisOf(stored.lastTransitionTime) !== undefined) return stored;
  const time =
    !stored && wanted.lastTransitionTime ? requireMillis(wanted.lastTransitionTime, 'lastTransitionTime') : now;
  return dropUndefinedInPlace({ ...stored, type, ...state, lastTransitionTime: formatTime(time) });
}

function placeOf(object: unknown, options: LayoutOptions | undefined): string[] {
  const layout = layoutForWriting(object, options);
  if (layout)
    return layout === 'v1beta1' ? ['status', 'conditions'] : ['status', 'deprecated', 'v1beta1', 'conditions'];
  const rule = `is needed to write legacy conditions to ${quote(kindOf(object))}, or the two styles could share a list`;
  throw new ClusterApiError('Required', 'layout', `${rule}; pass 'v1beta1' or 'v1beta2'`);
}

function compareTypes(a: string, b: string): number {
  return Number(b === 'Ready') - Number(a === 'Ready') || compareText(a, b);
}

const STYLE: Style = { placeOf, update, compareTypes, maxConditions: Number.POSITIVE_INFINITY };

/**
 * The object with this legacy condition set, or the object itself if it already says so. Any change moves the time.
 *
 * @throws ClusterApiError if the condition's type, status or severity is invalid, if `now` is invalid, or if the object
 * is of a provider's kind and no `layout` is given.
 * @example
 * const next = setCondition(machine, { type: 'Ready', status: 'False', severity: 'Info', reason: 'Booting' }, { now });
 */
export function setCondition<T extends ObjectLike>(object: T, condition: ConditionInput, options: WriteOptions): T {
  return setAll(STYLE, object, [condition], options);
}

/**
 * Sets each of these legacy conditions as `setCondition` does. Conditions of other types stay.
 *
 * @throws ClusterApiError if a condition's type, status or severity is invalid, if `now` is invalid, or if the object
 * is of a provider's kind and no `layout` is given.
 * @example
 * const next = setConditions(acmePool, [networkReady, instancesReady], { now, layout: 'v1beta1' });
 */
export function setConditions<T extends ObjectLike>(
  object: T,
  conditions: readonly ConditionInput[],
  options: WriteOptions,
): T {
  return setAll(STYLE, object, conditions, options);
}

/**
 * The object without this legacy condition. Removing the last one removes the list, and any parent left empty.
 *
 * @throws ClusterApiError if `object` is not an object, or is of a provider's kind and no `layout` is given.
 * @example
 * const next = removeCondition(machine, 'OwnerRemediated');
 */
export function removeCondition<T extends ObjectLike>(
  object: T,
  type: LegacyConditionType,
  options?: LayoutOptions,
): T {
  return removeOne(STYLE, object, type, options);
}

/**
 * Applies the changes that you made to legacy conditions, from `before` to `after`, on top of `latest`. If another
 * writer changed the same conditions in another way, the result lists their types.
 *
 * @throws ClusterApiError if a revision is not an object, and where `setCondition` would.
 * @example
 * const merged = mergeConditions({ before, after, latest }, { now, owned: ['Ready'] });
 */
export function mergeConditions<T extends ObjectLike>(
  versions: MergeVersions<T>,
  options: MergeOptions,
): MergeResult<T> {
  return mergeThreeWay(STYLE, versions, options);
}
