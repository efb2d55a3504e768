import { requireOneOf } from '../json/require.js';
import type { ConditionStatus } from '../kube/condition.js';
import type { ConditionReason } from '../kube/condition-names.js';
import type { ObservedCondition } from './read.js';

/** How much a condition weighs in a summary or an aggregate. The worst rank present decides the result. */
export type Rank = 'issue' | 'unknown' | 'info';

/** The reason of a summary or an aggregate, for each rank that can decide it. */
export type MergeReasons = { [R in Rank]?: ConditionReason | undefined };

/** How a summary or an aggregate weighs conditions, and names its result. */
export interface RankOptions {
  /** Replaces the reasons `IssuesReported`, `UnknownReported` and `InfoReported`. */
  reasons?: MergeReasons | undefined;
  /** Replaces the ranking by status and polarity. */
  rank?: ((condition: ObservedCondition) => Rank) | undefined;
}

type Statuses = Readonly<Record<Rank, ConditionStatus>>;

/** Worst first. */
export const RANKS: readonly Rank[] = ['issue', 'unknown', 'info'];

const DEFAULT_REASONS: Readonly<Record<Rank, string>> = {
  issue: 'IssuesReported',
  unknown: 'UnknownReported',
  info: 'InfoReported',
};

const POSITIVE: Statuses = { issue: 'False', unknown: 'Unknown', info: 'True' };
const NEGATIVE: Statuses = { issue: 'True', unknown: 'Unknown', info: 'False' };

/** The status that goes with each rank. A negative condition, such as Deleting, reports a problem when True. */
export function statusesOf(isNegative: boolean): Statuses {
  return isNegative ? NEGATIVE : POSITIVE;
}

export function rankOf(condition: ObservedCondition, isNegative: boolean, options: RankOptions | undefined): Rank {
  if (typeof options?.rank === 'function') return requireOneOf(RANKS, options.rank(condition), 'rank');
  if (condition.status === 'Unknown') return 'unknown';
  return condition.status === statusesOf(isNegative).issue ? 'issue' : 'info';
}

export interface Ranked {
  condition: ObservedCondition;
  rank: Rank;
}

export function worstRank(ranked: readonly Ranked[]): Rank {
  return RANKS.find((worst) => ranked.some(({ rank }) => rank === worst)) ?? 'info';
}

/** The status and reason that the worst rank decides, and the conditions that its message should tell of. */
export function judge<T extends Ranked>(
  ranked: readonly T[],
  isNegative: boolean,
  options: RankOptions | undefined,
): Pick<ObservedCondition, 'status' | 'reason'> & { notable: T[] } {
  const problems = ranked.filter(({ rank }) => rank !== 'info');
  const worst = worstRank(problems);
  return {
    status: statusesOf(isNegative)[worst],
    reason: options?.reasons?.[worst] ?? DEFAULT_REASONS[worst],
    notable: problems.length ? problems : ranked.filter(({ condition }) => condition.message),
  };
}
