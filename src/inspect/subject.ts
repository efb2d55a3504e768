import { NO_REASON, type ObservedCondition } from '../conditions/read.js';
import { type Fields, isFields, itemsOf, textOf } from '../json/read.js';
import { isKind, KINDS, ownKindOf } from '../kinds/table.js';
import type { HealthTraits } from '../kinds/traits.js';
import { kindOf, type ObjectLike, specOf, statusOf } from '../kube/object.js';
import { conditionsToShow, findCondition, summaryOf } from './view.js';

/** An object that is being judged, with what every rule reads of it. */
export interface Subject {
  object: ObjectLike;
  kind: string;
  status: Fields;
  phase: string | undefined;
  /** `undefined` for a kind that is not in the table, such as a provider's or a Node. */
  traits: HealthTraits | undefined;
  conditions: ObservedCondition[];
  summary: ObservedCondition | undefined;
}

/** The kinds of which there is one for each instance. */
export const PER_INSTANCE: RegExp = /(Machine|Config|^Node)$/;

/** The items of a list of Nodes have no `kind`. A Machine has `nodeInfo` too, but it also names its Cluster. */
function shownKindOf(object: ObjectLike): string {
  const isNode = !object.kind && statusOf(object).nodeInfo && !specOf(object).clusterName;
  return isNode ? 'Node' : kindOf(object);
}

export function subjectOf(object: ObjectLike): Subject {
  const kind = shownKindOf(object);
  const isOurs = isKind(kind) && (!object.apiVersion || ownKindOf(object));
  const conditions = conditionsToShow(object);
  const traits = isOurs ? KINDS[kind] : undefined;
  const status = statusOf(object);
  // A Machine's phase Updating is Running in v1beta1. Its Updating condition tells the same in both versions.
  const phase = isOurs && status.phase === 'Updating' ? 'Running' : textOf(status.phase);
  return { object, kind, status, phase, traits, conditions, summary: summaryOf(conditions) };
}

export function explain({ type, status, reason, message }: ObservedCondition): string {
  return message || `${type} is ${status}${reason === NO_REASON ? '' : `: ${reason}`}`;
}

/** The explanation of a condition, if it is True. */
export function whyTrue({ conditions }: Subject, type: string): string | undefined {
  const condition = findCondition(conditions, type);
  return condition?.status === 'True' ? explain(condition) : undefined;
}

/** The objects in a list. No view throws, so anything else is passed over. */
export function objectsIn(list: unknown): ObjectLike[] {
  return itemsOf(list).filter(isFields);
}
