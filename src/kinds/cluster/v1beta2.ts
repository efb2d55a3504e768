import type { Deprecated, DeprecatedFailure } from '../../kube/deprecated.js';
import type { Resource, ResourceList } from '../../kube/metadata.js';
import type { ContractReference, MachineDeletionSpec } from '../machine/v1beta2.js';
import type { MachineDeploymentRollout, WorkerDeletion, WorkerHealthCheck } from '../machine-deployment/v1beta2.js';
import type { HealthCheck } from '../machine-health-check/v1beta2.js';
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
  WithEnabled,
  Workers,
} from './common.js';

/** A place that fails independently of others, such as a zone. */
export interface FailureDomain extends FailureDomainTraits {
  /** The failure domain's name. */
  name: string;
}

/** A value for one of a ClusterClass's variables. */
export interface ClusterVariable extends ClusterVariableBase {}

/** The health check of a topology's control plane. It replaces that of the class. */
export interface ControlPlaneTopologyHealthCheck extends HealthCheck, WithEnabled {}

/** The control plane of a topology. */
export interface ControlPlaneTopology extends ControlPlaneTopologyBase<ClusterVariable> {
  /** The health check of its Machines. */
  healthCheck?: ControlPlaneTopologyHealthCheck;
  /** Time limits on the steps of a Machine's deletion. */
  deletion?: MachineDeletionSpec;
}

/** The health check of a topology's MachineDeployment. It replaces that of the class. */
export interface MachineDeploymentTopologyHealthCheck extends WorkerHealthCheck, WithEnabled {}

/** A MachineDeployment of a topology. */
export interface MachineDeploymentTopology extends MachineDeploymentTopologyBase<ClusterVariable> {
  /** The health check of its Machines. */
  healthCheck?: MachineDeploymentTopologyHealthCheck;
  /** How Machines are deleted. */
  deletion?: WorkerDeletion;
  /** When and how Machines are replaced. */
  rollout?: MachineDeploymentRollout;
}

/** A MachinePool of a topology. */
export interface MachinePoolTopology extends MachinePoolTopologyBase<ClusterVariable> {
  /** Time limits on the steps of a machine's deletion. */
  deletion?: MachineDeletionSpec;
}

/** Names a ClusterClass. */
export interface ClusterClassReference {
  /** Its name. */
  name: string;
  /** Its namespace. By default, that of the Cluster. */
  namespace?: string;
}

/** A cluster's shape, from which its objects are made by a ClusterClass. */
export interface Topology extends TopologyBase<ClusterVariable> {
  /** The ClusterClass. */
  classRef: ClusterClassReference;
  /** The control plane. */
  controlPlane?: ControlPlaneTopology;
  /** The workers. */
  workers?: Workers<MachineDeploymentTopology, MachinePoolTopology>;
}

/** The desired state of a Cluster. */
export interface ClusterSpec extends ClusterSpecBase<ContractReference> {
  /** The cluster's shape, if a ClusterClass makes its objects. */
  topology?: Topology;
}

/** The steps of a Cluster's first provisioning. Each stays true once true. */
export interface ClusterInitializationStatus {
  /** Whether the infrastructure has been provisioned. */
  infrastructureProvisioned?: boolean;
  /** Whether the control plane has answered for the first time. */
  controlPlaneInitialized?: boolean;
}

/** The observed state of a Cluster. */
export interface ClusterStatus extends ClusterStatusBase, ClusterV1Beta2Status {
  /** The steps of first provisioning. */
  initialization?: ClusterInitializationStatus;
  /** The failure domains that the provider offers. */
  failureDomains?: FailureDomain[];
  /** What only v1beta1 clients need. */
  deprecated?: Deprecated<DeprecatedFailure>;
}

/** A Kubernetes cluster that Cluster API manages. */
export interface Cluster extends Resource<'cluster.x-k8s.io/v1beta2', 'Cluster'> {
  /** The desired state. */
  spec: ClusterSpec;
  /** The observed state. */
  status?: ClusterStatus;
}

/** A list of Clusters. */
export interface ClusterList extends ResourceList<Cluster> {}
