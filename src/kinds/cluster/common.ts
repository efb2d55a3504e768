import type { WithConditions } from '../../kube/condition.js';
import type { WithObservedGeneration, WithTemplateMetadata } from '../../kube/metadata.js';
import type { MachineReadinessGate, WithReadinessGates, WithTaints } from '../machine/common.js';
import type { VersionCount } from '../machine-pool/common.js';
import type { ClusterPhase } from './constants.js';

/** Where a cluster's API server is reached. */
export interface ApiEndpoint {
  /** The host name or IP address. */
  host?: string;
  /** The port. */
  port?: number;
}

/** Ranges of IP addresses. */
export interface NetworkRanges {
  /** The ranges, in CIDR notation. */
  cidrBlocks: string[];
}

/** The network inside a cluster. */
export interface ClusterNetwork {
  /** The port that the API server listens on. 6443 by default. */
  apiServerPort?: number;
  /** The addresses of Pods. */
  pods?: NetworkRanges;
  /** The addresses of Services. */
  services?: NetworkRanges;
  /** The DNS domain of Services. */
  serviceDomain?: string;
}

/** What a provider says of one failure domain. */
export interface FailureDomainTraits {
  /** Whether control plane machines may be placed there. */
  controlPlane?: boolean;
  /** Further facts, for the provider's own use. */
  attributes?: Record<string, string>;
}

/** The availability gates of a Cluster or its class. */
export interface WithAvailabilityGates {
  /** Further conditions that the Cluster needs in order to be Available. */
  availabilityGates?: MachineReadinessGate[];
}

/** The fields of a Cluster's spec that both versions have. */
export interface ClusterSpecBase<Reference> extends WithAvailabilityGates {
  /** Whether controllers should leave the Cluster and all its objects alone. */
  paused?: boolean;
  /** The network inside the cluster. */
  clusterNetwork?: ClusterNetwork;
  /** Where the API server is reached. */
  controlPlaneEndpoint?: ApiEndpoint;
  /** The control plane provider's object. */
  controlPlaneRef?: Reference;
  /** The infrastructure provider's object. */
  infrastructureRef?: Reference;
}

/** A value for one of a ClusterClass's variables. */
export interface ClusterVariableBase {
  /** The variable's name. */
  name: string;
  /** Any JSON that the variable's schema allows. */
  value: unknown;
}

/** Values that hold for one part of a topology only. */
export interface VariableOverrides<Variable> {
  /** Values that replace those of the Cluster. */
  overrides?: Variable[];
}

/** A request to replace Machines although nothing has changed. */
export interface TopologyRollout {
  /** Once this time has passed, Machines from before it are replaced. */
  after?: string;
}

/** A switch for the health check of one part of a topology. */
export interface WithEnabled {
  /** Whether to make a MachineHealthCheck. By default, one is made if the class or the topology defines it. */
  enabled?: boolean;
}

/** The fields that each part of a topology has in both versions. */
export interface TopologyPartBase<Variable> extends WithTemplateMetadata, WithTaints {
  /** How many machines are wanted. Leave it out if an autoscaler decides. */
  replicas?: number;
  /** Values of variables for this part only. */
  variables?: VariableOverrides<Variable>;
}

/** The fields of a topology's control plane that both versions have. */
export interface ControlPlaneTopologyBase<Variable> extends TopologyPartBase<Variable>, WithReadinessGates {
  /** A request to replace the Machines. */
  rollout?: TopologyRollout;
}

/** The fields that a topology's MachineDeployments and MachinePools have in both versions. */
export interface WorkerTopologyBase<Variable> extends TopologyPartBase<Variable> {
  /** The worker class, in the ClusterClass, to make this from. */
  class: string;
  /** Tells this from the topology's other workers. It is part of the object's name. */
  name: string;
  /** How long a machine must be Ready before it counts as available. */
  minReadySeconds?: number;
}

/** The fields of a topology's MachineDeployment that both versions have. */
export interface MachineDeploymentTopologyBase<Variable> extends WorkerTopologyBase<Variable>, WithReadinessGates {
  /** The failure domain to place the Machines in. */
  failureDomain?: string;
}

/** The fields of a topology's MachinePool that both versions have. */
export interface MachinePoolTopologyBase<Variable> extends WorkerTopologyBase<Variable> {
  /** The failure domains to spread instances over. */
  failureDomains?: string[];
}

/** The two sorts of worker in a topology or class. */
export interface Workers<Deployment, Pool> {
  /** The MachineDeployments. */
  machineDeployments?: Deployment[];
  /** The MachinePools. */
  machinePools?: Pool[];
}

/** The fields of a topology that both versions have. */
export interface TopologyBase<Variable> {
  /** The Kubernetes version. Change it to upgrade the cluster. */
  version: string;
  /** Values for the class's variables. */
  variables?: Variable[];
}

/** One step of an upgrade. */
export interface UpgradeStep {
  /** The Kubernetes version to go to. */
  version: string;
}

/** The counters of a Cluster's control plane, or of all its workers. */
export interface ClusterReplicaStatus {
  /** How many machines are wanted. */
  desiredReplicas?: number;
  /** How many machines exist. */
  replicas?: number;
  /** How many machines are Ready. */
  readyReplicas?: number;
  /** How many machines are Available. */
  availableReplicas?: number;
  /** How many machines are UpToDate. */
  upToDateReplicas?: number;
  /** The machines, counted by Kubernetes version. */
  versions?: VersionCount[];
  /** The steps of an upgrade that are still to come. */
  upgradePlan?: UpgradeStep[];
}

/** The conditions and counters that v1beta2 gave a Cluster. */
export interface ClusterV1Beta2Status extends WithConditions {
  /** The counters of the control plane. */
  controlPlane?: ClusterReplicaStatus;
  /** The counters of all workers together. */
  workers?: ClusterReplicaStatus;
}

/** The fields of a Cluster's status that both versions have. */
export interface ClusterStatusBase extends WithObservedGeneration {
  /** The Cluster's state in one word. */
  phase?: ClusterPhase;
}
