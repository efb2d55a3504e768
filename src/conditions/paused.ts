import { fieldsOf } from '../json/read.js';
import { type Lookup, lookupOf } from '../kube/lookup.js';
import { kindOf, metadataOf, type ObjectLike, specOf } from '../kube/object.js';
import { pausingAnnotationIn } from '../kube/pause.js';
import type { ObservedCondition } from './read.js';
import { activity, internalError } from './verdicts.js';

/** Items of a list often lack `kind`, so a caller that knows it says it. */
export function pausedConditionAs(object: unknown, kind: string, givenCluster: unknown): ObservedCondition {
  const cluster = lookupOf(givenCluster, 'cluster');
  const annotation = pausingAnnotationIn(fieldsOf(metadataOf(object).annotations));
  const causes = [
    specOf(cluster).paused === true && 'Cluster spec.paused is set to true',
    annotation && `${kind} has the ${annotation} annotation`,
  ].filter(Boolean);
  return cluster === 'unreadable' && !causes.length ? internalError('Paused') : activity('Paused', causes.join(', '));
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
