import type { WithConditions } from '../../kube/condition.js';
import type { WithObservedGeneration } from '../../kube/metadata.js';
import type { IntOrString, LabelSelector } from '../../kube/values.js';
import type { VersionCount } from '../machine-pool/common.js';
import type { MachineDeploymentPhase } from './constants.js';

/** Which Machines go first when there are too many. */
export type DeletionOrder = 'Random' | 'Newest' | 'Oldest';

/** Whether old Machines are replaced step by step, or only when someone deletes them. */
export type RolloutStrategyType = 'RollingUpdate' | 'OnDelete';

/** How far a rolling update may stray from the desired number of Machines. */
export interface RollingUpdateLimits {
  /** How many Machines may exist above the desired number. */
  maxSurge?: IntOrString;
  /** How many Machines may be unavailable. */
  maxUnavailable?: IntOrString;
}

/** How fast a MachineDeployment replaces unhealthy Machines. */
export interface MachineDeploymentRemediation {
  /** How many Machines of one MachineSet may be remediated at once. By default, all. */
  maxInFlight?: IntOrString;
}

/** The fields that the specs of MachineSets and MachineDeployments have in both versions. */
export interface MachineSetSpecBase {
  /** The Cluster that this belongs to. */
  clusterName: string;
  /** How many Machines are wanted. */
  replicas?: number;
  /** Picks the Machines. It must match the template's labels. */
  selector: LabelSelector;
}

/** The fields of a MachineDeployment's spec that both versions have. */
export interface MachineDeploymentSpecBase extends MachineSetSpecBase {
  /** Whether rollouts are on hold. */
  paused?: boolean;
}

/** The fields that the status of any owner of Machines has in both versions. */
export interface MachineOwnerStatusBase extends WithObservedGeneration {
  /** How many Machines exist. */
  replicas?: number;
  /** The Machines' label selector as a string, for the scale subresource. */
  selector?: string;
  /** The Machines, counted by Kubernetes version. */
  versions?: VersionCount[];
}

/** The fields of a MachineDeployment's status that both versions have. */
export interface MachineDeploymentStatusBase extends MachineOwnerStatusBase {
  /** The MachineDeployment's state in one word. */
  phase?: MachineDeploymentPhase;
}

/** The conditions and counters that v1beta2 gave every owner of Machines. */
export interface MachineOwnerV1Beta2Status extends WithConditions {
  /** How many Machines are Ready. */
  readyReplicas?: number;
  /** How many Machines are Available. */
  availableReplicas?: number;
  /** How many Machines are UpToDate. */
  upToDateReplicas?: number;
}

/** The counters that a MachineDeployment had before v1beta2. */
export interface MachineDeploymentLegacyCounters {
  /** How many Machines have a Ready Node. */
  readyReplicas?: number;
  /** How many Machines have had a Ready Node for minReadySeconds. */
  availableReplicas?: number;
  /** How many more Machines must become available. */
  unavailableReplicas?: number;
  /** How many Machines match the template. */
  updatedReplicas?: number;
}

/** The counters that a MachineSet had before v1beta2. */
export interface MachineSetLegacyCounters {
  /** How many Machines have a Ready Node. */
  readyReplicas?: number;
  /** How many Machines have had a Ready Node for minReadySeconds. */
  availableReplicas?: number;
  /** How many Machines have all the labels of the template. */
  fullyLabeledReplicas?: number;
}
