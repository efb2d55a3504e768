import type { Time } from '../json/time.js';
import type { MachineAddress } from '../kinds/machine/common.js';
import type { MachinePool } from '../kinds/machine-pool/v1beta2.js';
import type { ListLookup, Lookup } from '../kube/lookup.js';
import type { ObjectLike } from '../kube/object.js';

/** An instance, as the cloud lists it. Leave out those that have been terminated. */
export interface CloudInstance {
  /** The name that its launch or its group gave it. In a pool with Machines it names the InfraMachine and the Machine too. */
  name: string;
  /** Its ID, spelled as in the `spec.providerID` of its Node. No two instances have the same. */
  providerID: string;
  /** The `stamps` of its launch or template, which the cloud keeps as tags. Pass `{}` for an instance that has none. */
  stamps: Readonly<Record<string, string>>;
  /** When it was launched. One that has no time counts as the newest. */
  createdAt?: Time | undefined;
  /** The failure domain that it is in. */
  failureDomain?: string | undefined;
  /** Whether the cloud is already shutting it down. */
  isTerminating?: boolean | undefined;
  /** Ways to reach it, for the status of its InfraMachine. */
  addresses?: readonly MachineAddress[] | undefined;
  /** Your own fields for the spec of its InfraMachine, which gets them when it is created. */
  machineSpec?: Readonly<Record<string, unknown>> | undefined;
}

/**
 * All that a provider's plan for one pool is made from. Pass `undefined` for an object that does not exist, and
 * `'unreadable'` for a look-up that failed. A list that is left out is unreadable, never empty. The lists of objects may
 * hold those of other pools.
 */
export interface ObservedInfraMachinePool<Instance extends CloudInstance = CloudInstance> {
  /** Your pool, as the API server returned it. */
  infraMachinePool: ObjectLike;
  /** The MachinePool that its owner reference names, in v1beta2. */
  machinePool: Lookup<MachinePool>;
  /** The Cluster that its label `cluster.x-k8s.io/cluster-name` names. The label outlasts the MachinePool. */
  cluster: Lookup<ObjectLike & { kind?: 'Cluster' | undefined }>;
  /** The cloud's instances of this pool, and of no other. */
  instances: ListLookup<Instance>;
  /** The Nodes of the workload cluster. */
  nodes?: ListLookup<ObjectLike>;
  /** The Machines, in a pool that has them. */
  machines?: ListLookup<ObjectLike & { kind?: 'Machine' | undefined }>;
  /** The objects of the machine kind, in a pool that has Machines. */
  infraMachines?: ListLookup<ObjectLike>;
  /**
   * The object that the MachinePool's `bootstrap.configRef` names. Pass it if a change to it should start a rollout, and
   * then pass `'unreadable'` while it does not exist.
   */
  bootstrapConfig?: Lookup;
  /** Why the cloud refused this pool's last launch, if it did. Ready repeats it for as long as a launch has not shown. */
  launchError?: string | undefined;
}
