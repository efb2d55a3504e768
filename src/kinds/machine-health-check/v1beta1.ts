import type { BothConditionStyles } from '../../kube/condition.js';
import type { ObjectReference, Resource, ResourceList } from '../../kube/metadata.js';
import type { IntOrString } from '../../kube/values.js';
import type {
  MachineConditionMatch,
  MachineHealthCheckSpecBase,
  MachineHealthCheckStatusBase,
  NodeConditionMatch,
} from './common.js';

/** A state of a Node that makes its Machine unhealthy, if it lasts. */
export interface UnhealthyNodeCondition extends NodeConditionMatch {
  /** How long the state must last, as a Go duration such as 5m. */
  timeout: string;
}

/** A state of a Machine that makes it unhealthy, if it lasts. */
export interface UnhealthyMachineCondition extends MachineConditionMatch {
  /** How long the state must last, as a Go duration such as 5m. */
  timeout: string;
}

/** When a Machine is unhealthy, and what is done about it. */
export interface HealthCheck {
  /** How long a Machine may be without a Node, as a Go duration. Zero turns this check off. */
  nodeStartupTimeout?: string;
  /** States of the Node, any of which makes the Machine unhealthy. */
  unhealthyConditions?: UnhealthyNodeCondition[];
  /** States of the Machine, any of which makes it unhealthy. */
  unhealthyMachineConditions?: UnhealthyMachineCondition[];
  /** Remediation stops when more Machines than this are unhealthy. */
  maxUnhealthy?: IntOrString;
  /** Remediate only while the number of unhealthy Machines is in this range, such as [3-5]. Overrides maxUnhealthy. */
  unhealthyRange?: string;
  /** A template for requests to an external remediator, which then acts in place of the Machine's owner. */
  remediationTemplate?: ObjectReference;
}

/** The desired state of a MachineHealthCheck. */
export interface MachineHealthCheckSpec extends MachineHealthCheckSpecBase, HealthCheck {}

/** The observed state of a MachineHealthCheck. */
export interface MachineHealthCheckStatus extends MachineHealthCheckStatusBase, BothConditionStyles {}

/** Watches some Machines, and has the unhealthy ones replaced. */
export interface MachineHealthCheck extends Resource<'cluster.x-k8s.io/v1beta1', 'MachineHealthCheck'> {
  /** The desired state. */
  spec?: MachineHealthCheckSpec;
  /** The observed state. */
  status?: MachineHealthCheckStatus;
}

/** A list of MachineHealthChecks. */
export interface MachineHealthCheckList extends ResourceList<MachineHealthCheck> {}
