import type { WithLegacyConditions } from '../../kube/condition.js';
import type { Resource, ResourceList } from '../../kube/metadata.js';
import type { LegacyFailureStatus, MachineNaming } from '../machine/common.js';
import type { MachineTemplateSpec } from '../machine-pool/v1beta1.js';
import type {
  DeletionOrder,
  MachineDeploymentLegacyCounters,
  MachineDeploymentRemediation,
  MachineDeploymentSpecBase,
  MachineDeploymentStatusBase,
  MachineOwnerStatusBase,
  MachineOwnerV1Beta2Status,
  MachineSetLegacyCounters,
  MachineSetSpecBase,
  RollingUpdateLimits,
  RolloutStrategyType,
} from './common.js';

/** The settings of a rolling update. */
export interface MachineDeploymentRollingUpdate extends RollingUpdateLimits {
  /** Which Machines go first. */
  deletePolicy?: DeletionOrder;
}

/** How a MachineDeployment replaces its Machines. */
export interface MachineDeploymentStrategy {
  /** Step by step, which is the default, or only when someone deletes them. */
  type?: RolloutStrategyType;
  /** The settings of a rolling update. */
  rollingUpdate?: MachineDeploymentRollingUpdate;
  /** How fast unhealthy Machines are replaced. */
  remediation?: MachineDeploymentRemediation;
}

/** The desired state of a MachineDeployment. */
export interface MachineDeploymentSpec extends MachineDeploymentSpecBase {
  /** What each Machine looks like. */
  template: MachineTemplateSpec;
  /** How Machines are replaced. */
  strategy?: MachineDeploymentStrategy;
  /** Once this time has passed, Machines from before it are replaced. */
  rolloutAfter?: string;
  /** How new Machines are named. */
  machineNamingStrategy?: MachineNaming;
  /** How long a Node must be Ready before it counts as available. */
  minReadySeconds?: number;
  /** How long a rollout may make no progress. It has no effect, and v1beta2 drops it. */
  progressDeadlineSeconds?: number;
  /** How many old MachineSets to keep. v1beta2 drops it. */
  revisionHistoryLimit?: number;
}

/** The observed state of a MachineDeployment. */
export interface MachineDeploymentStatus
  extends MachineDeploymentStatusBase,
    MachineDeploymentLegacyCounters,
    WithLegacyConditions {
  /** What v1beta2 keeps at the top of its status. */
  v1beta2?: MachineOwnerV1Beta2Status;
}

/** A group of like Machines, which are replaced when its template changes. */
export interface MachineDeployment extends Resource<'cluster.x-k8s.io/v1beta1', 'MachineDeployment'> {
  /** The desired state. */
  spec?: MachineDeploymentSpec;
  /** The observed state. */
  status?: MachineDeploymentStatus;
}

/** The desired state of a MachineSet. */
export interface MachineSetSpec extends MachineSetSpecBase {
  /** What each Machine looks like. */
  template?: MachineTemplateSpec;
  /** Which Machines go first when there are too many. */
  deletePolicy?: DeletionOrder;
  /** How new Machines are named. */
  machineNamingStrategy?: MachineNaming;
  /** How long a Node must be Ready before it counts as available. */
  minReadySeconds?: number;
}

/** The observed state of a MachineSet. */
export interface MachineSetStatus extends MachineOwnerStatusBase, MachineSetLegacyCounters, LegacyFailureStatus {
  /** What v1beta2 keeps at the top of its status. */
  v1beta2?: MachineOwnerV1Beta2Status;
}

/** Keeps a number of like Machines in being. A MachineDeployment has one for each revision of its template. */
export interface MachineSet extends Resource<'cluster.x-k8s.io/v1beta1', 'MachineSet'> {
  /** The desired state. */
  spec?: MachineSetSpec;
  /** The observed state. */
  status?: MachineSetStatus;
}

/** A list of MachineDeployments. */
export interface MachineDeploymentList extends ResourceList<MachineDeployment> {}
/** A list of MachineSets. */
export interface MachineSetList extends ResourceList<MachineSet> {}
