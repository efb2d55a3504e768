import { countOf, fieldsOf, itemsOf, textOf } from '../json/read.js';
import { timeTextOf } from '../json/time.js';
import { dropUndefinedInPlace } from '../json/update.js';
import type { Condition, ConditionStatus } from '../kube/condition.js';
import type { ConditionType } from '../kube/condition-names.js';
import { generationOf, type ObjectLike, statusOf } from '../kube/object.js';
import { type LayoutOptions, statedLayout } from './layout.js';
import { type Entry, findEntry, isEntry } from './list.js';

/** A condition as read or computed. Unlike a valid stored one, it may have no time. */
export interface ObservedCondition<Type extends string = ConditionType>
  extends Omit<Condition, 'type' | 'lastTransitionTime'> {
  /** The aspect of the object that this is about. */
  type: Type;
  /** When the status last changed, if that is known. */
  lastTransitionTime?: string;
}

export const NO_REASON = 'NoReasonReported';

export function statusFrom(value: unknown): ConditionStatus {
  return value === 'True' || value === 'False' ? value : 'Unknown';
}

export function storedList(object: unknown, options?: LayoutOptions): readonly unknown[] {
  const status = statusOf(object);
  const nested = fieldsOf(status.v1beta2).conditions;
  return Array.isArray(nested) && statedLayout(object, options) !== 'v1beta2' ? nested : itemsOf(status.conditions);
}

function entriesOf(object: unknown, options?: LayoutOptions): readonly Entry[] {
  const list = storedList(object, options);
  return list.every(isEntry) ? list : list.filter(isEntry);
}

export function storedEntry(object: unknown, type: string, options?: LayoutOptions): Entry | undefined {
  return findEntry(storedList(object, options), type);
}

export function observe(entry: Entry): ObservedCondition {
  const { type } = entry;
  const status = statusFrom(entry.status);
  const reason = textOf(entry.reason) ?? NO_REASON;
  const message = textOf(entry.message) ?? '';
  const lastTransitionTime = timeTextOf(entry.lastTransitionTime);
  const observedGeneration = countOf(entry.observedGeneration);
  // Deleting a field makes an object slow, and a large cluster has many conditions. A Node's have no generation.
  const condition =
    observedGeneration === undefined
      ? { type, status, reason, message, lastTransitionTime }
      : { type, status, reason, message, lastTransitionTime, observedGeneration };
  return lastTransitionTime === undefined ? dropUndefinedInPlace(condition) : condition;
}

/**
 * An object's Kubernetes-style conditions, in either version and for any kind. An object that has only legacy
 * conditions in `status.conditions` is read from those. Never throws.
 *
 * @example
 * for (const { type, status } of getConditions(machine)) console.log(type, status);
 */
export function getConditions(object: ObjectLike | undefined, options?: LayoutOptions): ObservedCondition[] {
  return entriesOf(object, options).map(observe);
}

/**
 * One condition, found as by `getConditions`, or `undefined` if the object does not have it. Never throws.
 *
 * @example
 * getCondition(pool, 'Available')?.message;
 */
export function getCondition(
  object: ObjectLike | undefined,
  type: ConditionType,
  options?: LayoutOptions,
): ObservedCondition | undefined {
  const entry = storedEntry(object, type, options);
  return entry && observe(entry);
}

/**
 * Whether the condition exists and is True. Never throws.
 *
 * @example
 * const ready = machines.filter((machine) => isTrue(machine, 'Ready'));
 */
export function isTrue(object: ObjectLike | undefined, type: ConditionType, options?: LayoutOptions): boolean {
  return storedEntry(object, type, options)?.status === 'True';
}

/**
 * Whether the condition exists and is False. Never throws.
 *
 * @example
 * if (isFalse(cluster, 'Available')) console.warn(getCondition(cluster, 'Available')?.message);
 */
export function isFalse(object: ObjectLike | undefined, type: ConditionType, options?: LayoutOptions): boolean {
  return storedEntry(object, type, options)?.status === 'False';
}

/**
 * Whether the condition is Unknown or missing. Never throws.
 *
 * @example
 * const isWaiting = isUnknown(machine, 'NodeHealthy');
 */
export function isUnknown(object: ObjectLike | undefined, type: ConditionType, options?: LayoutOptions): boolean {
  return statusFrom(storedEntry(object, type, options)?.status) === 'Unknown';
}

/**
 * Whether the condition exists and was computed from the object's present generation. A condition with no
 * `observedGeneration` counts as current. Never throws.
 *
 * @example
 * const isDone = isCurrent(pool, 'Available') && isTrue(pool, 'Available');
 */
export function isCurrent(object: ObjectLike | undefined, type: ConditionType, options?: LayoutOptions): boolean {
  const condition = getCondition(object, type, options);
  if (!condition) return false;
  return !condition.observedGeneration || condition.observedGeneration >= (generationOf(object) ?? 0);
}
