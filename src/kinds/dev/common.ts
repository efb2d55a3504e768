import type { ApiEndpoint } from '../cluster/common.js';
import type { DockerMachineSpec } from '../docker/common.js';
import type { MachineAddress } from '../machine/common.js';

/** Asks for a simulated cluster. It has no settings. */
export type InMemoryClusterBackend = Record<never, never>;

/** What runs a DevCluster. Set one field, if only to `{}`. */
export interface DevClusterBackendOf<Docker> {
  /** Run it in Docker. */
  docker?: Docker;
  /** Simulate it in the provider's memory. */
  inMemory?: InMemoryClusterBackend;
}

/** The fields of a DevCluster's spec, over a version's Docker settings. */
export interface DevClusterSpecOf<Docker> {
  /** What runs the cluster. */
  backend: DevClusterBackendOf<Docker>;
  /** Where the API server is reached. */
  controlPlaneEndpoint?: ApiEndpoint;
}

/** How to make a DevMachine's container. */
export interface DockerMachineBackend extends Omit<DockerMachineSpec, 'providerID'> {}

/** How long a simulated part takes to start. */
export interface InMemoryProvisioning {
  /** The least time, as a Go duration such as 10s. */
  startupDuration: string;
  /** How much longer it may take at random, as a fraction such as "0.2". */
  startupJitter?: string;
}

/** How one simulated part of a machine behaves. */
export interface InMemoryBehavior {
  /** How long it takes to start. */
  provisioning?: InMemoryProvisioning;
}

/** How a simulated machine behaves. */
export interface InMemoryMachineBackend {
  /** Its virtual machine. */
  vm?: InMemoryBehavior;
  /** Its Node. */
  node?: InMemoryBehavior;
  /** Its API server, on a control plane machine. */
  apiServer?: InMemoryBehavior;
  /** Its etcd member, on a control plane machine. */
  etcd?: InMemoryBehavior;
}

/** What runs a DevMachine. Set one field, if only to `{}`. */
export interface DevMachineBackend {
  /** Run it as a Docker container. */
  docker?: DockerMachineBackend;
  /** Simulate it in the provider's memory. */
  inMemory?: InMemoryMachineBackend;
}

/** The desired state of a DevMachine. */
export interface DevMachineSpec {
  /** What runs the machine. */
  backend: DevMachineBackend;
  /** The machine's ID. The controller writes this. */
  providerID?: string;
}

/** The fields of a DevMachine's status that both versions have. */
export interface DevMachineStatusBase {
  /** Ways to reach the machine. */
  addresses?: MachineAddress[];
}
