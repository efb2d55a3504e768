import type { ClockOptions } from '../../json/time.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import { listLookupOf } from '../../kube/lookup.js';
import { isDeleting, type ObjectLike } from '../../kube/object.js';
import type { Write } from '../../patch/write.js';
import { updateWrites } from '../../patch/write-builders.js';
import { reconcileWithFacts } from '../reconcile.js';
import { adoptionWrites, claimPool } from './adoption.js';
import { isAnothers, planDeletion } from './deletion.js';
import { type MachinePoolPlanInput, type Scope, scopeOf } from './input.js';
import { isOwnMachine, machineUpdateWrites, newMachineWrites } from './machines.js';
import { nodeDeletionWrites, nodeInitializationWrites } from './nodes.js';
import type { MachinePoolPlan, Pass } from './pass.js';

/** The pool's own write comes first: it stores the finalizer, and its conflict stops a plan made from a stale pool. */
function writesOfLivePool({ input, scope, facts, result }: Pass, cluster: ObjectLike): Write[] {
  const machines = listLookupOf(input.machines, 'machines');
  const infraMachines = listLookupOf(input.infraMachines, 'infraMachines');
  const retiredUIDs = result.retiredNodes.map(({ uid }) => uid);
  return [
    ...updateWrites(scope.pool, claimPool(result.machinePool, cluster, scope), 'machinePool'),
    ...adoptionWrites(scope.bootstrapConfig, scope, 'bootstrapConfig'),
    ...adoptionWrites(scope.infraMachinePool, scope, 'infraMachinePool'),
    ...(machines && infraMachines ? newMachineWrites(scope, facts, { machines, infraMachines }) : []),
    ...machineUpdateWrites(scope, facts, { marked: result.changedMachines, given: machines ?? [] }),
    ...(facts.nodes ? nodeInitializationWrites(scope, facts.nodes) : []),
    ...nodeDeletionWrites(scope, retiredUIDs, facts.nodes?.all ?? []),
  ];
}

/** A pool that is being deleted neither deletes nor waits for what belongs to another. */
function withoutAnothers(scope: Scope): Scope {
  if (!isDeleting(scope.pool)) return scope;
  const { infraMachinePool, bootstrapConfig } = scope;
  return {
    ...scope,
    infraMachinePool: isAnothers(infraMachinePool, scope) ? undefined : infraMachinePool,
    bootstrapConfig: isAnothers(bootstrapConfig, scope) ? undefined : bootstrapConfig,
  };
}

/**
 * All that a MachinePool controller has to write in one pass: the pool's finalizer, owner and status; the adoption of
 * its infra pool and bootstrap config; its Machines; its Nodes' annotations, taint and retirement; and its deletion.
 * Apply the writes in order, stop at the first failure, and plan again whenever any input changes.
 *
 * @example
 * const observed = { machinePool, cluster, infraMachinePool, bootstrapConfig, machines, infraMachines, nodes };
 * const { writes, requeueAfterSeconds } = planMachinePool(observed, { now: new Date() });
 * await apply(writes);
 * @throws {ClusterApiError} If an object is not the one that the pool names, lacks what a write to it needs (such as its
 * uid or resourceVersion), or is controlled by another pool; or if a value that decides a pause or a deletion is invalid.
 */
export function planMachinePool(input: MachinePoolPlanInput, options: ClockOptions): MachinePoolPlan {
  const named = scopeOf(input);
  const scope = withoutAnothers(named);
  const { pool, cluster, infraMachinePool, bootstrapConfig } = scope;
  const machines = listLookupOf(input.machines, 'machines')?.filter((machine) => isOwnMachine(machine, scope));
  const observed = {
    ...input,
    machinePool: pool,
    infraMachinePool,
    bootstrapConfig,
    machines: machines ?? input.machines,
  };
  const { result, facts } = reconcileWithFacts(observed, options);
  const isPaused = !facts || cluster === 'unreadable';
  if (isPaused) return { writes: updateWrites(pool, result.machinePool, 'machinePool') };

  const pass = { input, scope, facts, result };
  if (isDeleting(pool)) {
    const ownsNodes = cluster !== undefined && infraMachinePool === named.infraMachinePool;
    return dropUndefinedInPlace(planDeletion(pass, ownsNodes, { now: options.now }));
  }
  // Until its Cluster exists, a pool only reports. A finalizer or an owner would be hard to take back.
  const writes = cluster ? writesOfLivePool(pass, cluster) : updateWrites(pool, result.machinePool, 'machinePool');
  return dropUndefinedInPlace({ writes, requeueAfterSeconds: result.requeueAfterSeconds });
}
