import type { ObservedCondition } from '../conditions/read.js';
import { addFinalizer, hasFinalizer } from '../kube/finalizers.js';
import type { Write } from '../patch/write.js';
import { objectWrites, statusWrites } from '../patch/write-builders.js';
import { contextOf, POOL } from './facts/context.js';
import { inventoryOf } from './facts/inventory.js';
import { pausedOf } from './facts/pause.js';
import { templateOf, waitingFor } from './facts/template.js';
import type { CloudInstance, ObservedInfraMachinePool } from './observed.js';
import type { InfraMachinePoolOptions } from './options.js';
import { type InfraMachinePoolPlan, onlyWrites, POLL_SECONDS } from './plan.js';
import { planDeletion } from './steps/plan-deletion.js';
import { planUpkeep } from './steps/plan-upkeep.js';
import { unreadable, withConditions } from './steps/publish.js';
import { holdStill, resize } from './steps/resize.js';

/**
 * All that an infrastructure provider should do next for one pool: the writes to apply, and then the instances to launch
 * and to terminate. If a write fails, do none of the rest. A settled pool gives three empty lists.
 *
 * @throws {ClusterApiError} If an argument has a wrong value that the plan would depend on. Its `path` names the place.
 * @example
 * const observed = { infraMachinePool, machinePool, cluster, instances: await cloud.list(), nodes };
 * const plan = planInfraMachinePool(observed, { now: new Date(), extra: { image } });
 * await apply(plan.writes);
 * for (const launch of plan.launch) await cloud.launch(launch);
 * for (const instance of plan.terminate) await cloud.terminate(instance.providerID);
 */
export function planInfraMachinePool<Instance extends CloudInstance>(
  observed: ObservedInfraMachinePool<Instance>,
  options: InfraMachinePoolOptions,
): InfraMachinePoolPlan<Instance> {
  const context = contextOf(observed, options);
  const { pool, owner, cluster, deletedAt, finalizer } = context;
  const paused = pausedOf(context);
  const report = (...conditions: ObservedCondition[]): Write[] =>
    statusWrites(pool, withConditions(context, pool, [...conditions, paused], POOL), POOL);
  const reportNoListing = (): InfraMachinePoolPlan<never> =>
    onlyWrites(report(unreadable("The cloud's instances")), POLL_SECONDS);

  if (paused.status !== 'False') return onlyWrites(report());

  if (deletedAt !== undefined) {
    // Either nothing was ever launched, or someone took the finalizer off to keep the instances.
    if (!hasFinalizer(pool, finalizer)) return onlyWrites([]);
    const inventory = inventoryOf(context, observed);
    return inventory ? planDeletion(context, inventory, { deletedAt, paused }) : reportNoListing();
  }

  if (!owner) return onlyWrites(report(waitingFor('MachinePool', 'a MachinePool to refer to this pool and own it')));
  if (!cluster) return onlyWrites(report(waitingFor('Cluster', 'the Cluster to exist')));
  if (!hasFinalizer(pool, finalizer)) return onlyWrites(objectWrites(pool, addFinalizer(pool, finalizer), POOL));

  const inventory = inventoryOf(context, observed);
  if (!inventory) return reportNoListing();
  const template = templateOf(context, owner, { bootstrapConfig: observed.bootstrapConfig, extra: options.extra });
  const resized =
    'stamps' in template ? resize(context, inventory, { owner, template, options }) : holdStill(inventory, template);
  return planUpkeep(context, inventory, { resized, paused });
}
