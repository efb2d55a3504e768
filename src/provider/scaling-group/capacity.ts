// A group's size, held against its listing. The two lag apart, and the cloud changes both by itself.
import { fnv1a32 } from '../../json/fnv.js';
import { once } from '../../json/once.js';
import { type PoolCandidate, pendingCandidate } from '../facts/candidates.js';
import { type Dated, isRecent, recordedNow, type SizeStep } from '../facts/in-flight.js';
import { UNKNOWN_AGE } from '../plan-rollout.js';
import type { Pass } from '../steps/begin.js';
import type { ScalingGroup } from './types.js';

/** A cloud that rebalances starts an instance before it stops another, and that takes longer than a listing does. */
const LAGS_TO_REBALANCE = 10;

export interface Capacity {
  /** The size, once the last step shows. */
  size: number;
  /** How many instances take up a place in it. One that is shutting down takes none. */
  running: number;
  /** The last step, if it may still be on its way. No other is taken until it shows. */
  step: SizeStep | undefined;
  /** Since when the size and the listing have been exactly as they are. It must be recorded to grow old. */
  unchanged: () => Dated;
}

function pendingStepOf({ context, inventory }: Pass, group: ScalingGroup | undefined): SizeStep | undefined {
  const { members, inFlight } = inventory;
  const step = inFlight.sizeStep;
  if (!step || !isRecent(context, step.at)) return undefined;
  const isGoing = (name: string): boolean =>
    members.byName.get(name)?.instance.isTerminating ?? !members.byName.has(name);
  const isShown = (step.size ?? group?.size) === group?.size && step.terminated.every(isGoing);
  return isShown ? undefined : step;
}

export function capacityOf(pass: Pass, group: ScalingGroup | undefined): Capacity {
  const { members, inFlight } = pass.inventory;
  const step = pendingStepOf(pass, group);
  const size = step?.size ?? group?.size ?? 0;
  const terminated = new Set(step?.terminated);
  const names: string[] = [];
  for (const [name, { instance }] of members.byName)
    if (!instance.isTerminating && !terminated.has(name)) names.push(name);
  const unchanged = once(() => {
    const digest = fnv1a32(JSON.stringify([size, names.toSorted()])).toString(16);
    return inFlight.mismatch?.digest === digest ? inFlight.mismatch : { at: recordedNow(pass.context), digest };
  });
  return { size, running: names.length, step, unchanged };
}

/** An instance for each place that the cloud has yet to fill. */
export function unfilledOf({ size, running }: Capacity): PoolCandidate[] {
  const place = pendingCandidate({ name: '', isDeleting: false, createdMillis: UNKNOWN_AGE, failureDomain: undefined });
  return Array.from({ length: size - running }, () => ({ ...place, isUnfilled: true }));
}

/** Whether the group has more instances than its size, and the cloud may be about to stop one of its own choice. */
export function isRebalancing({ context }: Pass, { size, running, unchanged }: Capacity): boolean {
  return running > size && context.now < unchanged().at + context.lagMillis * LAGS_TO_REBALANCE;
}
