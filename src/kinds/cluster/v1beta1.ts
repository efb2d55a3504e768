import type { ObjectReference, Resource, ResourceList } from '../../kube/metadata.js';
import type { LegacyFailureStatus } from '../machine/common.js';
import type { NodeTimeouts } from '../machine/v1beta1.js';
import type { MachineDeploymentStrategy } from '../machine-deployment/v1beta1.js';
import type { HealthCheck } from '../machine-health-check/v1beta1.js';
import type {
  ClusterSpecBase,
  ClusterStatusBase,
  ClusterV1Beta2Status,
  ClusterVariableBase,
  ControlPlaneTopologyBase,
  FailureDomainTraits,
  MachineDeploymentTopologyBase,
  MachinePoolTopologyBase,
  TopologyBase,
  TopologyRollout,
  Workers,
} from './common.js';

/** Places that fail independently, such as zones, by name. */
export type FailureDomains = Record<string, FailureDomainTraits>;

/** A value for one of a ClusterClass's variables. */
export interface ClusterVariable extends ClusterVariableBase {
  /** The patch whose definition is meant. No longer allowed, and v1beta2 drops it. */
  definitionFrom?: string;
}

/** The health check of one part of a topology. It replaces that of the class. */
export interface TopologyHealthCheck extends HealthCheck {
  /** Whether to make a MachineHealthCheck. By default, one is made if the class or the topology defines it. */
  enable?: boolean;
}

/** The control plane of a topology. */
export interface ControlPlaneTopology extends ControlPlaneTopologyBase<ClusterVariable>, NodeTimeouts {
  /** The health check of its Machines. */
  machineHealthCheck?: TopologyHealthCheck;
}

/** A MachineDeployment of a topology. */
export interface MachineDeploymentTopology extends MachineDeploymentTopologyBase<ClusterVariable>, NodeTimeouts {
  /** The health check of its Machines. */
  machineHealthCheck?: TopologyHealthCheck;
  /** A request to replace the Machines. */
  rollout?: TopologyRollout;
  /** How Machines are replaced. */
  strategy?: MachineDeploymentStrategy;
}

/** A MachinePool of a topology. */
export interface MachinePoolTopology extends MachinePoolTopologyBase<ClusterVariable>, NodeTimeouts {}

/** A cluster's shape, from which its objects are made by a ClusterClass. */
export interface Topology extends TopologyBase<ClusterVariable> {
  /** The name of the ClusterClass. */
  class: string;
  /** The namespace of the ClusterClass. By default, that of the Cluster. */
  classNamespace?: string;
  /** The control plane. */
  controlPlane?: ControlPlaneTopology;
  /** The workers. */
  workers?: Workers<MachineDeploymentTopology, MachinePoolTopology>;
  /** When to replace all Machines. It has no effect, and v1beta2 drops it. */
  rolloutAfter?: string;
}

/** The desired state of a Cluster. */
export interface ClusterSpec extends ClusterSpecBase<ObjectReference> {
  /** The cluster's shape, if a ClusterClass makes its objects. */
  topology?: Topology;
}

/** The observed state of a Cluster. */
export interface ClusterStatus extends ClusterStatusBase, LegacyFailureStatus {
  /** Whether the infrastructure has been provisioned. */
  infrastructureReady?: boolean;
  /** Whether the control plane has answered for the first time. */
  controlPlaneReady?: boolean;
  /** The failure domains that the provider offers. */
  failureDomains?: FailureDomains;
  /** What v1beta2 keeps at the top of its status. */
  v1beta2?: ClusterV1Beta2Status;
}

/** A Kubernetes cluster that Cluster API manages. */
export interface Cluster extends Resource<'cluster.x-k8s.io/v1beta1', 'Cluster'> {
  /** The desired state. */
  spec?: ClusterSpec;
  /** The observed state. */
  status?: ClusterStatus;
}

/** A list of Clusters. */
export interface ClusterList extends ResourceList<Cluster> {}
