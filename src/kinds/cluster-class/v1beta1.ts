import type { BothConditionStyles } from '../../kube/condition.js';
import type {
  ObjectReference,
  Resource,
  ResourceList,
  TemplateMetadata,
  WithTemplateMetadata,
} from '../../kube/metadata.js';
import type { Workers } from '../cluster/common.js';
import type { WithReadinessGates, WithTaints } from '../machine/common.js';
import type { NodeTimeouts } from '../machine/v1beta1.js';
import type { MachineDeploymentStrategy } from '../machine-deployment/v1beta1.js';
import type { HealthCheck } from '../machine-health-check/v1beta1.js';
import type {
  ClassNaming,
  ClassPatchOf,
  ClassVariableBase,
  ClusterClassSpecBase,
  ClusterClassStatusBase,
  DiscoveredDefinitionBase,
  ExternalPatchBase,
  MachineDeploymentClassBase,
  MachinePoolClassBase,
} from './common.js';

/** A template that a class uses. */
export interface ClassTemplate {
  /** The template, which is read in the version named. */
  ref: ObjectReference;
}

/** How to make the control plane. */
export interface ControlPlaneClass
  extends ClassTemplate,
    WithTemplateMetadata,
    WithReadinessGates,
    WithTaints,
    NodeTimeouts {
  /** The template for its Machines' infrastructure, if it has Machines. */
  machineInfrastructure?: ClassTemplate;
  /** The health check of its Machines. */
  machineHealthCheck?: HealthCheck;
  /** How it is named. */
  namingStrategy?: ClassNaming;
}

/** The templates of a worker class. */
export interface WorkerClassTemplate extends WithTemplateMetadata {
  /** The bootstrap provider's template. */
  bootstrap: ClassTemplate;
  /** The infrastructure provider's template. */
  infrastructure: ClassTemplate;
}

/** How to make one sort of MachineDeployment. */
export interface MachineDeploymentClass extends MachineDeploymentClassBase, NodeTimeouts {
  /** Its templates. */
  template: WorkerClassTemplate;
  /** How it is named. */
  namingStrategy?: ClassNaming;
  /** The health check of its Machines. */
  machineHealthCheck?: HealthCheck;
  /** How Machines are replaced. */
  strategy?: MachineDeploymentStrategy;
}

/** How to make one sort of MachinePool. */
export interface MachinePoolClass extends MachinePoolClassBase, NodeTimeouts {
  /** Its templates. */
  template: WorkerClassTemplate;
  /** How it is named. */
  namingStrategy?: ClassNaming;
}

/** A variable that a Cluster can set. */
export interface ClassVariable extends ClassVariableBase {
  /** Labels and annotations for tools. Prefer the schema's `x-metadata`. */
  metadata?: TemplateMetadata;
}

/** One definition of a variable, by the class or by an external patch. */
export interface DiscoveredDefinition extends DiscoveredDefinitionBase {
  /** Labels and annotations for tools. */
  metadata?: TemplateMetadata;
}

/** The runtime extensions of an external patch. */
export interface ExternalPatch extends ExternalPatchBase {
  /** The extension that gives the changes. */
  generateExtension?: string;
  /** The extension that checks the patched topology. */
  validateExtension?: string;
}

/** Adapts a class's templates to each Cluster. */
export interface ClassPatch extends ClassPatchOf<ExternalPatch> {}

/** The desired state of a ClusterClass. */
export interface ClusterClassSpec extends ClusterClassSpecBase<ClassVariable, ClassPatch> {
  /** How to make the cluster's infrastructure. */
  infrastructure?: ClassTemplate;
  /** How the infrastructure's object is named. */
  infrastructureNamingStrategy?: ClassNaming;
  /** How to make the control plane. */
  controlPlane?: ControlPlaneClass;
  /** The sorts of worker that a topology can ask for. */
  workers?: Workers<MachineDeploymentClass, MachinePoolClass>;
}

/** The observed state of a ClusterClass. */
export interface ClusterClassStatus extends ClusterClassStatusBase<DiscoveredDefinition>, BothConditionStyles {}

/** Templates, variables and patches from which many Clusters are made. */
export interface ClusterClass extends Resource<'cluster.x-k8s.io/v1beta1', 'ClusterClass'> {
  /** The desired state. */
  spec?: ClusterClassSpec;
  /** The observed state. */
  status?: ClusterClassStatus;
}

/** A list of ClusterClasses. */
export interface ClusterClassList extends ResourceList<ClusterClass> {}
