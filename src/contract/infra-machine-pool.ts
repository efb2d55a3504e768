import type { ProviderStatus } from '../kinds/docker/v1beta2.js';
import type { Deprecated, DeprecatedFailure } from '../kube/deprecated.js';
import type { Resource } from '../kube/metadata.js';

/** The fields that the contract adds to a provider's spec. */
export interface InfraMachinePoolSpec {
  /** The ID of each instance. It equals the `spec.providerID` of the instance's Node. */
  providerIDList?: string[];
  /** The ID of the pool as a whole. */
  providerID?: string;
}

/** The fields that the contract adds to a provider's status. */
export interface InfraMachinePoolStatus extends ProviderStatus {
  /** Set it with `initialization.provisioned`: the Go pool controller reads only this. */
  ready?: boolean;
  /** How many instances exist. */
  replicas?: number;
  /** The kind that stands for each instance. Set it to have Machines. */
  infrastructureMachineKind?: string;
  /** The generation that this status reflects. */
  observedGeneration?: number;
  /** What only v1beta1 clients need. */
  deprecated?: Deprecated<DeprecatedFailure>;
}

/** A provider's pool: its own fields, and the contract's. */
export interface InfraMachinePool<ApiVersion extends string, Kind extends string, Spec, Status>
  extends Resource<ApiVersion, Kind> {
  /** The desired state. */
  spec: Spec & InfraMachinePoolSpec;
  /** The observed state. */
  status?: Status & InfraMachinePoolStatus;
}
