import type { ValueOf } from '../../json/types.js';

/** The phases of a Cluster. */
export const ClusterPhase = {
  Pending: 'Pending',
  Provisioning: 'Provisioning',
  Provisioned: 'Provisioned',
  Deleting: 'Deleting',
  Failed: 'Failed',
  Unknown: 'Unknown',
} as const;

/** A Cluster's state in one word, for people. Programs should read its conditions. */
export type ClusterPhase = ValueOf<typeof ClusterPhase>;

/** Why a topology is not reconciled yet, in both styles. */
const TOPOLOGY_REASONS = {
  ClusterCreating: 'ClusterCreating',
  ControlPlaneUpgradePending: 'ControlPlaneUpgradePending',
  MachineDeploymentsCreatePending: 'MachineDeploymentsCreatePending',
  MachineDeploymentsUpgradePending: 'MachineDeploymentsUpgradePending',
  MachineDeploymentsUpgradeDeferred: 'MachineDeploymentsUpgradeDeferred',
  MachinePoolsCreatePending: 'MachinePoolsCreatePending',
  MachinePoolsUpgradePending: 'MachinePoolsUpgradePending',
  MachinePoolsUpgradeDeferred: 'MachinePoolsUpgradeDeferred',
  LifecycleHookBlocking: 'LifecycleHookBlocking',
  ClusterUpgrading: 'ClusterUpgrading',
  ClusterClassNotReconciled: 'ClusterClassNotReconciled',
} as const;

/** Types of Kubernetes-style conditions on a Cluster. */
export const ClusterConditionType = {
  Available: 'Available',
  TopologyReconciled: 'TopologyReconciled',
  InfrastructureReady: 'InfrastructureReady',
  ControlPlaneInitialized: 'ControlPlaneInitialized',
  ControlPlaneAvailable: 'ControlPlaneAvailable',
  WorkersAvailable: 'WorkersAvailable',
  ControlPlaneMachinesReady: 'ControlPlaneMachinesReady',
  WorkerMachinesReady: 'WorkerMachinesReady',
  ControlPlaneMachinesUpToDate: 'ControlPlaneMachinesUpToDate',
  WorkerMachinesUpToDate: 'WorkerMachinesUpToDate',
  RemoteConnectionProbe: 'RemoteConnectionProbe',
  RollingOut: 'RollingOut',
  ScalingUp: 'ScalingUp',
  ScalingDown: 'ScalingDown',
  Remediating: 'Remediating',
  Paused: 'Paused',
  Deleting: 'Deleting',
} as const;

/** Reasons of Kubernetes-style conditions on a Cluster. */
export const ClusterConditionReason = {
  ...TOPOLOGY_REASONS,
  Available: 'Available',
  NotAvailable: 'NotAvailable',
  AvailableUnknown: 'AvailableUnknown',
  ReconcileSucceeded: 'ReconcileSucceeded',
  ReconcileFailed: 'ReconcileFailed',
  Ready: 'Ready',
  NotReady: 'NotReady',
  ReadyUnknown: 'ReadyUnknown',
  InvalidConditionReported: 'InvalidConditionReported',
  ObjectDoesNotExist: 'ObjectDoesNotExist',
  ObjectDeleted: 'ObjectDeleted',
  Initialized: 'Initialized',
  NotInitialized: 'NotInitialized',
  NoWorkers: 'NoWorkers',
  NoReplicas: 'NoReplicas',
  UpToDate: 'UpToDate',
  NotUpToDate: 'NotUpToDate',
  UpToDateUnknown: 'UpToDateUnknown',
  ProbeSucceeded: 'ProbeSucceeded',
  ProbeFailed: 'ProbeFailed',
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
  Paused: 'Paused',
  NotPaused: 'NotPaused',
  Deleting: 'Deleting',
  NotDeleting: 'NotDeleting',
  WaitingForBeforeDeleteHook: 'WaitingForBeforeDeleteHook',
  WaitingForWorkersDeletion: 'WaitingForWorkersDeletion',
  WaitingForControlPlaneDeletion: 'WaitingForControlPlaneDeletion',
  WaitingForInfrastructureDeletion: 'WaitingForInfrastructureDeletion',
  DeletionCompleted: 'DeletionCompleted',
  InternalError: 'InternalError',
} as const;

/** Types of legacy conditions on a Cluster. */
export const ClusterLegacyConditionType = {
  Ready: 'Ready',
  InfrastructureReady: 'InfrastructureReady',
  ControlPlaneInitialized: 'ControlPlaneInitialized',
  ControlPlaneReady: 'ControlPlaneReady',
  TopologyReconciled: 'TopologyReconciled',
} as const;

/** Reasons of legacy conditions on a Cluster. */
export const ClusterLegacyConditionReason = {
  ...TOPOLOGY_REASONS,
  WaitingForInfrastructure: 'WaitingForInfrastructure',
  MissingNodeRef: 'MissingNodeRef',
  WaitingForControlPlaneProviderInitialized: 'WaitingForControlPlaneProviderInitialized',
  WaitingForControlPlane: 'WaitingForControlPlane',
  TopologyReconcileFailed: 'TopologyReconcileFailed',
  Paused: 'Paused',
  Deleting: 'Deleting',
  Deleted: 'Deleted',
  DeletionFailed: 'DeletionFailed',
} as const;
