import type { ProviderStatus } from '../kinds/docker/v1beta2.js';
import type { MachineAddress } from '../kinds/machine/common.js';
import type { Deprecated, DeprecatedFailure } from '../kube/deprecated.js';
import type { Resource } from '../kube/metadata.js';

/** The fields that the contract adds to the status of each of a provider's kinds. */
export interface InfraStatus extends ProviderStatus {
  /** Set it with `initialization.provisioned`: the Go pool controller reads only this. */
  ready?: boolean;
  /** The generation that this status reflects. */
  observedGeneration?: number;
  /** What only v1beta1 clients need. */
  deprecated?: Deprecated<DeprecatedFailure>;
}

/** The fields that the contract adds to a pool's spec. */
export interface InfraMachinePoolSpec {
  /** The ID of each instance. It equals the `spec.providerID` of the instance's Node. */
  providerIDList?: string[];
  /** The ID of the pool as a whole. */
  providerID?: string;
}

/** The fields that the contract adds to a pool's status. */
export interface InfraMachinePoolStatus extends InfraStatus {
  /** How many instances exist. */
  replicas?: number;
  /** The kind that stands for each instance. Set it to have Machines. */
  infrastructureMachineKind?: string;
}

/** What each new Node will be like. The cluster autoscaler needs it to grow a pool or a MachineDeployment from zero. */
export interface NodeCapacity {
  /** The amount of each resource as text, such as `{ cpu: '4', memory: '16Gi' }`. */
  capacity?: Record<string, string>;
  /** What the Node runs on. */
  nodeInfo?: { architecture?: 'amd64' | 'arm64' | 's390x' | 'ppc64le'; operatingSystem?: string };
}

/** A provider's pool: its own fields, and the contract's. */
export interface InfraMachinePool<ApiVersion extends string, Kind extends string, Spec, Status>
  extends Resource<ApiVersion, Kind> {
  /** The desired state. */
  spec: Spec & InfraMachinePoolSpec;
  /** The observed state. */
  status?: Status & InfraMachinePoolStatus & Omit<NodeCapacity, keyof Status>;
}

/** The fields that the contract adds to a machine's spec. */
export interface InfraMachineSpec {
  /** The ID of the instance. It equals the `spec.providerID` of the instance's Node. */
  providerID?: string;
}

/** The fields that the contract adds to a machine's status. */
export interface InfraMachineStatus extends InfraStatus {
  /** Ways to reach the instance. Cluster API copies them to the Machine. */
  addresses?: MachineAddress[];
  /** The failure domain that the instance is in. */
  failureDomain?: string;
}

/** A provider's object for one instance: its own fields, and the contract's. */
export interface InfraMachine<ApiVersion extends string, Kind extends string, Spec, Status>
  extends Resource<ApiVersion, Kind> {
  /** The desired state. */
  spec: Spec & InfraMachineSpec;
  /** The observed state. */
  status?: Status & InfraMachineStatus;
}

/** The fields that the contract adds to a cluster's spec. */
export interface InfraClusterSpec {
  /** Where the cluster's API server is reached. Cluster API copies it to the Cluster. */
  controlPlaneEndpoint?: { host?: string; port?: number };
}

/** The fields that the contract adds to a cluster's status. */
export interface InfraClusterStatus extends InfraStatus {
  /** Where machines can be placed. Cluster API copies them to the Cluster. */
  failureDomains?: { name: string; controlPlane?: boolean; attributes?: Record<string, string> }[];
}

/** A provider's object for what a cluster's machines share: its own fields, and the contract's. */
export interface InfraCluster<ApiVersion extends string, Kind extends string, Spec, Status>
  extends Resource<ApiVersion, Kind> {
  /** The desired state. */
  spec: Spec & InfraClusterSpec;
  /** The observed state. */
  status?: Status & InfraClusterStatus;
}
