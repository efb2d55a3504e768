// Whether a planner must keep still. A status reads a wrong value as absent, but here that would hide a pause.

import type { ObservedCondition } from '../conditions/read.js';
import { isAbsent } from '../json/read.js';
import { refuse, requireObject, requireString } from '../json/require.js';
import { Annotation } from '../kube/names.js';
import { pausingAnnotationIn } from '../kube/pause.js';
import { pausedConditionOf } from './paused-condition.js';
import { asCluster, asObject } from './read.js';

/** An object whose annotation pauses the plan: the planner's own, or its owner. It may be `'unreadable'`. */
export interface Pausable {
  object: unknown;
  kind: string;
  /** Where it is among the caller's arguments. */
  path: string;
}

/** The annotation that pauses the object, if it has one. */
export function pausingAnnotationOf(object: unknown, path: string): string | undefined {
  const annotations = requireObject(asObject(object).metadata?.annotations ?? {}, `${path}.metadata.annotations`);
  requireString(annotations[Annotation.Paused] ?? '', `${path}.metadata.annotations[${Annotation.Paused}]`);
  return pausingAnnotationIn(annotations);
}

/** The Paused condition. It is Unknown if an object that could pause the plan could not be read. */
export function checkedPause(cluster: unknown, objects: readonly Pausable[]): ObservedCondition {
  const { spec } = asCluster(cluster);
  requireObject(spec ?? {}, 'cluster.spec');
  if (!isAbsent(spec?.paused) && typeof spec.paused !== 'boolean') {
    refuse('TypeInvalid', 'cluster.spec.paused', 'true or false', spec.paused);
  }
  for (const { object, path } of objects) pausingAnnotationOf(object, path);
  return pausedConditionOf(cluster, objects);
}
