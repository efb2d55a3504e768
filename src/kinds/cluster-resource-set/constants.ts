/** The `apiVersion` of ClusterResourceSet and ClusterResourceSetBinding. */
export const ADDONS_V1BETA1 = 'addons.cluster.x-k8s.io/v1beta1';

/** The `apiVersion` of ClusterResourceSet and ClusterResourceSetBinding. */
export const ADDONS_V1BETA2 = 'addons.cluster.x-k8s.io/v1beta2';

/** Types of Kubernetes-style conditions on a ClusterResourceSet. */
export const ClusterResourceSetConditionType = {
  ResourcesApplied: 'ResourcesApplied',
  Paused: 'Paused',
} as const;

/** Reasons of Kubernetes-style conditions on a ClusterResourceSet. */
export const ClusterResourceSetConditionReason = {
  Applied: 'Applied',
  NotApplied: 'NotApplied',
  WrongSecretType: 'WrongSecretType',
  Paused: 'Paused',
  NotPaused: 'NotPaused',
  InternalError: 'InternalError',
} as const;

/** Types of legacy conditions on a ClusterResourceSet. */
export const ClusterResourceSetLegacyConditionType = {
  ResourcesApplied: 'ResourcesApplied',
} as const;

/** Reasons of legacy conditions on a ClusterResourceSet. */
export const ClusterResourceSetLegacyConditionReason = {
  RemoteClusterClientFailed: 'RemoteClusterClientFailed',
  ClusterMatchFailed: 'ClusterMatchFailed',
  ApplyFailed: 'ApplyFailed',
  RetrievingResourceFailed: 'RetrievingResourceFailed',
  WrongSecretType: 'WrongSecretType',
} as const;
