import { isFields, isOneOf, itemsOf, textOf } from '../../json/read.js';
import { timeTextOf } from '../../json/time.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import { type ConditionSeverity, type ConditionStatus, SEVERITIES } from '../../kube/condition.js';
import type { LegacyConditionReason, LegacyConditionType } from '../../kube/condition-names.js';
import { deprecatedStatusOf, type ObjectLike, statusOf } from '../../kube/object.js';
import { type LayoutOptions, statedLayout } from '../layout.js';
import { type Entry, findEntry, isEntry } from '../list.js';
import { statusFrom } from '../read.js';

/** A legacy condition as read or computed. Empty and unrecognised fields are left out. */
export interface ObservedCondition {
  /** The aspect of the object that this is about. */
  type: LegacyConditionType;
  /** Whether it holds. */
  status: ConditionStatus;
  /** How bad the problem is, if there is one. */
  severity?: ConditionSeverity;
  /** Why, for programs. */
  reason?: LegacyConditionReason;
  /** Why, for people. */
  message?: string;
  /** When it last changed, if that is known. */
  lastTransitionTime?: string;
}

function listOf(object: unknown, options: LayoutOptions | undefined): readonly unknown[] {
  const layout = statedLayout(object, options);
  const isNested = layout ? layout === 'v1beta2' : isFields(statusOf(object).deprecated);
  return itemsOf((isNested ? deprecatedStatusOf(object) : statusOf(object)).conditions);
}

export function observe(entry: Entry): ObservedCondition {
  return dropUndefinedInPlace({
    type: entry.type,
    status: statusFrom(entry.status),
    severity: isOneOf(SEVERITIES, entry.severity) ? entry.severity : undefined,
    reason: textOf(entry.reason),
    message: textOf(entry.message),
    lastTransitionTime: timeTextOf(entry.lastTransitionTime),
  });
}

/**
 * An object's legacy conditions, in either version and for any kind. Never throws.
 *
 * @example
 * const errors = getConditions(machine).filter(({ severity }) => severity === 'Error');
 */
export function getConditions(object: ObjectLike | undefined, options?: LayoutOptions): ObservedCondition[] {
  return listOf(object, options).filter(isEntry).map(observe);
}

/**
 * One legacy condition, or `undefined` if the object does not have it. Never throws.
 *
 * @example
 * getCondition(machine, 'Ready')?.severity;
 */
export function getCondition(
  object: ObjectLike | undefined,
  type: LegacyConditionType,
  options?: LayoutOptions,
): ObservedCondition | undefined {
  const entry = findEntry(listOf(object, options), type);
  return entry && observe(entry);
}

/**
 * Whether the legacy condition exists and is True. Never throws.
 *
 * @example
 * const ready = machines.filter((machine) => isTrue(machine, 'Ready'));
 */
export function isTrue(object: ObjectLike | undefined, type: LegacyConditionType, options?: LayoutOptions): boolean {
  return getCondition(object, type, options)?.status === 'True';
}

/**
 * Whether the legacy condition exists and is False. Never throws.
 *
 * @example
 * const isStuck = isFalse(machine, 'DrainingSucceeded');
 */
export function isFalse(object: ObjectLike | undefined, type: LegacyConditionType, options?: LayoutOptions): boolean {
  return getCondition(object, type, options)?.status === 'False';
}

/**
 * Whether the legacy condition is Unknown or missing. Never throws.
 *
 * @example
 * const isWaiting = isUnknown(machine, 'NodeHealthy');
 */
export function isUnknown(object: ObjectLike | undefined, type: LegacyConditionType, options?: LayoutOptions): boolean {
  return statusFrom(getCondition(object, type, options)?.status) === 'Unknown';
}
