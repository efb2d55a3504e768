import type { WithConditions } from '../../kube/condition.js';
import type { Resource, ResourceList, TemplateSpec } from '../../kube/metadata.js';
import type {
  DockerContainerSpec,
  DockerMachinePoolInstance,
  DockerMachinePoolSpec,
  DockerMachinePoolStatusBase,
} from '../docker/common.js';
import type { DockerMachineTemplateStatus, ProviderStatus } from '../docker/v1beta2.js';
import type { DockerClusterBackend, DockerClusterStatus } from '../docker-cluster/v1beta2.js';
import type { DevClusterSpecOf, DevMachineSpec, DevMachineStatusBase } from './common.js';

type DevResource<Kind extends string> = Resource<'infrastructure.cluster.x-k8s.io/v1beta2', Kind>;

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
export interface DevMachineStatus extends DevMachineStatusBase, ProviderStatus {
  /** The failure domain that the machine is in. */
  failureDomain?: string;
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
  /** The observed state. */
  status?: DockerMachineTemplateStatus;
}

/** What runs a DevMachinePool's machines. */
export interface DevMachinePoolBackend {
  /** Run each as a Docker container. */
  docker?: DockerContainerSpec;
}

/** The desired state of a DevMachinePool. */
export interface DevMachinePoolSpec extends Omit<DockerMachinePoolSpec, 'template'> {
  /** What runs the machines. */
  backend?: DevMachinePoolBackend;
}

/** One machine of a DevMachinePool. */
export interface DevMachinePoolInstance extends Omit<DockerMachinePoolInstance, 'instanceName' | 'bootstrapped'> {
  /** The name of its DevMachine. */
  instanceName?: string;
}

/** The observed state of a DevMachinePool. */
export interface DevMachinePoolStatus extends Omit<DockerMachinePoolStatusBase, 'instances'>, WithConditions {
  /** The pool's machines. */
  instances?: DevMachinePoolInstance[];
}

/** The machines behind a MachinePool, for development and tests. It exists only in v1beta2. */
export interface DevMachinePool extends DevResource<'DevMachinePool'> {
  /** The desired state. */
  spec?: DevMachinePoolSpec;
  /** The observed state. */
  status?: DevMachinePoolStatus;
}

/** A template from which DevMachinePools are made. It exists only in v1beta2. */
export interface DevMachinePoolTemplate extends DevResource<'DevMachinePoolTemplate'> {
  /** The template. */
  spec?: TemplateSpec<DevMachinePoolSpec>;
}

/** A list of DevClusters. */
export interface DevClusterList extends ResourceList<DevCluster> {}
/** A list of DevClusterTemplates. */
export interface DevClusterTemplateList extends ResourceList<DevClusterTemplate> {}
/** A list of DevMachines. */
export interface DevMachineList extends ResourceList<DevMachine> {}
/** A list of DevMachineTemplates. */
export interface DevMachineTemplateList extends ResourceList<DevMachineTemplate> {}
/** A list of DevMachinePools. */
export interface DevMachinePoolList extends ResourceList<DevMachinePool> {}
/** A list of DevMachinePoolTemplates. */
export interface DevMachinePoolTemplateList extends ResourceList<DevMachinePoolTemplate> {}
