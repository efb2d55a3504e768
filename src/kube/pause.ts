import { type Fields, isAbsent } from '../json/read.js';
import type { Annotation } from './names.js';

/** Importing the whole table would add it to the bundle of the views. */
const PAUSED: typeof Annotation.Paused = 'cluster.x-k8s.io/paused';

/**
 * `clusterctl move` puts this on each object just before it deletes it, in place of all other annotations. The Cluster
 * is paused by then too, but a cache can show the deletion before it shows the pause.
 */
const DELETE_FOR_MOVE = 'clusterctl.cluster.x-k8s.io/delete-for-move';

/** The annotation that pauses an object, if it has one. */
export function pausingAnnotationIn(annotations: Fields): string | undefined {
  if (!isAbsent(annotations[PAUSED])) return PAUSED;
  return isAbsent(annotations[DELETE_FOR_MOVE]) ? undefined : DELETE_FOR_MOVE;
}
