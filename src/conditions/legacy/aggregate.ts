import { requireList, requireString } from '../../json/require.js';
import type { LegacyConditionType } from '../../kube/condition-names.js';
import type { ObjectLike } from '../../kube/object.js';
import type { LayoutOptions } from '../layout.js';
import { combine } from './combine.js';
import { getCondition, type ObservedCondition } from './read.js';

/** The options of the legacy `aggregateConditions`. */
export interface AggregateOptions extends LayoutOptions {
  /** The type of the result. */
  as: LegacyConditionType;
  /** Replaces the message with `1 of 2 completed`. On by default. */
  stepCounter?: boolean | undefined;
  /** Adds ` @ Kind/name` to the reason. */
  sourceRef?: boolean | undefined;
}

/**
 * Merges many objects' legacy Ready conditions, or gives `undefined` if none has one. The most severe wins.
 *
 * @throws ClusterApiError if `objects` is not a list, or `as` is missing.
 * @example
 * aggregateConditions(machines, { as: 'MachinesReady', sourceRef: true });
 */
export function aggregateConditions(
  objects: readonly ObjectLike[],
  options: AggregateOptions,
): ObservedCondition | undefined {
  const as = requireString(options?.as, 'as');
  const reports = requireList(objects, 'objects').flatMap((source) => {
    const condition = getCondition(source, 'Ready', options);
    return condition ? { source, condition } : [];
  });
  const steps = (options.stepCounter ?? true) ? objects.length : undefined;
  return combine(reports, { as, steps, sourceRef: options.sourceRef });
}
