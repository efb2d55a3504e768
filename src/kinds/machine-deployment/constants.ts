import type { ValueOf } from '../../json/types.js';

/** The phases of a MachineDeployment. */
export const MachineDeploymentPhase = {
  ScalingUp: 'ScalingUp',
  ScalingDown: 'ScalingDown',
  Running: 'Running',
  Failed: 'Failed',
  Unknown: 'Unknown',
} as const;

/** A MachineDeployment's state in one word, for people. Programs should read its conditions. */
export type MachineDeploymentPhase = ValueOf<typeof MachineDeploymentPhase>;

/** The reasons that every owner of Machines gives. */
export const MACHINE_OWNER_REASONS = {
  Ready: 'Ready',
  NotReady: 'NotReady',
  ReadyUnknown: 'ReadyUnknown',
  NoReplicas: 'NoReplicas',
  UpToDate: 'UpToDate',
  NotUpToDate: 'NotUpToDate',
  UpToDateUnknown: 'UpToDateUnknown',
  ScalingUp: 'ScalingUp',
  NotScalingUp: 'NotScalingUp',
  ScalingDown: 'ScalingDown',
  NotScalingDown: 'NotScalingDown',
  WaitingForReplicasSet: 'WaitingForReplicasSet',
  Remediating: 'Remediating',
  NotRemediating: 'NotRemediating',
  Paused: 'Paused',
  NotPaused: 'NotPaused',
  Deleting: 'Deleting',
  NotDeleting: 'NotDeleting',
  InternalError: 'InternalError',
} as const;

/** Types of Kubernetes-style conditions on a MachineDeployment. */
export const MachineDeploymentConditionType = {
  Available: 'Available',
  MachinesReady: 'MachinesReady',
  MachinesUpToDate: 'MachinesUpToDate',
  RollingOut: 'RollingOut',
  ScalingUp: 'ScalingUp',
  ScalingDown: 'ScalingDown',
  Remediating: 'Remediating',
  Paused: 'Paused',
  Deleting: 'Deleting',
} as const;

/** Reasons of Kubernetes-style conditions on a MachineDeployment. */
export const MachineDeploymentConditionReason = {
  ...MACHINE_OWNER_REASONS,
  Available: 'Available',
  NotAvailable: 'NotAvailable',
  WaitingForAvailableReplicasSet: 'WaitingForAvailableReplicasSet',
  RollingOut: 'RollingOut',
  NotRollingOut: 'NotRollingOut',
} as const;

/** Types of legacy conditions on a MachineDeployment. */
export const MachineDeploymentLegacyConditionType = {
  Ready: 'Ready',
  Available: 'Available',
  MachineSetReady: 'MachineSetReady',
} as const;

/** Reasons of legacy conditions on a MachineDeployment. */
export const MachineDeploymentLegacyConditionReason = {
  WaitingForMachineSet: 'WaitingForMachineSet',
  WaitingForAvailableMachines: 'WaitingForAvailableMachines',
} as const;

/** Types of Kubernetes-style conditions on a MachineSet. */
export const MachineSetConditionType = {
  MachinesReady: 'MachinesReady',
  MachinesUpToDate: 'MachinesUpToDate',
  ScalingUp: 'ScalingUp',
  ScalingDown: 'ScalingDown',
  Remediating: 'Remediating',
  Paused: 'Paused',
  Deleting: 'Deleting',
} as const;

/** Reasons of Kubernetes-style conditions on a MachineSet. */
export const MachineSetConditionReason = {
  ...MACHINE_OWNER_REASONS,
  CannotBeRemediated: 'CannotBeRemediated',
  RemediationDeferred: 'RemediationDeferred',
  MachineDeleting: 'MachineDeleting',
} as const;

/** Types of legacy conditions on a MachineSet. */
export const MachineSetLegacyConditionType = {
  Ready: 'Ready',
  MachinesCreated: 'MachinesCreated',
  MachinesReady: 'MachinesReady',
  Resized: 'Resized',
} as const;

/** Reasons of legacy conditions on a MachineSet. */
export const MachineSetLegacyConditionReason = {
  PreflightCheckFailed: 'PreflightCheckFailed',
  BootstrapTemplateCloningFailed: 'BootstrapTemplateCloningFailed',
  InfrastructureTemplateCloningFailed: 'InfrastructureTemplateCloningFailed',
  MachineCreationFailed: 'MachineCreationFailed',
  ScalingUp: 'ScalingUp',
  ScalingDown: 'ScalingDown',
} as const;
