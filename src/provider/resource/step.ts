import type { ObservedCondition } from '../../conditions/read.js';
import { verdict } from '../../conditions/verdicts.js';
import { setIn } from '../../json/update.js';
import { generationOf, type ObjectLike } from '../../kube/object.js';
import type { Write } from '../../patch/write.js';
import { statusWrites, updateWrites } from '../../patch/write-builders.js';
import { POLL_SECONDS } from '../plan.js';
import { withConditions } from '../steps/publish.js';
import type { Subject } from './subject.js';

/** What one pass has decided: what the object should become, and the calls to make to the cloud after that. */
export interface Step<Calls> {
  /** The object as it is, by default. */
  wanted?: ObjectLike | undefined;
  ready?: ObservedCondition;
  calls?: Calls;
  waitsForCloud?: boolean;
}

export function notReady(reason: string, message: string): ObservedCondition {
  return verdict('Ready', 'False', reason, message);
}

/** All that is written while the object is paused, or may be. */
export function pausedWrites(subject: Subject, paused: ObservedCondition): Write[] {
  const { object, path } = subject;
  return statusWrites(object, withConditions(subject, object, [paused], path), path);
}

/** A change of metadata or spec is written first. The status follows in the pass that this write sets off. */
export function planOf<Calls>(
  subject: Subject,
  { wanted = subject.object, ready, calls, waitsForCloud }: Step<Partial<Calls>>,
  paused: ObservedCondition,
): Partial<Calls> & { writes: Write[]; requeueAfterSeconds?: number } {
  const { object, path } = subject;
  const current = setIn(wanted, ['status', 'observedGeneration'], generationOf(object));
  const writes = updateWrites(object, withConditions(subject, current, ready ? [ready, paused] : [paused], path), path);
  const actions: Partial<Calls> = calls ?? {};
  return { writes, ...actions, ...(waitsForCloud && { requeueAfterSeconds: POLL_SECONDS }) };
}
