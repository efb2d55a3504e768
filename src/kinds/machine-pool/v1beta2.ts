import type { Deprecated, DeprecatedFailure } from '../../kube/deprecated.js';
import type { Resource, ResourceList, Template } from '../../kube/metadata.js';
import type { InitializationStatus, MachineSpec } from '../machine/v1beta2.js';
import type { MachinePoolSpecBase, MachinePoolStatusBase, MachinePoolV1Beta2Status } from './common.js';

/** What each of a pool's machines looks like. */
export type MachineTemplateSpec = Template<MachineSpec>;

/** The desired state of a MachinePool. */
export interface MachinePoolSpec extends MachinePoolSpecBase {
  /** What each machine looks like. */
  template: MachineTemplateSpec;
}

/** What only v1beta1 clients need of a MachinePool's status. */
export interface DeprecatedPoolStatus extends DeprecatedFailure {
  /**
   * How many Nodes are Ready. Left out when zero.
   * @deprecated Read `status.readyReplicas`.
   */
  readyReplicas?: number;
  /**
   * How many Nodes have been Ready for minReadySeconds. Left out when zero.
   * @deprecated Read `status.availableReplicas`.
   */
  availableReplicas?: number;
  /**
   * How many instances are not available. Left out when zero.
   * @deprecated Subtract `status.availableReplicas` from `status.replicas`.
   */
  unavailableReplicas?: number;
}

/** The observed state of a MachinePool. */
export interface MachinePoolStatus extends MachinePoolStatusBase, MachinePoolV1Beta2Status {
  /** The steps of first provisioning. */
  initialization?: InitializationStatus;
  /** What only v1beta1 clients need. */
  deprecated?: Deprecated<DeprecatedPoolStatus>;
}

/** A group of like machines that a provider manages as one, such as an auto scaling group. */
export interface MachinePool extends Resource<'cluster.x-k8s.io/v1beta2', 'MachinePool'> {
  /** The desired state. */
  spec: MachinePoolSpec;
  /** The observed state. */
  status?: MachinePoolStatus;
}

/** A list of MachinePools. */
export interface MachinePoolList extends ResourceList<MachinePool> {}
