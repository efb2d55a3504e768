import type { BothConditionStyles } from '../../kube/condition.js';
import type { Resource, ResourceList, TemplateSpec } from '../../kube/metadata.js';
import type {
  DockerMachinePoolSpec,
  DockerMachinePoolStatusBase,
  DockerMachineSpec,
  DockerMachineStatusBase,
} from './common.js';

type DockerResource<Kind extends string> = Resource<'infrastructure.cluster.x-k8s.io/v1beta1', Kind>;

/** The observed state of a DockerMachine. */
export interface DockerMachineStatus extends DockerMachineStatusBase, BothConditionStyles {
  /** Whether the container has been provisioned and bootstrapped. */
  ready?: boolean;
}

/** A Docker container that acts as a machine, for development and tests. */
export interface DockerMachine extends DockerResource<'DockerMachine'> {
  /** The desired state. */
  spec?: DockerMachineSpec;
  /** The observed state. */
  status?: DockerMachineStatus;
}

/** A template from which DockerMachines are made. */
export interface DockerMachineTemplate extends DockerResource<'DockerMachineTemplate'> {
  /** The template. */
  spec?: TemplateSpec<DockerMachineSpec>;
}

/** The observed state of a DockerMachinePool. The Go provider's CRD prunes its `v1beta2`. */
export interface DockerMachinePoolStatus extends DockerMachinePoolStatusBase, BothConditionStyles {}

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
