import { countOf, fieldsOf, isAbsent, itemsOf } from '../json/read.js';
import { refuse, requireList, requireObject, requireOneOf } from '../json/require.js';
import { compareText } from '../json/text.js';
import { requireMillis, type Time } from '../json/time.js';
import { readAs } from '../json/unchecked.js';
import { Annotation } from '../kube/names.js';
import { optionalFields, optionalFlag, requireCount, requireFlag, requireName } from './checked.js';

/** How fast a pool may change, and which instances go first. */
export interface RolloutOptions {
  /** How many instances there may be above the desired count: a number, or a percentage that rounds up. 1 by default. */
  maxSurge?: number | string | undefined;
  /**
   * How many of the desired count may be unavailable: a number, or a percentage that rounds down. 0 by default. If both
   * limits come to 0, one instance may be unavailable.
   */
  maxUnavailable?: number | string | undefined;
  /** Which of two otherwise equal instances is removed first. `Oldest` by default. */
  deleteOrder?: 'Oldest' | 'Newest' | undefined;
}

/** What a rollout needs to know of one instance. */
export interface RolloutInstance {
  /** Its name, which settles ties. */
  name: string;
  /** Whether it can run Pods. */
  isAvailable: boolean;
  /** Whether it must be replaced. */
  isOutdated: boolean;
  /** Whether it is being deleted. It is then not available, and counts against the surge until it is gone. */
  isDeleting?: boolean | undefined;
  /** When it was created. One that has no time counts as the newest. */
  createdAt?: Time | undefined;
  /** Those of its Machine or Node. With `cluster.x-k8s.io/delete-machine` among them, it is the first to go. */
  annotations?: Readonly<Record<string, string>> | undefined;
  /** Those of its Node. With the cluster autoscaler's `ToBeDeletedByClusterAutoscaler`, it goes first when a pool shrinks. */
  taints?: readonly { key: string }[] | undefined;
}

/** A pool, as `planRollout` sees it. */
export interface RolloutState<T extends RolloutInstance = RolloutInstance> {
  /** How many instances are wanted. */
  desired: number;
  /** All its instances, with those that are starting or being deleted. */
  instances: readonly T[];
}

/** The next step of a rollout. */
export interface RolloutPlan<T = RolloutInstance> {
  /** How many instances to add. */
  add: number;
  /** The instances to remove, in order. */
  remove: T[];
}

/** An instance whose facts have been checked. */
export interface Candidate {
  name: string;
  isAvailable: boolean;
  isOutdated: boolean;
  isDeleting: boolean;
  isMarked: boolean;
  /** Whether the cluster autoscaler has drained its Node, and expects it to go. */
  isTainted: boolean;
  /** Whether it is only a place in a scaling group, which the cloud has not filled. */
  isUnfilled: boolean;
  createdMillis: number;
}

export interface RolloutLimits {
  desired: number;
  maxInstances: number;
  minAvailable: number;
  maxUnavailable: number;
  isNewestFirst: boolean;
}

type Taint = NonNullable<RolloutInstance['taints']>[number];

/** Later than any real time. */
export const UNKNOWN_AGE: number = Number.MAX_SAFE_INTEGER;

export function isMarkedBy(annotations: unknown): boolean {
  return !isAbsent(fieldsOf(annotations)[Annotation.DeleteMachine]);
}

export function hasDeletionTaint(taints: unknown): boolean {
  return itemsOf(taints).some((taint) => readAs<Taint>(taint).key === 'ToBeDeletedByClusterAutoscaler');
}

function amountOf(value: unknown, desired: number, round: (amount: number) => number, path: string): number {
  const percent = typeof value === 'string' ? /^(\d{1,6})%$/.exec(value)?.[1] : undefined;
  if (percent) return round((Number(percent) * desired) / 100);
  return countOf(value) ?? refuse('Invalid', path, 'a whole number from 0, or a percentage such as "25%"', value);
}

/** `ceiling` is the most instances that the pool can ever hold. */
export function rolloutLimitsOf(desired: number, options: unknown, ceiling: number = Infinity): RolloutLimits {
  const { maxSurge, maxUnavailable, deleteOrder } = optionalFields(options, 'options');
  const surge = Math.min(amountOf(maxSurge ?? 1, desired, Math.ceil, 'maxSurge'), ceiling - desired);
  const unavailable = amountOf(maxUnavailable ?? 0, desired, Math.floor, 'maxUnavailable');
  return {
    desired,
    maxInstances: desired + surge,
    // With neither, no rollout could ever begin.
    minAvailable: Math.max(desired - (surge === 0 && unavailable === 0 ? 1 : unavailable), 0),
    maxUnavailable: unavailable,
    isNewestFirst: requireOneOf(['Oldest', 'Newest'], deleteOrder ?? 'Oldest', 'deleteOrder') === 'Newest',
  };
}

