import type { At, Remark } from '../json/remark.js';

/**
 * What applying a change would do. `refused`: a webhook says no, or a topology stalls. `rollout`: Machines are replaced.
 * `unknown`: the objects do not tell. `in-place`: no Machine is replaced.
 */
export type ChangeEffect = 'refused' | 'rollout' | 'unknown' | 'deleted' | 'created' | 'in-place';

/** What would happen to one object. */
export interface ObjectChange {
  /** Such as `MachineDeployment`. */
  kind: string;
  /** Its `metadata.name`. */
  name: string;
  /** Its `metadata.namespace`, or empty if it has none. */
  namespace: string;
  /** The worst of what its changes would do. */
  effect: ChangeEffect;
  /** The changes that have this effect, and then what could not be checked. A refusal's path is in the version given, and any other in v1beta2. */
  reasons: Remark[];
  /** The workers that a Cluster's topology loses, with their Machines. It is absent if there are none, or if the Cluster itself goes. */
  deletedWorkers?: string[];
}

/** What one change of a field would do. */
export interface Consequence {
  effect: ChangeEffect;
  at: At;
  message: string;
  /** Whether it is only said beside the effects of the others, as what a webhook may still refuse. */
  isCaveat?: boolean;
}

const WORST_FIRST: readonly ChangeEffect[] = ['refused', 'rollout', 'unknown', 'deleted', 'created', 'in-place'];

export function byEffect(a: { effect: ChangeEffect }, b: { effect: ChangeEffect }): number {
  return WORST_FIRST.indexOf(a.effect) - WORST_FIRST.indexOf(b.effect);
}

/** Those that have the worst effect among them. */
export function worstOf<T extends { effect: ChangeEffect }>(all: readonly T[]): T[] {
  const [worst] = all.toSorted(byEffect);
  return all.filter(({ effect }) => effect === worst?.effect);
}

export function unknown(at: At, message: string): Consequence {
  return { effect: 'unknown', at, message };
}
