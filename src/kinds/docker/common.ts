import type { MachineAddress } from '../machine/common.js';

/** A host folder or file, mounted into a container. */
export interface DockerMount {
  /** Where it appears in the container. */
  containerPath?: string;
  /** Where it is on the host. */
  hostPath?: string;
  /** Whether the container may only read it. */
  readOnly?: boolean;
}

/** How to make a node's container. */
export interface DockerContainerSpec {
  /** An image to run in place of the default for the Kubernetes version. */
  customImage?: string;
  /** Images to load into the node before it joins. */
  preLoadImages?: string[];
  /** Host paths to mount. */
  extraMounts?: DockerMount[];
}

/** The desired state of a DockerMachine. */
export interface DockerMachineSpec extends DockerContainerSpec {
  /** The container's ID, in the form docker:////name. Set once it has been bootstrapped. */
  providerID?: string;
  /** How long bootstrap may take, as a Go duration such as 3m. */
  bootstrapTimeout?: string;
}

/** The fields of a DockerMachine's status that both versions have. */
export interface DockerMachineStatusBase {
  /** Ways to reach the container. */
  addresses?: MachineAddress[];
  /** Whether a control plane machine has been added to the load balancer. */
  loadBalancerConfigured?: boolean;
}

/** The desired state of a DockerMachinePool. */
export interface DockerMachinePoolSpec {
  /** How to make each container. */
  template?: DockerContainerSpec;
  /** The ID of the pool as a whole. */
  providerID?: string;
  /** The IDs of the pool's containers. The controller writes this. */
  providerIDList?: string[];
}

/** One container of a DockerMachinePool. */
export interface DockerMachinePoolInstance {
  /** The name of its DockerMachine. */
  instanceName?: string;
  /** Its provider ID. */
  providerID?: string;
  /** Its Kubernetes version. */
  version?: string;
  /** Ways to reach it. */
  addresses?: MachineAddress[];
  /** Whether it is Ready. */
  ready?: boolean;
  /** Whether its bootstrap has succeeded. */
  bootstrapped?: boolean;
}

/** The fields of a DockerMachinePool's status that both versions have. */
export interface DockerMachinePoolStatusBase {
  /** True from the first time that the desired number of containers was ready. */
  ready?: boolean;
  /** How many containers exist. */
  replicas?: number;
  /** The pool's containers. */
  instances?: DockerMachinePoolInstance[];
  /** The kind of object that stands for each container. */
  infrastructureMachineKind?: string;
  /** The generation that this status reflects. */
  observedGeneration?: number;
}
