import type { BothConditionStyles } from '../../kube/condition.js';
import type { Resource, ResourceList, TemplateSpec } from '../../kube/metadata.js';
import type { DockerClusterBackend, DockerClusterStatus } from '../docker-cluster/v1beta1.js';
import type { DevClusterSpecOf, DevMachineSpec, DevMachineStatusBase } from './common.js';

type DevResource<Kind extends string> = Resource<'infrastructure.cluster.x-k8s.io/v1beta1', Kind>;

/** The desired state of a DevCluster. */
export interface DevClusterSpec extends DevClusterSpecOf<DockerClusterBackend> {}

/** The infrastructure of a cluster that runs in Docker or in memory, for development and tests. */
export interface DevCluster extends DevResource<'DevCluster'> {
  /** The desired state. */
  spec?: DevClusterSpec;
  /** The observed state. */
  status?: DockerClusterStatus;
}

/** A template from which DevClusters are made. */
export interface DevClusterTemplate extends DevResource<'DevClusterTemplate'> {
  /** The template. */
  spec?: TemplateSpec<DevClusterSpec>;
}

/** The observed state of a DevMachine. */
export interface DevMachineStatus extends DevMachineStatusBase, BothConditionStyles {
  /** Whether the machine has been provisioned. */
  ready?: boolean;
}

/** A machine that runs in Docker or in memory, for development and tests. */
export interface DevMachine extends DevResource<'DevMachine'> {
  /** The desired state. */
  spec?: DevMachineSpec;
  /** The observed state. */
  status?: DevMachineStatus;
}

/** A template from which DevMachines are made. */
export interface DevMachineTemplate extends DevResource<'DevMachineTemplate'> {
  /** The template. */
  spec?: TemplateSpec<DevMachineSpec>;
}

/** A list of DevClusters. */
export interface DevClusterList extends ResourceList<DevCluster> {}
/** A list of DevClusterTemplates. */
export interface DevClusterTemplateList extends ResourceList<DevClusterTemplate> {}
/** A list of DevMachines. */
export interface DevMachineList extends ResourceList<DevMachine> {}
/** A list of DevMachineTemplates. */
export interface DevMachineTemplateList extends ResourceList<DevMachineTemplate> {}
