import type { WithConditions } from '../../kube/condition.js';
import type { Deprecated, DeprecatedConditions } from '../../kube/deprecated.js';
import type { Resource, ResourceList, TemplateSpec } from '../../kube/metadata.js';
import type {
  DockerMachinePoolSpec,
  DockerMachinePoolStatusBase,
  DockerMachineSpec,
  DockerMachineStatusBase,
} from './common.js';

type DockerResource<Kind extends string> = Resource<'infrastructure.cluster.x-k8s.io/v1beta2', Kind>;

/** A provider's report on first provisioning. */
export interface ProviderInitializationStatus {
  /** Whether the infrastructure has been provisioned. It stays true once true. */
  provisioned?: boolean;
}

/** What the status of every Docker or Dev cluster and machine has. */
export interface ProviderStatus extends WithConditions {
  /** The report on first provisioning. */
  initialization?: ProviderInitializationStatus;
  /** What only v1beta1 clients need. */
  deprecated?: Deprecated<DeprecatedConditions>;
}

/** The observed state of a DockerMachine. */
export interface DockerMachineStatus extends DockerMachineStatusBase, ProviderStatus {
  /** The failure domain that the container is in. */
  failureDomain?: string;
}

/** A Docker container that acts as a machine, for development and tests. */
export interface DockerMachine extends DockerResource<'DockerMachine'> {
  /** The desired state. */
  spec?: DockerMachineSpec;
  /** The observed state. */
  status?: DockerMachineStatus;
}

/** What a DockerMachineTemplate tells the cluster autoscaler. */
export interface DockerMachineTemplateStatus {
  /** The resources of one machine, as Kubernetes quantities, for scaling up from zero. */
  capacity?: Record<string, number | string>;
}

/** A template from which DockerMachines are made. */
export interface DockerMachineTemplate extends DockerResource<'DockerMachineTemplate'> {
  /** The template. */
  spec?: TemplateSpec<DockerMachineSpec>;
  /** The observed state. */
  status?: DockerMachineTemplateStatus;
}

/** The observed state of a DockerMachinePool. The Go provider's CRD prunes its `initialization`. */
export interface DockerMachinePoolStatus extends DockerMachinePoolStatusBase, ProviderStatus {}

/** The Docker containers behind a MachinePool. */
export interface DockerMachinePool extends DockerResource<'DockerMachinePool'> {
  /** The desired state. */
  spec?: DockerMachinePoolSpec;
  /** The observed state. */
  status?: DockerMachinePoolStatus;
}

/** A template from which DockerMachinePools are made. */
export interface DockerMachinePoolTemplate extends DockerResource<'DockerMachinePoolTemplate'> {
  /** The template. */
  spec?: TemplateSpec<DockerMachinePoolSpec>;
}

/** A list of DockerMachines. */
export interface DockerMachineList extends ResourceList<DockerMachine> {}
/** A list of DockerMachineTemplates. */
export interface DockerMachineTemplateList extends ResourceList<DockerMachineTemplate> {}
/** A list of DockerMachinePools. */
export interface DockerMachinePoolList extends ResourceList<DockerMachinePool> {}
/** A list of DockerMachinePoolTemplates. */
export interface DockerMachinePoolTemplateList extends ResourceList<DockerMachinePoolTemplate> {}
