import type { Entry } from '../../conditions/list.js';
import { countOf } from '../../json/read.js';
import { millisOf } from '../../json/time.js';
import { machineSpecOf } from '../../kinds/machine-pool/spec.js';

export interface NodeAvailability {
  ready: number;
  available: number;
  /** The last moment before one more Node is available. Infinite if none is on its way. */
  holdsUntil: number;
}

export function nodeAvailability(
  pool: unknown,
  readyConditions: readonly (Entry | undefined)[],
  now: number,
): NodeAvailability {
  const wait = (countOf(machineSpecOf(pool).minReadySeconds) ?? 0) * 1000;
  const result = { ready: 0, available: 0, holdsUntil: Number.POSITIVE_INFINITY };
  for (const condition of readyConditions) {
    if (condition?.status !== 'True') continue;
    result.ready++;
    const waitEnds = wait && (millisOf(condition.lastTransitionTime) ?? Number.POSITIVE_INFINITY) + wait;
    if (!wait || waitEnds < now) result.available++;
    else result.holdsUntil = Math.min(result.holdsUntil, waitEnds);
  }
  return result;
}
