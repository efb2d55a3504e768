import type { ObservedCondition } from '../../conditions/read.js';
import { activity, internalError } from '../../conditions/verdicts.js';
import { fieldsOf } from '../../json/read.js';
import { pausingAnnotationIn } from '../../kube/pause.js';
import { annotationsOf, optionalFields, optionalFlag } from '../checked.js';
import { type Context, POOL } from './context.js';

export function pausingAnnotationOf(object: unknown, path: string): string | undefined {
  return pausingAnnotationIn(annotationsOf(object, path));
}

/** Unknown if an object that could pause the pool could not be read. */
export function pausedOf({ pool, self, machinePool, cluster }: Context): ObservedCondition {
  const clusterSpec = optionalFields(fieldsOf(cluster).spec, 'cluster.spec');
  const ownersAnnotation = pausingAnnotationOf(machinePool, 'machinePool');
  const ownAnnotation = pausingAnnotationOf(pool, POOL);
  const causes = [
    optionalFlag(clusterSpec.paused, 'cluster.spec.paused') && 'Cluster spec.paused is set to true',
    ownersAnnotation && `MachinePool has the ${ownersAnnotation} annotation`,
    ownAnnotation && `${self.kind} has the ${ownAnnotation} annotation`,
  ].filter(Boolean);
  if (causes.length === 0 && (cluster === 'unreadable' || machinePool === 'unreadable')) return internalError('Paused');
  return activity('Paused', causes.join(', '));
}
