import { ClusterApiError } from '../json/errors.js';
import { requireList, requireString } from '../json/require.js';
import type { ConditionType } from '../kube/condition-names.js';
import { kindOf, type ObjectLike } from '../kube/object.js';
import { aggregateMessage, type Report } from './aggregate-message.js';
import type { LayoutOptions } from './layout.js';
import { notYetReported } from './mirror.js';
import { judge, type RankOptions, rankOf, statusesOf } from './rank.js';
import { type ObservedCondition, observe, storedEntry } from './read.js';

/** The options of `aggregateConditions`. */
export interface AggregateOptions<As extends string = ConditionType> extends RankOptions, LayoutOptions {
  /** The type of the result. By default, the type that is aggregated. */
  as?: As | undefined;
  /** Whether the condition, and so the result, reports a problem when True. */
  negativePolarity?: boolean | undefined;
}

/** Aggregates conditions that the caller has already found or made up. */
export function aggregateReports(
  reports: readonly Report[],
  type: string,
  options?: AggregateOptions,
): ObservedCondition {
  const { status, reason, notable } = judge(reports, Boolean(options?.negativePolarity), options);
  return { type: options?.as ?? type, status, reason, message: aggregateMessage(notable) };
}

/**
 * Merges one condition across many objects, for `setCondition`. The message groups objects that say the same, and shows
 * the three most important groups. An object that lacks the condition counts as Unknown.
 *
 * @throws ClusterApiError if `objects` is empty or not a list, or if `rank` returns something other than a rank.
 * @example
 * aggregateConditions(machines, 'Ready', { as: 'MachinesReady' });
 */
export function aggregateConditions<Type extends ConditionType, As extends ConditionType = Type>(
  objects: readonly ObjectLike[],
  type: Type,
  options?: AggregateOptions<As>,
): ObservedCondition<NoInfer<As>>;
export function aggregateConditions(
  objects: readonly ObjectLike[],
  type: ConditionType,
  options?: AggregateOptions,
): ObservedCondition {
  if (requireList(objects, 'objects').length === 0) {
    throw new ClusterApiError('Required', 'objects', 'must not be empty');
  }
  const missing = notYetReported(requireString(type, 'type'));
  const isNegative = Boolean(options?.negativePolarity);
  const fineStatus = statusesOf(isNegative).info;
  const reports: Report[] = [];
  for (const source of objects) {
    // Most objects are fine and have nothing to say. They cannot show in the result, unless the caller ranks them.
    const entry = storedEntry(source, type, options);
    if (entry?.status === fineStatus && !entry.message && !options?.rank) continue;
    const condition = entry ? observe(entry) : missing;
    reports.push({ kind: kindOf(source), source, condition, rank: rankOf(condition, isNegative, options) });
  }
  return aggregateReports(reports, type, options);
}
