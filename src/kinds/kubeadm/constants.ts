/** The `apiVersion` of KubeadmConfig and its template. */
export const BOOTSTRAP_V1BETA1 = 'bootstrap.cluster.x-k8s.io/v1beta1';

/** The `apiVersion` of KubeadmConfig and its template. */
export const BOOTSTRAP_V1BETA2 = 'bootstrap.cluster.x-k8s.io/v1beta2';

/** Types of Kubernetes-style conditions on a KubeadmConfig. */
export const KubeadmConfigConditionType = {
  Ready: 'Ready',
  CertificatesAvailable: 'CertificatesAvailable',
  DataSecretAvailable: 'DataSecretAvailable',
  Paused: 'Paused',
} as const;

/** Reasons of Kubernetes-style conditions on a KubeadmConfig. */
export const KubeadmConfigConditionReason = {
  Ready: 'Ready',
  NotReady: 'NotReady',
  ReadyUnknown: 'ReadyUnknown',
  Available: 'Available',
  NotAvailable: 'NotAvailable',
  Paused: 'Paused',
  NotPaused: 'NotPaused',
  InternalError: 'InternalError',
} as const;

/** Types of legacy conditions on a KubeadmConfig. */
export const KubeadmConfigLegacyConditionType = {
  Ready: 'Ready',
  DataSecretAvailable: 'DataSecretAvailable',
  CertificatesAvailable: 'CertificatesAvailable',
} as const;

/** Reasons of legacy conditions on a KubeadmConfig. */
export const KubeadmConfigLegacyConditionReason = {
  WaitingForClusterInfrastructure: 'WaitingForClusterInfrastructure',
  WaitingForControlPlaneAvailable: 'WaitingForControlPlaneAvailable',
  DataSecretGenerationFailed: 'DataSecretGenerationFailed',
  CertificatesGenerationFailed: 'CertificatesGenerationFailed',
  CertificatesCorrupted: 'CertificatesCorrupted',
} as const;
