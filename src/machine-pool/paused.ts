import type { ObservedCondition } from '../conditions/read.js';
import { Annotation } from '../meta/api/names.js';
import { annotationOf, specOf } from '../meta/object.js';
import { lookupOf } from '../meta/observed.js';
import { activity, internalError } from './verdicts.js';

/** Unless this is False, a controller changes nothing else. */
export function pausedCondition(object: unknown, kind: string, givenCluster: unknown): ObservedCondition {
  const cluster = lookupOf(givenCluster, 'cluster');
  const causes = [
    specOf(cluster).paused === true && 'Cluster spec.paused is set to true',
    annotationOf(object, Annotation.Paused) !== undefined && `${kind} has the ${Annotation.Paused} annotation`,
  ].filter(Boolean);
  return cluster === 'unreadable' && !causes.length ? internalError('Paused') : activity('Paused', causes.join(', '));
}
