import { ClusterApiError } from '../json/errors.js';
import { isOneOf } from '../json/read.js';
import { refuse, requireList, requireString } from '../json/require.js';
import type { ConditionType } from '../kube/condition-names.js';
import type { ObjectLike } from '../kube/object.js';
import { summaryEntry } from './entry.js';
import type { LayoutOptions } from './layout.js';
import { isEntry } from './list.js';
import { notYetReported } from './mirror.js';
import { judge, type RankOptions, rankOf } from './rank.js';
import { getCondition, type ObservedCondition, observe } from './read.js';
import type { ConditionInput } from './write.js';

/** The options of `summarizeConditions`. */
export interface SummarizeOptions<As extends string = ConditionType> extends RankOptions, LayoutOptions {
  /** The conditions to merge, most important first. */
  types: readonly ConditionType[];
  /** The type of the result. `Ready` by default. */
  as?: As | undefined;
  /** The types that report a problem when True. */
  negativePolarity?: readonly ConditionType[] | undefined;
  /** The types that may be missing. Any other that is missing counts as Unknown. */
  ignoreIfMissing?: readonly ConditionType[] | undefined;
  /** Conditions that stand in for the object's own, for this call. */
  override?: readonly ConditionInput[] | undefined;
}

export const NOT_YET_REPORTED = 'Condition not yet reported';

export function requireSummaryTypes<Type extends string>(types: readonly Type[], as: string): Type[] {
  for (const type of requireList(types, 'types')) requireString(type, 'types');
  if (types.length === 0) throw new ClusterApiError('Required', 'types', 'must not be empty');
  if (isOneOf(types, as)) refuse('Invalid', 'types', "other than the summary's own", as);
  return [...new Set(types)];
}

function overridesOf(object: ObjectLike, options: SummarizeOptions): Map<string, ObservedCondition> {
  const overrides = new Map<string, ObservedCondition>();
  for (const condition of requireList<unknown>(options.override ?? [], 'override')
    .filter(isEntry)
    .map(observe)) {
    const { type } = condition;
    if (overrides.has(type)) refuse('Duplicate', 'override', 'one for each type', type);
    if (!getCondition(object, type, options)) refuse('Invalid', 'override', 'a type that the object has', type);
    overrides.set(type, condition);
  }
  return overrides;
}

/**
 * Merges several of an object's conditions into one, for `setCondition`. The message lists what is wrong.
 *
 * @throws ClusterApiError if `types` is empty or names the summary itself, if `ignoreIfMissing` leaves nothing to
 * merge, or if `override` repeats a type or has one that the object lacks.
 * @example
 * summarizeConditions(machine, { types: ['InfrastructureReady', 'Deleting'], negativePolarity: ['Deleting'] });
 */
export function summarizeConditions<As extends ConditionType = 'Ready'>(
  object: ObjectLike,
  options: SummarizeOptions<As>,
): ObservedCondition<NoInfer<As>>;
export function summarizeConditions(object: ObjectLike, options: SummarizeOptions): ObservedCondition {
  const as = options?.as ?? 'Ready';
  const types = requireSummaryTypes(options?.types, as);
  const negative = requireList(options.negativePolarity ?? [], 'negativePolarity');
  const optional = requireList(options.ignoreIfMissing ?? [], 'ignoreIfMissing');
  const overrides = overridesOf(object, options);

  const ranked = types.flatMap((type) => {
    const found = overrides.get(type) ?? getCondition(object, type, options);
    if (!found && optional.includes(type)) return [];
    const condition = found ?? notYetReported(type, NOT_YET_REPORTED);
    return { condition, rank: rankOf(condition, negative.includes(type), options) };
  });
  if (ranked.length === 0) throw new ClusterApiError('Required', 'types', 'must not all be missing');

  const { status, reason, notable } = judge(ranked, false, options);
  return { type: as, status, reason, message: notable.map(({ condition }) => summaryEntry(condition)).join('\n') };
}
