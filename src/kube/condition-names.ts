import type { Open, ValueOf } from '../json/types.js';

/** Types of Kubernetes-style conditions on MachinePools, Machines and Clusters. */
export const ConditionType = {
  Available: 'Available',
  Ready: 'Ready',
  UpToDate: 'UpToDate',
  BootstrapConfigReady: 'BootstrapConfigReady',
  InfrastructureReady: 'InfrastructureReady',
  WorkersAvailable: 'WorkersAvailable',
  NodeHealthy: 'NodeHealthy',
  NodeReady: 'NodeReady',
  HealthCheckSucceeded: 'HealthCheckSucceeded',
  OwnerRemediated: 'OwnerRemediated',
  Updating: 'Updating',
  RollingOut: 'RollingOut',
  Remediating: 'Remediating',
  ScalingDown: 'ScalingDown',
  ScalingUp: 'ScalingUp',
  MachinesReady: 'MachinesReady',
  MachinesUpToDate: 'MachinesUpToDate',
  Paused: 'Paused',
  Deleting: 'Deleting',
} as const;

/** Reasons of Kubernetes-style conditions on MachinePools, Machines and Clusters. */
export const ConditionReason = {
  Available: 'Available',
  NotAvailable: 'NotAvailable',
  AvailableUnknown: 'AvailableUnknown',
  Ready: 'Ready',
  NotReady: 'NotReady',
  ReadyUnknown: 'ReadyUnknown',
  UpToDate: 'UpToDate',
  NotUpToDate: 'NotUpToDate',
  UpToDateUnknown: 'UpToDateUnknown',
  RollingOut: 'RollingOut',
  NotRollingOut: 'NotRollingOut',
  RollingOutUnknown: 'RollingOutUnknown',
  ScalingUp: 'ScalingUp',
  NotScalingUp: 'NotScalingUp',
  ScalingUpUnknown: 'ScalingUpUnknown',
  ScalingDown: 'ScalingDown',
  NotScalingDown: 'NotScalingDown',
  ScalingDownUnknown: 'ScalingDownUnknown',
  Remediating: 'Remediating',
  NotRemediating: 'NotRemediating',
  Deleting: 'Deleting',
  NotDeleting: 'NotDeleting',
  Paused: 'Paused',
  NotPaused: 'NotPaused',
  DataSecretProvided: 'DataSecretProvided',
  ManagedByProvider: 'ManagedByProvider',
  DoesNotExist: 'DoesNotExist',
  Deleted: 'Deleted',
  NoReplicas: 'NoReplicas',
  NoWorkers: 'NoWorkers',
  WaitingForReplicasSet: 'WaitingForReplicasSet',
  InternalError: 'InternalError',
  NotYetReported: 'NotYetReported',
  NoReasonReported: 'NoReasonReported',
  IssuesReported: 'IssuesReported',
  UnknownReported: 'UnknownReported',
  InfoReported: 'InfoReported',
} as const;

/** Types of legacy conditions on MachinePools and Machines. */
export const LegacyConditionType = {
  Ready: 'Ready',
  BootstrapReady: 'BootstrapReady',
  InfrastructureReady: 'InfrastructureReady',
  ReplicasReady: 'ReplicasReady',
  Resized: 'Resized',
  ReplicasSpecUpToDate: 'ReplicasSpecUpToDate',
  NodeHealthy: 'NodeHealthy',
  DrainingSucceeded: 'DrainingSucceeded',
  VolumeDetachSucceeded: 'VolumeDetachSucceeded',
  PreDrainDeleteHookSucceeded: 'PreDrainDeleteHookSucceeded',
  PreTerminateDeleteHookSucceeded: 'PreTerminateDeleteHookSucceeded',
  HealthCheckSucceeded: 'HealthCheckSucceeded',
  OwnerRemediated: 'OwnerRemediated',
} as const;

/** Reasons of legacy conditions on MachinePools and Machines. */
export const LegacyConditionReason = {
  WaitingForDataSecret: 'WaitingForDataSecret',
  WaitingForInfrastructure: 'WaitingForInfrastructure',
  WaitingForReplicasReady: 'WaitingForReplicasReady',
  IncorrectExternalRef: 'IncorrectExternalRef',
  ScalingUp: 'ScalingUp',
  ScalingDown: 'ScalingDown',
  RollingUpdateInProgress: 'RollingUpdateInProgress',
  Deleting: 'Deleting',
  Deleted: 'Deleted',
  DeletionFailed: 'DeletionFailed',
} as const;

/** Types of conditions on the Docker kinds, in both styles. */
export const DockerConditionType = {
  ContainerProvisioned: 'ContainerProvisioned',
  BootstrapExecSucceeded: 'BootstrapExecSucceeded',
  ReplicasReady: 'ReplicasReady',
  Ready: 'Ready',
  Paused: 'Paused',
  /** Written only by the Go provider. */
  BootstrapCompleted: 'BootstrapCompleted',
  /** Written only by the Go provider. */
  CGroupsReady: 'CGroupsReady',
  /** Written only by the Go provider. */
  PreLoadedImagesReady: 'PreLoadedImagesReady',
} as const;

/** Reasons of conditions on the Docker kinds, in both styles. */
export const DockerConditionReason = {
  Provisioned: 'Provisioned',
  Succeeded: 'Succeeded',
  WaitingForClusterInfrastructure: 'WaitingForClusterInfrastructure',
  WaitingForBootstrapData: 'WaitingForBootstrapData',
  WaitingForReplicasReady: 'WaitingForReplicasReady',
  ContainerProvisioningFailure: 'ContainerProvisioningFailure',
  ContainerDeleted: 'ContainerDeleted',
  InProgress: 'InProgress',
  Failed: 'Failed',
  Deleting: 'Deleting',
  /** The Go provider's spelling of `ContainerProvisioningFailure`. */
  ContainerProvisioningFailed: 'ContainerProvisioningFailed',
  /** The Go provider's spelling of `InProgress`. */
  Bootstrapping: 'Bootstrapping',
  /** The Go provider's spelling of `Failed`. */
  BootstrapFailed: 'BootstrapFailed',
} as const;

/** A known type on the Docker kinds, or any other string. */
export type DockerConditionType = Open<ValueOf<typeof DockerConditionType>>;
/** A known reason on the Docker kinds, or any other string. */
export type DockerConditionReason = Open<ValueOf<typeof DockerConditionReason>>;
/** A known Kubernetes-style type, or a provider's own. */
export type ConditionType = ValueOf<typeof ConditionType> | DockerConditionType;
/** A known Kubernetes-style reason, or a provider's own. */
export type ConditionReason = ValueOf<typeof ConditionReason> | DockerConditionReason;
/** A known legacy type, or a provider's own. */
export type LegacyConditionType = ValueOf<typeof LegacyConditionType> | DockerConditionType;
/** A known legacy reason, or a provider's own. */
export type LegacyConditionReason = ValueOf<typeof LegacyConditionReason> | DockerConditionReason;
