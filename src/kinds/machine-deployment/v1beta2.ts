import type { Deprecated, DeprecatedConditions, DeprecatedFailure } from '../../kube/deprecated.js';
import type { Resource, ResourceList } from '../../kube/metadata.js';
import type { MachineNaming } from '../machine/common.js';
import type { MachineDeletionSpec } from '../machine/v1beta2.js';
import type { HealthCheckChecks, HealthCheckRemediation } from '../machine-health-check/v1beta2.js';
import type { MachineTemplateSpec } from '../machine-pool/v1beta2.js';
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

/** How a MachineDeployment replaces its Machines. */
export interface MachineDeploymentStrategy {
  /** Step by step, or only when someone deletes them. */
  type: RolloutStrategyType;
  /** The settings of a rolling update. */
  rollingUpdate?: RollingUpdateLimits;
}

/** When and how a MachineDeployment replaces its Machines. */
export interface MachineDeploymentRollout {
  /** Once this time has passed, Machines from before it are replaced. */
  after?: string;
  /** How Machines are replaced. */
  strategy?: MachineDeploymentStrategy;
}

/** How a MachineSet or MachineDeployment deletes Machines. */
export interface MachineSetDeletion {
  /** Which Machines go first when there are too many. */
  order?: DeletionOrder;
}

/** How the Machines of a MachineDeployment in a topology or class are deleted. */
export interface WorkerDeletion extends MachineSetDeletion, MachineDeletionSpec {}

/** What is done about an unhealthy Machine of a MachineDeployment in a topology or class. */
export interface WorkerRemediation extends HealthCheckRemediation, MachineDeploymentRemediation {}

/** The health check of a MachineDeployment in a topology or class. */
export interface WorkerHealthCheck {
  /** What makes a Machine unhealthy. */
  checks?: HealthCheckChecks;
  /** What is done about it. */
  remediation?: WorkerRemediation;
}

/** The desired state of a MachineSet. */
export interface MachineSetSpec extends MachineSetSpecBase {
  /** What each Machine looks like. */
  template: MachineTemplateSpec;
  /** How Machines are deleted. */
  deletion?: MachineSetDeletion;
  /** How new Machines are named. */
  machineNaming?: MachineNaming;
}

/** The desired state of a MachineDeployment. */
export interface MachineDeploymentSpec extends MachineDeploymentSpecBase, MachineSetSpec {
  /** When and how Machines are replaced. */
  rollout?: MachineDeploymentRollout;
  /** How fast unhealthy Machines are replaced. */
  remediation?: MachineDeploymentRemediation;
}

/** What only v1beta1 clients need of a MachineDeployment's status. */
export interface DeprecatedMachineDeploymentStatus extends DeprecatedConditions, MachineDeploymentLegacyCounters {}

/** The observed state of a MachineDeployment. */
export interface MachineDeploymentStatus extends MachineDeploymentStatusBase, MachineOwnerV1Beta2Status {
  /** What only v1beta1 clients need. */
  deprecated?: Deprecated<DeprecatedMachineDeploymentStatus>;
}

/** A group of like Machines, which are replaced when its template changes. */
export interface MachineDeployment extends Resource<'cluster.x-k8s.io/v1beta2', 'MachineDeployment'> {
  /** The desired state. */
  spec: MachineDeploymentSpec;
  /** The observed state. */
  status?: MachineDeploymentStatus;
}

/** What only v1beta1 clients need of a MachineSet's status. */
export interface DeprecatedMachineSetStatus extends DeprecatedFailure, MachineSetLegacyCounters {}

/** The observed state of a MachineSet. */
export interface MachineSetStatus extends MachineOwnerStatusBase, MachineOwnerV1Beta2Status {
  /** What only v1beta1 clients need. */
  deprecated?: Deprecated<DeprecatedMachineSetStatus>;
}

/** Keeps a number of like Machines in being. A MachineDeployment has one for each revision of its template. */
export interface MachineSet extends Resource<'cluster.x-k8s.io/v1beta2', 'MachineSet'> {
  /** The desired state. */
  spec: MachineSetSpec;
  /** The observed state. */
  status?: MachineSetStatus;
}

/** A list of MachineDeployments. */
export interface MachineDeploymentList extends ResourceList<MachineDeployment> {}
/** A list of MachineSets. */
export interface MachineSetList extends ResourceList<MachineSet> {}
