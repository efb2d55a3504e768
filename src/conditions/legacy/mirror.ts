import { requireString } from '../../json/require.js';
import { millisOf } from '../../json/time.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import type { LegacyConditionType } from '../../kube/condition-names.js';
import type { ObjectLike } from '../../kube/object.js';
import type { LayoutOptions } from '../layout.js';
import { getCondition, type ObservedCondition, observe } from './read.js';
import type { ConditionInput } from './write.js';

/** The options of the legacy `mirrorCondition`. */
export interface MirrorOptions extends LayoutOptions {
  /** The type of the result. */
  as: LegacyConditionType;
  /** What to report if the source has no Ready condition. */
  fallback?: Omit<ConditionInput, 'type' | 'lastTransitionTime'> | undefined;
}

/**
 * The source's legacy Ready condition under another type, for `setCondition`, or the fallback if it has none.
 *
 * @throws ClusterApiError if `as` is missing.
 * @example
 * mirrorCondition(awsPool, { as: 'InfrastructureReady', fallback: { status: 'Unknown' } });
 */
export function mirrorCondition(
  source: ObjectLike | undefined,
  options: MirrorOptions & { fallback: NonNullable<MirrorOptions['fallback']> },
): ObservedCondition;
/**
 * The source's legacy Ready condition under another type, or `undefined` if it has none.
 *
 * @throws ClusterApiError if `as` is missing.
 * @example
 * mirrorCondition(awsPool, { as: 'InfrastructureReady' });
 */
export function mirrorCondition(source: ObjectLike | undefined, options: MirrorOptions): ObservedCondition | undefined;
export function mirrorCondition(source: ObjectLike | undefined, options: MirrorOptions): ObservedCondition | undefined {
  const type = requireString(options?.as, 'as');
  const found = getCondition(source, 'Ready', options) ?? (options.fallback && observe({ ...options.fallback, type }));
  if (!found) return undefined;
  return dropUndefinedInPlace({
    ...found,
    type,
    severity: found.severity ?? (found.status === 'False' ? 'Info' : undefined),
    lastTransitionTime: millisOf(found.lastTransitionTime) === undefined ? undefined : found.lastTransitionTime,
  });
}
