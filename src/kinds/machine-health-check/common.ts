import type { ConditionStatus } from '../../kube/condition.js';
import type { WithObservedGeneration } from '../../kube/metadata.js';
import type { LabelSelector } from '../../kube/values.js';

/** A state of one of a Node's conditions. */
export interface NodeConditionMatch {
  /** The condition's type. */
  type: string;
  /** The status that counts as unhealthy. */
  status: string;
}

/** A state of one of a Machine's conditions. */
export interface MachineConditionMatch {
  /** The condition's type. It may not be one that a health check's own verdict feeds, such as Ready. */
  type: string;
  /** The status that counts as unhealthy. */
  status: ConditionStatus;
}

/** The fields of a MachineHealthCheck's spec that both versions have. */
export interface MachineHealthCheckSpecBase {
  /** The Cluster that this belongs to. */
  clusterName: string;
  /** The Machines to check. */
  selector: LabelSelector;
}

/** The fields of a MachineHealthCheck's status that both versions have. */
export interface MachineHealthCheckStatusBase extends WithObservedGeneration {
  /** How many Machines are checked. */
  expectedMachines?: number;
  /** How many of them are healthy. */
  currentHealthy?: number;
  /** How many more may become unhealthy before remediation stops. */
  remediationsAllowed?: number;
  /** The names of the Machines that are checked. */
  targets?: string[];
}
