/** Types of Kubernetes-style conditions on a ClusterClass. */
export const ClusterClassConditionType = {
  VariablesReady: 'VariablesReady',
  RefVersionsUpToDate: 'RefVersionsUpToDate',
  Paused: 'Paused',
} as const;

/** Reasons of Kubernetes-style conditions on a ClusterClass. */
export const ClusterClassConditionReason = {
  VariablesReady: 'VariablesReady',
  VariableDiscoveryFailed: 'VariableDiscoveryFailed',
  RefVersionsUpToDate: 'RefVersionsUpToDate',
  RefVersionsNotUpToDate: 'RefVersionsNotUpToDate',
  Paused: 'Paused',
  NotPaused: 'NotPaused',
  InternalError: 'InternalError',
} as const;

/** Types of legacy conditions on a ClusterClass. */
export const ClusterClassLegacyConditionType = {
  VariablesReconciled: 'VariablesReconciled',
  RefVersionsUpToDate: 'RefVersionsUpToDate',
} as const;

/** Reasons of legacy conditions on a ClusterClass. */
export const ClusterClassLegacyConditionReason = {
  VariableDiscoveryFailed: 'VariableDiscoveryFailed',
  OutdatedRefVersions: 'OutdatedRefVersions',
  InternalError: 'InternalError',
} as const;
