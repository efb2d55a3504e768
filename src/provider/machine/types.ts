import type { Machine } from '../../kinds/machine/v1beta2.js';
import type { ListLookup, Lookup } from '../../kube/lookup.js';
import type { ObjectLike } from '../../kube/object.js';
import type { Write } from '../../patch/write.js';
import type { CloudInstance } from '../observed.js';

/** The instance of a single Machine, as the cloud lists it. Leave out one that has been terminated. */
export interface MachineInstance
  extends Pick<CloudInstance, 'providerID' | 'failureDomain' | 'addresses' | 'isTerminating'> {
  /** The name that its launch gave it, which is its InfraMachine's. An instance of any other name is left alone. */
  name: string;
  /** Whether the cloud is still starting it. The InfraMachine is not provisioned until that is over. */
  isPending?: boolean | undefined;
}

/**
 * All that a provider's plan for one InfraMachine is made from. Pass `undefined` for an object that does not exist, and
 * `'unreadable'` for a look-up that failed.
 */
export interface ObservedInfraMachine<Instance extends MachineInstance = MachineInstance> {
  /** Your object, as the API server returned it. */
  infraMachine: ObjectLike;
  /** The Machine that its owner reference names, in v1beta2. */
  machine: Lookup<Machine>;
  /** The Cluster that its label `cluster.x-k8s.io/cluster-name` names. The label outlasts the Machine. */
  cluster: Lookup<ObjectLike & { kind?: 'Cluster' | undefined }>;
  /** The cloud's instances of this name, or more, but none of another namespace. A list that is left out is unreadable. */
  instances: ListLookup<Instance>;
  /** Why the cloud refused the last launch, if it did. Ready repeats it until an instance shows. */
  launchError?: string | undefined;
}

/** The instance to start for a Machine. */
export interface MachineLaunch {
  /** The InfraMachine's name. Do nothing if its namespace already has an instance of this name. */
  name: string;
  /** The Kubernetes version, if the Machine names one. */
  version?: string;
  /** The Secret, in the same namespace, whose key `value` holds the bootstrap data. There is none if the Machine needs no data. */
  dataSecretName?: string;
  /** Where to put it, if the Machine names a failure domain. */
  failureDomain?: string;
  /** Whether it will run the control plane, and so belongs behind the cluster's endpoint. */
  isControlPlane: boolean;
}

/** What a provider should do next for one InfraMachine, in the order of these fields. */
export interface InfraMachinePlan<Instance extends MachineInstance = MachineInstance> {
  /** Apply these in order. If one fails, stop there: launch and terminate nothing, and plan again. */
  writes: Write[];
  /** The instance to start, once every write has succeeded. */
  launch?: MachineLaunch;
  /** Its instance, once the InfraMachine is being deleted; several, if the cloud made more than one under its name. */
  terminate: Instance[];
  /** When to plan again even if no object changes, because the plan waits for the cloud. */
  requeueAfterSeconds?: number;
}
