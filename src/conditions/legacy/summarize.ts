import { isAbsent } from '../../json/read.js';
import { requireList } from '../../json/require.js';
import type { LegacyConditionType } from '../../kube/condition-names.js';
import type { ObjectLike } from '../../kube/object.js';
import type { LayoutOptions } from '../layout.js';
import { combine } from './combine.js';
import { getConditions, type ObservedCondition } from './read.js';

/** The options of the legacy `summarizeConditions`. */
export interface SummarizeOptions extends LayoutOptions {
  /** The conditions to merge, most important first. By default, all but Ready. */
  types?: readonly LegacyConditionType[] | undefined;
  /** The types that report a problem when True. */
  negativePolarity?: readonly LegacyConditionType[] | undefined;
  /** Replaces the message with `1 of 2 completed`. */
  stepCounter?: boolean | undefined;
  /** Turns the step counter on, but only while every merged condition is in this list. */
  stepCounterIfOnly?: readonly LegacyConditionType[] | undefined;
  /** Adds ` @ Kind/name` to the reason. */
  sourceRef?: boolean | undefined;
}

const FLIPPED = { True: 'False', False: 'True', Unknown: 'Unknown' } as const;

function optionalList(list: readonly string[] | undefined, path: string): readonly string[] | undefined {
  return isAbsent(list) ? undefined : requireList(list, path);
}

/**
 * Makes a legacy Ready condition from the object's others, or `undefined` if there are none. The most severe wins.
 *
 * @throws ClusterApiError if an option that should be a list is not one.
 * @example
 * summarizeConditions(machine, { types: ['BootstrapReady', 'InfrastructureReady'], stepCounter: true });
 */
export function summarizeConditions(object: ObjectLike, options?: SummarizeOptions): ObservedCondition | undefined {
  const types = optionalList(options?.types, 'types');
  const negative = optionalList(options?.negativePolarity, 'negativePolarity');
  const onlySteps = optionalList(options?.stepCounterIfOnly, 'stepCounterIfOnly');

  const merged = getConditions(object, options)
    .filter(({ type }) => type !== 'Ready' && (types?.includes(type) ?? true))
    .map((one) => (negative?.includes(one.type) ? { ...one, status: FLIPPED[one.status] } : one));
  const countsSteps = onlySteps ? merged.every(({ type }) => onlySteps.includes(type)) : options?.stepCounter;

  return combine(
    merged.map((condition) => ({ source: object, condition })),
    {
      as: 'Ready',
      order: types,
      steps: countsSteps ? (onlySteps ?? types ?? merged).length : undefined,
      sourceRef: options?.sourceRef,
    },
  );
}
