import { fieldsOf } from '../json/read.js';
import { requireList, requireOneOf } from '../json/require.js';
import type { ObjectLike } from '../kube/object.js';
import type { LayoutOptions, WriteOptions } from './layout.js';
import { entriesAt } from './list.js';
import { notYetReported } from './mirror.js';
import type { RankOptions } from './rank.js';
import { NOT_YET_REPORTED, requireSummaryTypes, summarizeConditions } from './summarize.js';
import { type ConditionInput, placeOf, setConditions } from './write.js';

/** A provider's conditions, and how they add up. */
export interface ConditionSetDefinition<Type extends string, Summary extends string>
  extends RankOptions,
    LayoutOptions {
  /** The type that sums up the others. `Ready` by default. */
  summary?: Summary | undefined;
  /** The other types, most important first. */
  types: readonly Type[];
  /** Those of them that report a problem when True. */
  negativePolarity?: readonly NoInfer<Type>[] | undefined;
}

/** Writes a provider's conditions, and keeps their summary in step. */
export interface ConditionSet<Type extends string, Summary extends string = 'Ready'> {
  /** The summary and the other types, for the `owned` option of `mergeConditions`. */
  readonly ownedTypes: readonly (Summary | Type)[];
  /** Sets the missing conditions to Unknown, and recomputes the summary. If none is missing, it changes nothing. */
  initialize<T extends ObjectLike>(object: T, options: WriteOptions): T;
  /** Sets some conditions, and recomputes the summary. A type outside the set does not compile. */
  set<T extends ObjectLike>(object: T, conditions: readonly ConditionInput<Type>[], options: WriteOptions): T;
}

/**
 * Declares a provider's conditions once. The result writes them, and keeps their summary in step.
 *
 * @throws ClusterApiError if `types` is empty or names the summary. The methods throw as `setConditions` does, and on a
 * type outside the set.
 * @example
 * const conditions = defineConditionSet({ types: ['NetworkReady', 'InstancesReady'] });
 * conditions.set(pool, [{ type: 'NetworkReady', status: 'True', reason: 'Created' }], { now });
 */
export function defineConditionSet<const Type extends string, const Summary extends string = 'Ready'>(
  definition: ConditionSetDefinition<Type, Summary>,
): ConditionSet<Type, NoInfer<Summary>>;
export function defineConditionSet(definition: ConditionSetDefinition<string, string>): ConditionSet<string, string> {
  const summary = definition?.summary ?? 'Ready';
  const types = requireSummaryTypes(definition?.types, summary);
  const withLayout = (options: WriteOptions): WriteOptions => ({
    ...options,
    layout: options?.layout ?? definition.layout,
  });

  const set: ConditionSet<string>['set'] = (object, conditions, given) => {
    const options = withLayout(given);
    for (const condition of requireList(conditions, 'conditions'))
      requireOneOf(types, fieldsOf(condition).type, 'type');
    const updated = setConditions(object, conditions, options);
    // Only the list that we write counts: a reader would fall back to the legacy one.
    const own = { status: { conditions: [...entriesAt(updated, placeOf(updated, options)).values()] } };
    return setConditions(updated, [summarizeConditions(own, { ...definition, as: summary })], options);
  };

  return {
    ownedTypes: [summary, ...types],
    set,
    initialize(object, options) {
      const present = entriesAt(object, placeOf(object, withLayout(options)));
      const missing = types.filter((type) => !present.has(type)).map((type) => notYetReported(type, NOT_YET_REPORTED));
      return missing.length || !present.has(summary) ? set(object, missing, options) : object;
    },
  };
}
