import type { ConditionType, LegacyConditionType } from '../../kube/condition-names.js';

/** The Kubernetes-style conditions that `reconcileMachinePool` writes, for the `owned` option of `mergeConditions`. */
export const MACHINE_POOL_CONDITION_TYPES: readonly ConditionType[] = [
  'Available',
  'BootstrapConfigReady',
  'InfrastructureReady',
  'MachinesReady',
  'MachinesUpToDate',
  'RollingOut',
  'ScalingUp',
  'ScalingDown',
  'Remediating',
  'Deleting',
  'Paused',
];

/** The legacy conditions that `reconcileMachinePool` writes, for the `owned` option of the legacy `mergeConditions`. */
export const MACHINE_POOL_LEGACY_CONDITION_TYPES: readonly LegacyConditionType[] = [
  'Ready',
  'BootstrapReady',
  'InfrastructureReady',
  'ReplicasReady',
  'Resized',
  'ReplicasSpecUpToDate',
];
