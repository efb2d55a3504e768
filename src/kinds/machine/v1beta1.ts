import type { WithConditions } from '../../kube/condition.js';
import type { ObjectReference, Resource, ResourceList } from '../../kube/metadata.js';
import type { BootstrapOf, LegacyFailureStatus, MachineSpecBase, MachineStatusBase } from './common.js';
import type { V1Beta1MachinePhase } from './constants.js';

/** Where a machine's bootstrap data comes from. */
export type Bootstrap = BootstrapOf<ObjectReference>;

/** Time limits on the steps of a Machine's deletion. */
export interface NodeTimeouts {
  /** How long to drain the Node, as a Go duration such as 10m. Zero means no limit. */
  nodeDrainTimeout?: string;
  /** How long to wait for volumes to detach, as a Go duration. Zero means no limit. */
  nodeVolumeDetachTimeout?: string;
  /** How long to keep trying to delete the Node, as a Go duration. Zero means no limit. */
  nodeDeletionTimeout?: string;
}

/** The desired state of a Machine. */
export interface MachineSpec extends MachineSpecBase<ObjectReference>, NodeTimeouts {}

/** The steps of first provisioning. Each stays true once true. */
export interface ReadyFlags {
  /** Whether the bootstrap data has been created. */
  bootstrapReady?: boolean;
  /** Whether the infrastructure has been provisioned. */
  infrastructureReady?: boolean;
}

/** The observed state of a Machine. */
export interface MachineStatus extends MachineStatusBase, LegacyFailureStatus, ReadyFlags {
  /** The Machine's Node. */
  nodeRef?: ObjectReference;
  /** The Machine's state in one word. */
  phase?: V1Beta1MachinePhase;
  /** What v1beta2 keeps at the top of its status. */
  v1beta2?: WithConditions;
}

/** One host that runs one Kubernetes Node. */
export interface Machine extends Resource<'cluster.x-k8s.io/v1beta1', 'Machine'> {
  /** The desired state. */
  spec?: MachineSpec;
  /** The observed state. */
  status?: MachineStatus;
}

/** A list of Machines. */
export interface MachineList extends ResourceList<Machine> {}
