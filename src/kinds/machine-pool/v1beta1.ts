import type { Resource, ResourceList, Template } from '../../kube/metadata.js';
import type { LegacyFailureStatus } from '../machine/common.js';
import type { MachineSpec, ReadyFlags } from '../machine/v1beta1.js';
import type { MachinePoolSpecBase, MachinePoolStatusBase, MachinePoolV1Beta2Status } from './common.js';

/** What each of a pool's machines looks like. */
export type MachineTemplateSpec = Partial<Template<MachineSpec>>;

/** The desired state of a MachinePool. */
export interface MachinePoolSpec extends MachinePoolSpecBase {
  /** What each machine looks like. */
  template: MachineTemplateSpec;
  /** How long a Node must be Ready before it counts as available. */
  minReadySeconds?: number;
}

/** The observed state of a MachinePool. */
export interface MachinePoolStatus extends MachinePoolStatusBase, LegacyFailureStatus, ReadyFlags {
  /** How many Nodes are Ready. Left out when zero. */
  readyReplicas?: number;
  /** How many Nodes have been Ready for minReadySeconds. Left out when zero. */
  availableReplicas?: number;
  /** How many instances are not available. Left out when zero. */
  unavailableReplicas?: number;
  /** What v1beta2 keeps at the top of its status. */
  v1beta2?: MachinePoolV1Beta2Status;
}

/** A group of like machines that a provider manages as one, such as an auto scaling group. */
export interface MachinePool extends Resource<'cluster.x-k8s.io/v1beta1', 'MachinePool'> {
  /** The desired state. */
  spec?: MachinePoolSpec;
  /** The observed state. */
  status?: MachinePoolStatus;
}

/** A list of MachinePools. */
export interface MachinePoolList extends ResourceList<MachinePool> {}
