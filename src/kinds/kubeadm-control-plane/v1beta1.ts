import type {
  ObjectReference,
  Resource,
  ResourceList,
  TemplateSpec,
  WithTemplateMetadata,
} from '../../kube/metadata.js';
import type { KubeadmConfigSpec } from '../kubeadm/v1beta1.js';
import type { LegacyFailureStatus, MachineNaming, WithReadinessGates, WithTaints } from '../machine/common.js';
import type { NodeTimeouts } from '../machine/v1beta1.js';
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

type ControlPlaneResource<Kind extends string> = Resource<'controlplane.cluster.x-k8s.io/v1beta1', Kind>;

/** How a control plane replaces its Machines. */
export interface ControlPlaneRolloutStrategy {
  /** The only strategy there is. */
  type?: 'RollingUpdate';
  /** The settings of a rolling update. */
  rollingUpdate?: ControlPlaneRollingUpdate;
}

/** How a control plane replaces unhealthy Machines. */
export interface ControlPlaneRemediation extends ControlPlaneRemediationBase {
  /** How long to wait before a retry, as a Go duration. */
  retryPeriod?: string;
  /** How long a replacement must last for its failure to count as a new one, as a Go duration. */
  minHealthyPeriod?: string;
}

/** The settings that a KubeadmControlPlane and its template share. */
export interface KubeadmControlPlaneSettings {
  /** How each machine is set up. */
  kubeadmConfigSpec: KubeadmConfigSpec;
  /** Once this time has passed, Machines from before it are replaced. */
  rolloutAfter?: string;
  /** Replaces Machines before their certificates expire. */
  rolloutBefore?: RolloutBefore;
  /** How Machines are replaced. */
  rolloutStrategy?: ControlPlaneRolloutStrategy;
  /** How unhealthy Machines are replaced. */
  remediationStrategy?: ControlPlaneRemediation;
  /** How new Machines are named. */
  machineNamingStrategy?: MachineNaming;
}

/** What a KubeadmControlPlaneTemplate says of the Machines. */
export interface ControlPlaneTemplateMachineTemplate extends WithTemplateMetadata, WithTaints, NodeTimeouts {}

/** What each Machine of a control plane looks like. */
export interface ControlPlaneMachineTemplate extends ControlPlaneTemplateMachineTemplate, WithReadinessGates {
  /** The infrastructure provider's template. */
  infrastructureRef: ObjectReference;
}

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
export type KubeadmControlPlaneTemplateSpec = TemplateSpec<KubeadmControlPlaneTemplateResourceSpec>;

/** The latest replacement of an unhealthy Machine. */
export interface LastRemediation extends LastRemediationBase {
  /** When it happened. */
  timestamp: string;
}

/** The observed state of a KubeadmControlPlane. */
export interface KubeadmControlPlaneStatus
  extends KubeadmControlPlaneStatusBase,
    ControlPlaneLegacyCounters,
    LegacyFailureStatus {
  /** Whether the control plane has answered for the first time. */
  initialized?: boolean;
  /** Whether a Machine has become ready to take requests. */
  ready?: boolean;
  /** The latest replacement of an unhealthy Machine. */
  lastRemediation?: LastRemediation;
  /** What v1beta2 keeps at the top of its status. */
  v1beta2?: MachineOwnerV1Beta2Status;
}

/** A control plane of Machines that are set up with kubeadm. */
export interface KubeadmControlPlane extends ControlPlaneResource<'KubeadmControlPlane'> {
  /** The desired state. */
  spec?: KubeadmControlPlaneSpec;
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
