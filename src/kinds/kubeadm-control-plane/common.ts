import type { IntOrString } from '../../kube/values.js';
import type { MachineOwnerStatusBase } from '../machine-deployment/common.js';

/** The settings of a control plane's rolling update. */
export interface ControlPlaneRollingUpdate {
  /** 1 to add a new Machine before an old one goes, or 0 to remove the old one first. */
  maxSurge?: IntOrString;
}

/** Replaces Machines before their certificates expire. */
export interface RolloutBefore {
  /** How many days before. */
  certificatesExpiryDays?: number;
}

/** The fields of a control plane's remediation that both versions have. */
export interface ControlPlaneRemediationBase {
  /** How often the replacement of an unhealthy Machine may itself be replaced. By default, without limit. */
  maxRetry?: number;
}

/** The fields of the record of a remediation that both versions have. */
export interface LastRemediationBase {
  /** The name of the Machine that was replaced. */
  machine: string;
  /** How many replacements in a row had failed before it. */
  retryCount: number;
}

/** The fields that a KubeadmControlPlane has and its template lacks, since a topology sets them. */
export interface ControlPlaneSize {
  /** How many Machines are wanted. An odd number, if they run etcd. */
  replicas?: number;
  /** The Kubernetes version. */
  version: string;
}

/** The fields of a KubeadmControlPlane's status that both versions have. */
export interface KubeadmControlPlaneStatusBase extends MachineOwnerStatusBase {
  /** The lowest Kubernetes version among the Machines. */
  version?: string;
}

/** The counters that a KubeadmControlPlane had before v1beta2. */
export interface ControlPlaneLegacyCounters {
  /** How many Machines have a Ready Node. */
  readyReplicas?: number;
  /** How many Machines have no Ready Node. */
  unavailableReplicas?: number;
  /** How many Machines match the spec. */
  updatedReplicas?: number;
}
