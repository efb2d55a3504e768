import type { WithDeprecatedConditions } from '../../kube/deprecated.js';
import type { Resource, ResourceList } from '../../kube/metadata.js';
import type { IntOrString } from '../../kube/values.js';
import type { TemplateReference } from '../machine/v1beta2.js';
import type {
  MachineConditionMatch,
  MachineHealthCheckSpecBase,
  MachineHealthCheckStatusBase,
  NodeConditionMatch,
} from './common.js';

/** A state of a Node that makes its Machine unhealthy, if it lasts. */
export interface UnhealthyNodeCondition extends NodeConditionMatch {
  /** How long the state must last. */
  timeoutSeconds: number;
}

/** A state of a Machine that makes it unhealthy, if it lasts. */
export interface UnhealthyMachineCondition extends MachineConditionMatch {
  /** How long the state must last. */
  timeoutSeconds: number;
}

/** What makes a Machine unhealthy. */
export interface HealthCheckChecks {
  /** How long a Machine may be without a Node. Zero turns this check off. */
  nodeStartupTimeoutSeconds?: number;
  /** States of the Node, any of which makes the Machine unhealthy. */
  unhealthyNodeConditions?: UnhealthyNodeCondition[];
  /** States of the Machine, any of which makes it unhealthy. */
  unhealthyMachineConditions?: UnhealthyMachineCondition[];
}

/** Limits that keep remediation from making a wide outage worse. */
export interface RemediationTrigger {
  /** Remediate only while at most this many Machines are unhealthy. */
  unhealthyLessThanOrEqualTo?: IntOrString;
  /** Remediate only while the number of unhealthy Machines is in this range, such as [3-5]. Overrides the other limit. */
  unhealthyInRange?: string;
}

/** What is done about an unhealthy Machine. */
export interface HealthCheckRemediation {
  /** When remediation is allowed. Always, by default. */
  triggerIf?: RemediationTrigger;
  /** A template for requests to an external remediator, which then acts in place of the Machine's owner. */
  templateRef?: TemplateReference;
}

/** When a Machine is unhealthy, and what is done about it. */
export interface HealthCheck {
  /** What makes a Machine unhealthy. */
  checks?: HealthCheckChecks;
  /** What is done about it. */
  remediation?: HealthCheckRemediation;
}

/** The desired state of a MachineHealthCheck. */
export interface MachineHealthCheckSpec extends MachineHealthCheckSpecBase, HealthCheck {}

/** The observed state of a MachineHealthCheck. */
export interface MachineHealthCheckStatus extends MachineHealthCheckStatusBase, WithDeprecatedConditions {}

/** Watches some Machines, and has the unhealthy ones replaced. */
export interface MachineHealthCheck extends Resource<'cluster.x-k8s.io/v1beta2', 'MachineHealthCheck'> {
  /** The desired state. */
  spec: MachineHealthCheckSpec;
  /** The observed state. */
  status?: MachineHealthCheckStatus;
}

/** A list of MachineHealthChecks. */
export interface MachineHealthCheckList extends ResourceList<MachineHealthCheck> {}
