import { getCondition, type ObservedCondition } from '../conditions/read.js';
import { Annotation } from '../meta/api/names.js';
import { annotationOf, type ObjectLike, specOf, statusOf } from '../meta/object.js';
import { fieldsOf, textOf } from '../meta/read.js';
import type { UpToDateRule } from './up-to-date.js';

/** A Machine, or a Node of a pool without Machines. */
export interface Instance<T extends ObjectLike = ObjectLike> {
  object: T;
  ready: ObservedCondition | undefined;
  version: string | undefined;
  /** Why it is not up to date, as one line. */
  outdatedBy: string | undefined;
}

export type Instances<M extends ObjectLike = ObjectLike> =
  { kind: 'Machine'; items: Instance<M>[] } | { kind: 'Node'; items: Instance[] };

export function instanceOf<T extends ObjectLike>(object: T, rule: UpToDateRule): Instance<T> {
  const version = textOf(fieldsOf(statusOf(object).nodeInfo).kubeletVersion) ?? textOf(specOf(object).version);
  const outdatedBy = rule(version, annotationOf(object, Annotation.Revision));
  return { object, ready: getCondition(object, 'Ready'), version, outdatedBy };
}

export function machinesAmong<M extends ObjectLike>(instances: Instances<M> | undefined): M[] {
  return instances?.kind === 'Machine' ? instances.items.map(({ object }) => object) : [];
}
