import type { Machine } from '../kinds/machine/v1beta2.js';
import type { MachinePool } from '../kinds/machine-pool/v1beta2.js';
import type { ListLookup, Lookup } from '../kube/lookup.js';
import type { ObjectLike } from '../kube/object.js';

/** A pool and its instances: enough to count them. */
export interface ObservedInstances<Pool extends MachinePool = MachinePool, M extends ObjectLike = Machine> {
  /** The pool, in v1beta2. */
  machinePool: Pool;
  /** The object that its `infrastructureRef` names. */
  infraMachinePool: Lookup;
  /** The pool's own Machines. A list that is left out is unreadable, never empty. */
  machines?: ListLookup<M>;
  /** The pool's own InfraMachines, if its provider has them. They carry the stamps of `instanceAnnotations`. */
  infraMachines?: ListLookup<ObjectLike>;
  /** All Nodes of the workload cluster. A list that is left out is unreadable, never empty. */
  nodes?: ListLookup<ObjectLike>;
  /** The pool's present `templateRevision`, if its provider stamps instances. */
  revision?: string | undefined;
}

/** All that a pool's status is computed from. */
export interface ObservedMachinePool<Pool extends MachinePool = MachinePool, M extends ObjectLike = Machine>
  extends ObservedInstances<Pool, M> {
  /** The Cluster that it belongs to. */
  cluster: Lookup;
  /** The object that its `bootstrap.configRef` names, if it has one. */
  bootstrapConfig: Lookup;
}
