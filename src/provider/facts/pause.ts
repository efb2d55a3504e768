import type { ObservedCondition } from '../../conditions/read.js';
import { activity, internalError } from '../../conditions/verdicts.js';
import { fieldsOf } from '../../json/read.js';
import { Annotation } from '../../kube/names.js';
import { annotationsOf, optionalFields, optionalFlag } from '../checked.js';
import { type Context, POOL } from './context.js';

/** `clusterctl move` puts this on each object just before it deletes it, in place of all other annotations. */
const DELETE_FOR_MOVE = 'clusterctl.cluster.x-k8s.io/delete-for-move';

/** The annotation that pauses the object, if it has one. */
export function pausingAnnotationOf(object: unknown, path: string): string | undefined {
  const annotations = annotationsOf(object, path);
  if (annotations[Annotation.Paused] !== undefined) return Annotation.Paused;
  // The Cluster is paused by then too, but a cache can show the deletion before it shows the pause.
  return annotations[DELETE_FOR_MOVE] === undefined ? undefined : DELETE_FOR_MOVE;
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
