import type { Deprecated, DeprecatedFailure } from '../../kube/deprecated.js';
import type { Resource, ResourceList, Template } from '../../kube/metadata.js';
import type { KubeadmConfigSpec } from '../kubeadm/v1beta2.js';
import type { MachineNaming, WithReadinessGates, WithTaints } from '../machine/common.js';
import type { ContractReference, MachineDeletionSpec } from '../machine/v1beta2.js';
import type { MachineOwnerV1Beta2Status } from '../machine-deployment/common.js';
import type {
  ControlPlaneLegacyCounters,
  ControlPlaneRemediationBase,
  ControlPlaneRollingUpdate,
  ControlPlaneSize,
  KubeadmControlPlaneStatusBase,
  LastRemediationBase,
  RolloutBefore,
} from './common.js';

type ControlPlaneResource<Kind extends string> = Resource<'controlplane.cluster.x-k8s.io/v1beta2', Kind>;

/** How a control plane replaces its Machines. */
export interface ControlPlaneRolloutStrategy {
  /** The only strategy there is. */
  type: 'RollingUpdate';
  /** The settings of a rolling update. */
  rollingUpdate?: ControlPlaneRollingUpdate;
}

/** When and how a control plane replaces its Machines. */
export interface ControlPlaneRollout {
  /** Once this time has passed, Machines from before it are replaced. */
  after?: string;
  /** Replaces Machines before their certificates expire. */
  before?: RolloutBefore;
  /** How Machines are replaced. */
  strategy?: ControlPlaneRolloutStrategy;
}

/** How a control plane replaces unhealthy Machines. */
export interface ControlPlaneRemediation extends ControlPlaneRemediationBase {
  /** How long to wait before a retry. */
  retryPeriodSeconds?: number;
  /** How long a replacement must last for its failure to count as a new one. */
  minHealthyPeriodSeconds?: number;
}

/** The settings that a KubeadmControlPlane and its template share. */
export interface KubeadmControlPlaneSettings {
  /** How each machine is set up. */
  kubeadmConfigSpec?: KubeadmConfigSpec;
  /** When and how Machines are replaced. */
  rollout?: ControlPlaneRollout;
  /** How unhealthy Machines are replaced. */
  remediation?: ControlPlaneRemediation;
  /** How new Machines are named. */
  machineNaming?: MachineNaming;
}

/** What a KubeadmControlPlaneTemplate says of the Machines' specs. */
export interface ControlPlaneTemplateMachineSpec extends WithTaints {
  /** Time limits on the steps of a Machine's deletion. */
  deletion?: MachineDeletionSpec;
}

/** What a KubeadmControlPlane says of its Machines' specs. */
export interface ControlPlaneMachineSpec extends ControlPlaneTemplateMachineSpec, WithReadinessGates {
  /** The infrastructure provider's template. */
  infrastructureRef: ContractReference;
}

/** What a KubeadmControlPlaneTemplate says of the Machines. */
export type ControlPlaneTemplateMachineTemplate = Partial<Template<ControlPlaneTemplateMachineSpec>>;

/** What each Machine of a control plane looks like. */
export type ControlPlaneMachineTemplate = Template<ControlPlaneMachineSpec>;

/** The desired state of a KubeadmControlPlane. */
export interface KubeadmControlPlaneSpec extends KubeadmControlPlaneSettings, ControlPlaneSize {
  /** What each Machine looks like. */
  machineTemplate: ControlPlaneMachineTemplate;
}

/** The part of a KubeadmControlPlane's spec that a template can give. */
export interface KubeadmControlPlaneTemplateResourceSpec extends KubeadmControlPlaneSettings {
  /** What each Machine looks like. */
  machineTemplate?: ControlPlaneTemplateMachineTemplate;
}

/** The spec of a KubeadmControlPlaneTemplate. */
export interface KubeadmControlPlaneTemplateSpec {
  /** What KubeadmControlPlanes made from this template look like. */
  template: Partial<Template<KubeadmControlPlaneTemplateResourceSpec>>;
}

/** The latest replacement of an unhealthy Machine. */
export interface LastRemediation extends LastRemediationBase {
  /** When it happened. */
  time: string;
}

/** A control plane provider's report on first provisioning. */
export interface ControlPlaneInitializationStatus {
  /** Whether the control plane has answered for the first time. It stays true once true. */
  controlPlaneInitialized?: boolean;
}

/** What only v1beta1 clients need of a KubeadmControlPlane's status. */
export interface DeprecatedControlPlaneStatus extends DeprecatedFailure, ControlPlaneLegacyCounters {}

/** The observed state of a KubeadmControlPlane. */
export interface KubeadmControlPlaneStatus extends KubeadmControlPlaneStatusBase, MachineOwnerV1Beta2Status {
  /** The report on first provisioning. */
  initialization?: ControlPlaneInitializationStatus;
  /** The latest replacement of an unhealthy Machine. */
  lastRemediation?: LastRemediation;
  /** What only v1beta1 clients need. */
  deprecated?: Deprecated<DeprecatedControlPlaneStatus>;
}

/** A control plane of Machines that are set up with kubeadm. */
export interface KubeadmControlPlane extends ControlPlaneResource<'KubeadmControlPlane'> {
  /** The desired state. */
  spec: KubeadmControlPlaneSpec;
  /** The observed state. */
  status?: KubeadmControlPlaneStatus;
}

/** A template from which a ClusterClass makes KubeadmControlPlanes. */
export interface KubeadmControlPlaneTemplate extends ControlPlaneResource<'KubeadmControlPlaneTemplate'> {
  /** The template. */
  spec?: KubeadmControlPlaneTemplateSpec;
}

/** A list of KubeadmControlPlanes. */
export interface KubeadmControlPlaneList extends ResourceList<KubeadmControlPlane> {}
/** A list of KubeadmControlPlaneTemplates. */
export interface KubeadmControlPlaneTemplateList extends ResourceList<KubeadmControlPlaneTemplate> {}
