import type { WithConditions } from '../../kube/condition.js';
import type { ObjectReference } from '../../kube/metadata.js';
import type { MachinePoolPhase } from './constants.js';

/** How many instances run one Kubernetes version. */
export interface VersionCount {
  /** The version, as the instances report it. */
  version: string;
  /** How many run it. */
  replicas?: number;
}

/** The fields of a MachinePool's spec that both versions have. */
export interface MachinePoolSpecBase {
  /** The Cluster that this belongs to. */
  clusterName: string;
  /** How many instances are wanted. */
  replicas?: number;
  /** The IDs of the provider's instances. The controller writes this. */
  providerIDList?: string[];
  /** The failure domains to spread instances over. */
  failureDomains?: string[];
}

/** The fields of a MachinePool's status that both versions have. */
export interface MachinePoolStatusBase {
  /** How many instances exist. */
  replicas?: number;
  /** The Nodes of the pool's instances. */
  nodeRefs?: ObjectReference[];
  /** The instances, counted by Kubernetes version. */
  versions?: VersionCount[];
  /** The pool's state in one word. */
  phase?: MachinePoolPhase;
  /** The generation that this status reflects. */
  observedGeneration?: number;
}

/** The conditions and counters that v1beta2 introduced. */
export interface MachinePoolV1Beta2Status extends WithConditions {
  /** How many instances are Ready. */
  readyReplicas?: number;
  /** How many instances have been Ready for minReadySeconds. */
  availableReplicas?: number;
  /** How many instances match the pool's version and template. */
  upToDateReplicas?: number;
}
