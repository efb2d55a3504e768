// What both planners settle before they look at the size of a pool: the pause, the owner, the finalizer and the listing.
import type { ObservedCondition } from '../../conditions/read.js';
import { checkedPause } from '../../instances/pause.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { addFinalizer, hasFinalizer } from '../../kube/finalizers.js';
import type { Write } from '../../patch/write.js';
import { objectWrites, statusWrites } from '../../patch/write-builders.js';
import { type Context, contextOf, POOL } from '../facts/context.js';
import { type Inventory, inventoryOf } from '../facts/inventory.js';
import { waitingFor } from '../facts/template.js';
import type { CloudInstance, ObservedInfraMachinePool } from '../observed.js';
import type { InfraMachinePoolOptions } from '../options.js';
import { POLL_SECONDS } from '../plan.js';
import { unreadable, withConditions } from './publish.js';

/** The part of a plan that is not for the cloud. */
export interface Writes {
  writes: Write[];
  requeueAfterSeconds?: number | undefined;
}

/** A pool that is not paused, and whose instances are known. */
export interface Pass<Instance extends CloudInstance = CloudInstance> {
  context: Context;
  inventory: Inventory<Instance>;
  paused: ObservedCondition;
}

export type Beginning<Instance extends CloudInstance> =
  | { state: 'waiting'; plan: Writes }
  | { state: 'deleting'; pass: Pass<Instance>; deletedAt: number }
  | { state: 'running'; pass: Pass<Instance>; owner: MachinePool };

/** `unread` names anything else that the planner cannot do without, and that could not be read. */
export function begin<Instance extends CloudInstance>(
  observed: ObservedInfraMachinePool<Instance>,
  options: InfraMachinePoolOptions,
  unread?: string,
): Beginning<Instance> {
  const context = contextOf(observed, options);
  const { pool, self, machinePool, owner, cluster, deletedAt, finalizer } = context;
  const paused = checkedPause(cluster, [
    { object: machinePool, kind: 'MachinePool', path: 'machinePool' },
    { object: pool, kind: self.kind, path: POOL },
  ]);
  const wait = (plan: Writes): Beginning<Instance> => ({ state: 'waiting', plan });
  const report = (...conditions: ObservedCondition[]): Write[] =>
    statusWrites(pool, withConditions(context, pool, [...conditions, paused], POOL), POOL);
  const withListing = (proceed: (pass: Pass<Instance>) => Beginning<Instance>): Beginning<Instance> => {
    const inventory = unread ? undefined : inventoryOf(context, observed);
    if (inventory) return proceed({ context, inventory, paused });
    return wait({ writes: report(unreadable(unread ?? "The cloud's instances")), requeueAfterSeconds: POLL_SECONDS });
  };

  if (paused.status !== 'False') return wait({ writes: report() });

  if (deletedAt !== undefined) {
    // Either nothing was ever launched, or someone took the finalizer off to keep the instances.
    if (!hasFinalizer(pool, finalizer)) return wait({ writes: [] });
    return withListing((pass) => ({ state: 'deleting', pass, deletedAt }));
  }

  if (!owner)
    return wait({ writes: report(waitingFor('MachinePool', 'a MachinePool to refer to this pool and own it')) });
  if (!cluster) return wait({ writes: report(waitingFor('Cluster', 'the Cluster to exist')) });
  if (!hasFinalizer(pool, finalizer)) return wait({ writes: objectWrites(pool, addFinalizer(pool, finalizer), POOL) });
  return withListing((pass) => ({ state: 'running', pass, owner }));
}
