// The pool's side of the contract.
import type { ObservedCondition } from '../../conditions/read.js';
import { verdict } from '../../conditions/verdicts.js';
import { setConditions } from '../../conditions/write.js';
import { reuse } from '../../json/equal.js';
import { ClusterApiError, underPath } from '../../json/errors.js';
import { unlessEmpty } from '../../json/read.js';
import { setIn, withFields } from '../../json/update.js';
import { MAX_INSTANCES } from '../../kube/limits.js';
import { generationOf, initializationOf, type ObjectLike, specOf, statusOf } from '../../kube/object.js';
import { type Context, POOL } from '../facts/context.js';

export function unreadable(what: string): ObservedCondition {
  return verdict('Ready', 'Unknown', 'InternalError', `${what} could not be read`);
}

export function withConditions(
  { now }: { now: number },
  object: ObjectLike,
  conditions: readonly ObservedCondition[],
  path: string,
): ObjectLike {
  return underPath(path, () => setConditions(object, conditions, { now: new Date(now), layout: 'v1beta2' }));
}

/** The Go pool controller reads only `ready`, and the contract names the other flag. */
export function withProvisioned(object: ObjectLike): ObjectLike {
  return setIn(setIn(object, ['status', 'ready'], true), ['status', 'initialization', 'provisioned'], true);
}

export function withProviderIDs(pool: ObjectLike, ids: Iterable<string>): ObjectLike {
  const sorted = [...ids].sort();
  if (sorted.length > MAX_INSTANCES) {
    throw new ClusterApiError('TooMany', 'instances', `must be at most ${MAX_INSTANCES}, got ${sorted.length}`);
  }
  const providerIDList = reuse(specOf(pool).providerIDList, unlessEmpty(sorted));
  return withFields(pool, { spec: withFields(pool.spec, { providerIDList }) });
}

export function withCount(context: Context, pool: ObjectLike, replicas: number): ObjectLike {
  const status = withFields(statusOf(pool), {
    replicas,
    infrastructureMachineKind: context.machineKind,
    observedGeneration: generationOf(pool),
    // Either of these would crash the Go controller.
    failureReason: undefined,
    failureMessage: undefined,
  });
  return withFields(pool, { status });
}

export function withCapacity({ nodeCapacity }: Context, pool: ObjectLike): ObjectLike {
  return Object.entries(nodeCapacity).reduce(
    (updated, [key, value]) => setIn(updated, ['status', key], reuse(statusOf(pool)[key], unlessEmpty(value))),
    pool,
  );
}

export function withReady(
  context: Context,
  pool: ObjectLike,
  paused: ObservedCondition,
  ready: ObservedCondition,
): ObjectLike {
  return withConditions(context, pool, [ready, paused], POOL);
}

export function wasProvisioned(pool: ObjectLike): boolean {
  return statusOf(pool).ready === true || initializationOf(pool).provisioned === true;
}
