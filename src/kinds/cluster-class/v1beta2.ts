import type { WithDeprecatedConditions } from '../../kube/deprecated.js';
import type { Resource, ResourceList, TemplateMetadata, WithTemplateMetadata } from '../../kube/metadata.js';
import type { Workers } from '../cluster/common.js';
import type { WithReadinessGates, WithTaints } from '../machine/common.js';
import type { MachineDeletionSpec, TemplateReference } from '../machine/v1beta2.js';
import type { MachineDeploymentStrategy, WorkerDeletion, WorkerHealthCheck } from '../machine-deployment/v1beta2.js';
import type { HealthCheck } from '../machine-health-check/v1beta2.js';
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
  templateRef: TemplateReference;
}

/** How to make the cluster's infrastructure. */
export interface InfrastructureClass extends ClassTemplate {
  /** How its object is named. */
  naming?: ClassNaming;
}

/** How to make the control plane. */
export interface ControlPlaneClass extends ClassTemplate, WithTemplateMetadata, WithReadinessGates, WithTaints {
  /** The template for its Machines' infrastructure, if it has Machines. */
  machineInfrastructure?: ClassTemplate;
  /** The health check of its Machines. */
  healthCheck?: HealthCheck;
  /** How it is named. */
  naming?: ClassNaming;
  /** Time limits on the steps of a Machine's deletion. */
  deletion?: MachineDeletionSpec;
}

/** The templates of a worker class, and the name of what is made from them. */
export interface WorkerClassTemplates extends WithTemplateMetadata {
  /** The bootstrap provider's template. */
  bootstrap: ClassTemplate;
  /** The infrastructure provider's template. */
  infrastructure: ClassTemplate;
  /** How the MachineDeployment or MachinePool is named. */
  naming?: ClassNaming;
}

/** How the MachineDeployments of a class replace their Machines. */
export interface MachineDeploymentClassRollout {
  /** How Machines are replaced. */
  strategy?: MachineDeploymentStrategy;
}

/** How to make one sort of MachineDeployment. */
export interface MachineDeploymentClass extends MachineDeploymentClassBase, WorkerClassTemplates {
  /** The health check of its Machines. */
  healthCheck?: WorkerHealthCheck;
  /** How Machines are deleted. */
  deletion?: WorkerDeletion;
  /** How Machines are replaced. */
  rollout?: MachineDeploymentClassRollout;
}

/** How to make one sort of MachinePool. */
export interface MachinePoolClass extends MachinePoolClassBase, WorkerClassTemplates {
  /** Time limits on the steps of a machine's deletion. */
  deletion?: MachineDeletionSpec;
}

/** A variable that a Cluster can set. */
export interface ClassVariable extends ClassVariableBase {
  /** What v1beta1 calls the variable's `metadata`. Prefer the schema's `x-metadata`. */
  deprecatedV1Beta1Metadata?: TemplateMetadata;
}

/** One definition of a variable, by the class or by an external patch. */
export interface DiscoveredDefinition extends DiscoveredDefinitionBase {
  /** What v1beta1 calls the definition's `metadata`. */
  deprecatedV1Beta1Metadata?: TemplateMetadata;
}

/** The runtime extensions of an external patch. */
export interface ExternalPatch extends ExternalPatchBase {
  /** The extension that gives the changes. */
  generatePatchesExtension?: string;
  /** The extension that checks the patched topology. */
  validateTopologyExtension?: string;
}

/** Adapts a class's templates to each Cluster. */
export interface ClassPatch extends ClassPatchOf<ExternalPatch> {}

/** The desired state of a ClusterClass. */
export interface ClusterClassSpec extends ClusterClassSpecBase<ClassVariable, ClassPatch> {
  /** How to make the cluster's infrastructure. */
  infrastructure: InfrastructureClass;
  /** How to make the control plane. */
  controlPlane: ControlPlaneClass;
  /** The sorts of worker that a topology can ask for. */
  workers?: Workers<MachineDeploymentClass, MachinePoolClass>;
}

/** The observed state of a ClusterClass. */
export interface ClusterClassStatus extends ClusterClassStatusBase<DiscoveredDefinition>, WithDeprecatedConditions {}

/** Templates, variables and patches from which many Clusters are made. */
export interface ClusterClass extends Resource<'cluster.x-k8s.io/v1beta2', 'ClusterClass'> {
  /** The desired state. */
  spec: ClusterClassSpec;
  /** The observed state. */
  status?: ClusterClassStatus;
}

/** A list of ClusterClasses. */
export interface ClusterClassList extends ResourceList<ClusterClass> {}