function inRemovalOrder<T extends Candidate>(instances: readonly T[], { isNewestFirst }: RolloutLimits): T[] {
  return instances.toSorted(
    (a, b) =>
      Number(b.isMarked || b.isTainted) - Number(a.isMarked || a.isTainted) ||
      Number(b.isUnfilled) - Number(a.isUnfilled) ||
      Number(a.isAvailable) - Number(b.isAvailable) ||
      Number(b.isOutdated) - Number(a.isOutdated) ||
      (isNewestFirst ? b.createdMillis - a.createdMillis : a.createdMillis - b.createdMillis) ||
      compareText(a.name, b.name),
  );
}

/** What may go while some instances are outdated. */
function removalsInRollout<T extends Candidate>(
  live: readonly T[],
  limits: RolloutLimits,
  isEligible: (instance: T) => boolean = () => true,
): T[] {
  const { desired, minAvailable } = limits;
  let available = live.filter(({ isAvailable }) => isAvailable).length;
  let upToDate = live.filter(({ isOutdated }) => !isOutdated).length;
  // Outdated instances that are not available may only be cut off from the API server, and still be doing their work.
  let mayBeWorking = live.filter(({ isAvailable, isOutdated }) => isAvailable || isOutdated).length;

  const removals: T[] = [];
  const mayGo = ({ isAvailable, isOutdated, isMarked, isTainted }: T): boolean => {
    // The taint only says which to take from a pool that is too large.
    const isAskedFor = isMarked || (isTainted && live.length - removals.length > desired);
    // A new instance that is still starting is not available, and must be given its time.
    if (!isOutdated && !isAskedFor && upToDate <= desired) return false;
    if (isAvailable) return available > minAvailable;
    return !isOutdated || isAskedFor || mayBeWorking > minAvailable || upToDate >= desired;
  };

  for (const instance of inRemovalOrder(live.filter(isEligible), limits)) {
    if (!mayGo(instance)) continue;
    removals.push(instance);
    if (instance.isAvailable) available--;
    if (!instance.isOutdated) upToDate--;
    if (instance.isAvailable || instance.isOutdated) mayBeWorking--;
  }
  return removals;
}

export function nextStepOf<T extends Candidate>(instances: readonly T[], limits: RolloutLimits): RolloutPlan<T> {
  const live = instances.filter(({ isDeleting }) => !isDeleting);
  const upToDate = live.filter(({ isOutdated }) => !isOutdated).length;
  const add = Math.max(Math.min(limits.desired - upToDate, limits.maxInstances - instances.length), 0);
  if (upToDate < live.length) return { add, remove: removalsInRollout(live, limits) };
  const surplus = live.length - limits.desired;
  return { add, remove: surplus > 0 ? inRemovalOrder(live, limits).slice(0, surplus) : [] };
}

/** The outdated instances that may go from a pool whose size is not ours to change, so that it has no surge. */
export function replacementsOf<T extends Candidate>(instances: readonly T[], limits: RolloutLimits): T[] {
  const live = instances.filter(({ isDeleting }) => !isDeleting);
  if (!live.some(({ isOutdated }) => isOutdated)) return [];
  const minAvailable = Math.max(limits.desired - Math.max(limits.maxUnavailable, 1), 0);
  return removalsInRollout(live, { ...limits, minAvailable }, ({ isOutdated }) => isOutdated);
}

function candidateOf<T extends RolloutInstance>(instance: T, path: string): Candidate & { instance: T } {
  const { name, isAvailable, isOutdated, isDeleting, createdAt, annotations, taints } = requireObject(instance, path);
  return {
    instance,
    name: requireName(name, `${path}.name`),
    isAvailable: requireFlag(isAvailable, `${path}.isAvailable`),
    isOutdated: requireFlag(isOutdated, `${path}.isOutdated`),
    isDeleting: optionalFlag(isDeleting, `${path}.isDeleting`),
    isMarked: isMarkedBy(optionalFields(annotations, `${path}.annotations`)),
    isTainted: hasDeletionTaint(requireList(taints ?? [], `${path}.taints`)),
    isUnfilled: false,
    createdMillis: isAbsent(createdAt) ? UNKNOWN_AGE : requireMillis(createdAt, `${path}.createdAt`),
  };
}

/**
 * How many instances to add and which to remove, to come one step closer to `desired` instances that are up to date.
 * Marked and tainted instances go first, then those that are not available, then the outdated, then by age, and then by name.
 *
 * @throws {ClusterApiError} If the count, an instance or an option has a wrong value.
 * @example
 * const instances = [{ name: 'a', isAvailable: true, isOutdated: true }];
 * const { add, remove } = planRollout({ desired: 1, instances }, { maxSurge: '25%' }); // 1, and none yet
 */
export function planRollout<T extends RolloutInstance>(
  state: RolloutState<T>,
  options?: RolloutOptions,
): RolloutPlan<T> {
  const limits = rolloutLimitsOf(requireCount(requireObject(state, 'state').desired, 'desired'), options);
  const instances = requireList(state.instances, 'instances');
  const candidates = Array.from(instances, (instance, index) => candidateOf(instance, `instances[${index}]`));
  const { add, remove } = nextStepOf(candidates, limits);
  return { add, remove: remove.map(({ instance }) => instance) };
}
