import type { WithConditions } from '../../kube/condition.js';
import type { Deprecated, DeprecatedFailure } from '../../kube/deprecated.js';
import type { Resource, ResourceList } from '../../kube/metadata.js';
import type { BootstrapOf, MachineSpecBase, MachineStatusBase } from './common.js';
import type { MachinePhase } from './constants.js';

/** A provider's object in the same namespace. Its version comes from the contract label on its CRD. */
export interface ContractReference {
  /** The target's group, without a version. */
  apiGroup: string;
  /** The target's kind. */
  kind: string;
  /** The target's name. */
  name: string;
}

/** A template in the same namespace, to be read in the version named. */
export interface TemplateReference {
  /** The template's group and version. */
  apiVersion: string;
  /** The template's kind. */
  kind: string;
  /** The template's name. */
  name: string;
}

/** Where a machine's bootstrap data comes from. */
export type Bootstrap = BootstrapOf<ContractReference>;

/** Time limits on the steps of deletion. Zero means no limit. */
export interface MachineDeletionSpec {
  /** How long to drain the Node. */
  nodeDrainTimeoutSeconds?: number;
  /** How long to wait for volumes to detach. */
  nodeVolumeDetachTimeoutSeconds?: number;
  /** How long to keep trying to delete the Node. */
  nodeDeletionTimeoutSeconds?: number;
}

/** The desired state of a Machine. */
export interface MachineSpec extends MachineSpecBase<ContractReference> {
  /** How long the machine must be Ready before it counts as available. */
  minReadySeconds?: number;
  /** Time limits on the steps of deletion. */
  deletion?: MachineDeletionSpec;
}

/** The steps of first provisioning. Each stays true once true. */
export interface InitializationStatus {
  /** Whether the bootstrap data has been created. */
  bootstrapDataSecretCreated?: boolean;
  /** Whether the infrastructure has been provisioned. */
  infrastructureProvisioned?: boolean;
}

/** A Node in the workload cluster. */
export interface MachineNodeReference {
  /** The Node's name. */
  name: string;
}

/** The observed state of a Machine. */
export interface MachineStatus extends MachineStatusBase, WithConditions {
  /** The steps of first provisioning. */
  initialization?: InitializationStatus;
  /** The Machine's Node. */
  nodeRef?: MachineNodeReference;
  /** The failure domain that the machine is in. */
  failureDomain?: string;
  /** The Machine's state in one word. */
  phase?: MachinePhase;
  /** What only v1beta1 clients need. */
  deprecated?: Deprecated<DeprecatedFailure>;
}

/** One host that runs one Kubernetes Node. */
export interface Machine extends Resource<'cluster.x-k8s.io/v1beta2', 'Machine'> {
  /** The desired state. */
  spec: MachineSpec;
  /** The observed state. */
  status?: MachineStatus;
}

/** A list of Machines. */
export interface MachineList extends ResourceList<Machine> {}
