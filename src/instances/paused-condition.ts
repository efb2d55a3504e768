import type { ObservedCondition } from '../conditions/read.js';
import { activity, internalError } from '../conditions/verdicts.js';
import { fieldsOf } from '../json/read.js';
import { type Lookup, lookupOf } from '../kube/lookup.js';
import { kindOf, type ObjectLike } from '../kube/object.js';
import { pausingAnnotationIn } from '../kube/pause.js';
import { asCluster, asObject } from './read.js';

/** The one rule of pausing: by the Cluster's spec, or by an annotation of any of these objects. */
export function pausedConditionOf(
  cluster: unknown,
  objects: readonly { object: unknown; kind: string }[],
): ObservedCondition {
  const causes = [
    asCluster(cluster).spec?.paused === true && 'Cluster spec.paused is set to true',
    ...objects.map(({ object, kind }) => {
      const annotation = pausingAnnotationIn(fieldsOf(asObject(object).metadata?.annotations));
      return annotation && `${kind} has the ${annotation} annotation`;
    }),
  ].filter(Boolean);
  const isUnknown = cluster === 'unreadable' || objects.some(({ object }) => object === 'unreadable');
  return isUnknown && !causes.length ? internalError('Paused') : activity('Paused', causes.join(', '));
}

/** Items of a list often lack `kind`, so a caller that knows it says it. */
export function pausedConditionAs(object: unknown, kind: string, cluster: unknown): ObservedCondition {
  return pausedConditionOf(lookupOf(cluster, 'cluster'), [{ object, kind }]);
}

/**
 * The Paused condition of any object of a Cluster, for `setCondition`. Unless it is False, a controller should write it
 * and change nothing else. It is Unknown if the Cluster is `'unreadable'`.
 *
 * @throws ClusterApiError if `cluster` is not an object, `undefined` or `'unreadable'`.
 * @example
 * const paused = pausedCondition(acmePool, cluster);
 * if (paused.status !== 'False') return setCondition(acmePool, paused, { now });
 */
export function pausedCondition(object: ObjectLike | undefined, cluster: Lookup): ObservedCondition {
  return pausedConditionAs(object, kindOf(object), cluster);
}
