import type { ConditionType } from '../meta/api/condition-names.js';
import { ClusterApiError } from '../meta/errors.js';
import type { ObjectLike } from '../meta/object.js';
import { requireList, requireString } from '../meta/require.js';
import { quote } from '../meta/text.js';
import { summaryEntry } from './entry.js';
import type { LayoutOptions } from './layout.js';
import { notYetReported } from './mirror.js';
import { judge, type RankOptions, rankOf } from './rank.js';
import { getCondition, getConditions, type ObservedCondition } from './read.js';
import type { ConditionInput } from './write.js';

/** The options of `summarizeConditions`. */
export interface SummarizeOptions extends RankOptions, LayoutOptions {
  /** The conditions to merge, most important first. */
  types: readonly ConditionType[];
  /** The type of the result. `Ready` by default. */
  as?: ConditionType | undefined;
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
  if (types.length === 0) throw new ClusterApiError('Required', 'types', 'must name at least one condition');
  if (types.some((type) => type === as)) {
    throw new ClusterApiError('Invalid', 'types', `must not hold the summary's own type, ${as}`);
  }
  return [...new Set(types)];
}

function overridesOf(object: ObjectLike, options: SummarizeOptions): Map<string, ObservedCondition> {
  const conditions = requireList(options.override ?? [], 'override');
  const overrides = new Map<string, ObservedCondition>();
  for (const condition of getConditions({ status: { conditions } })) {
    const name = quote(condition.type);
    if (overrides.has(condition.type)) throw new ClusterApiError('Duplicate', 'override', `names ${name} twice`);
    if (!getCondition(object, condition.type, options)) {
      throw new ClusterApiError('Invalid', 'override', `names ${name}, which the object lacks`);
    }
    overrides.set(condition.type, condition);
  }
  return overrides;
}

/**
 * Merges several of an object's conditions into one, for `setCondition`. The message lists what is wrong.
 *
 * @example
 * summarizeConditions(machine, { types: ['InfrastructureReady', 'Deleting'], negativePolarity: ['Deleting'] });
 */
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
  if (ranked.length === 0) {
    throw new ClusterApiError('Required', 'ignoreIfMissing', 'leaves no condition to summarize');
  }

  const { status, reason, notable } = judge(ranked, false, options);
  return { type: as, status, reason, message: notable.map(({ condition }) => summaryEntry(condition)).join('\n') };
}
