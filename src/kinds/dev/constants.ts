/** Types of Kubernetes-style conditions on a DevCluster or DockerCluster. */
export const DevClusterConditionType = {
  Ready: 'Ready',
  LoadBalancerAvailable: 'LoadBalancerAvailable',
  Paused: 'Paused',
} as const;

/** Reasons of Kubernetes-style conditions on a DevCluster or DockerCluster. */
export const DevClusterConditionReason = {
  Ready: 'Ready',
  NotReady: 'NotReady',
  ReadyUnknown: 'ReadyUnknown',
  Available: 'Available',
  NotAvailable: 'NotAvailable',
  Paused: 'Paused',
  NotPaused: 'NotPaused',
  Deleting: 'Deleting',
} as const;

/** Types of legacy conditions on a DevCluster or DockerCluster. */
export const DevClusterLegacyConditionType = {
  Ready: 'Ready',
  LoadBalancerAvailable: 'LoadBalancerAvailable',
} as const;

/** Reasons of legacy conditions on a DevCluster or DockerCluster. */
export const DevClusterLegacyConditionReason = {
  LoadBalancerProvisioningFailed: 'LoadBalancerProvisioningFailed',
  Deleting: 'Deleting',
} as const;

/** Types of Kubernetes-style conditions on a DevMachine. */
export const DevMachineConditionType = {
  Ready: 'Ready',
  ContainerProvisioned: 'ContainerProvisioned',
  CGroupsReady: 'CGroupsReady',
  PreLoadedImagesReady: 'PreLoadedImagesReady',
  BootstrapCompleted: 'BootstrapCompleted',
  VMProvisioned: 'VMProvisioned',
  NodeProvisioned: 'NodeProvisioned',
  EtcdProvisioned: 'EtcdProvisioned',
  APIServerProvisioned: 'APIServerProvisioned',
  Paused: 'Paused',
} as const;

/** Reasons of Kubernetes-style conditions on a DevMachine. */
export const DevMachineConditionReason = {
  Ready: 'Ready',
  NotReady: 'NotReady',
  ReadyUnknown: 'ReadyUnknown',
  Provisioned: 'Provisioned',
  NotProvisioned: 'NotProvisioned',
  Completed: 'Completed',
  NotCompleted: 'NotCompleted',
  Failed: 'Failed',
  WaitingForClusterInfrastructureReady: 'WaitingForClusterInfrastructureReady',
  WaitingForControlPlaneInitialized: 'WaitingForControlPlaneInitialized',
  WaitingForBootstrapData: 'WaitingForBootstrapData',
  WaitingForContainer: 'WaitingForContainer',
  WaitingForCGroups: 'WaitingForCGroups',
  WaitingForPreloadedImages: 'WaitingForPreloadedImages',
  WaitingForStartupTimeout: 'WaitingForStartupTimeout',
  WaitingForVMProvisioned: 'WaitingForVMProvisioned',
  WaitingForNodeProvisioned: 'WaitingForNodeProvisioned',
  Paused: 'Paused',
  NotPaused: 'NotPaused',
  Deleting: 'Deleting',
  InternalError: 'InternalError',
} as const;

/** Types of legacy conditions on a DevMachine. */
export const DevMachineLegacyConditionType = {
  Ready: 'Ready',
  ContainerProvisioned: 'ContainerProvisioned',
  BootstrapExecSucceeded: 'BootstrapExecSucceeded',
  VMProvisioned: 'VMProvisioned',
  NodeProvisioned: 'NodeProvisioned',
  EtcdProvisioned: 'EtcdProvisioned',
  APIServerProvisioned: 'APIServerProvisioned',
} as const;

/** Reasons of legacy conditions on a DevMachine. */
export const DevMachineLegacyConditionReason = {
  WaitingForClusterInfrastructure: 'WaitingForClusterInfrastructure',
  WaitingForBootstrapData: 'WaitingForBootstrapData',
  WaitingControlPlaneInitialized: 'WaitingControlPlaneInitialized',
  WaitingForStartupTimeout: 'WaitingForStartupTimeout',
  Bootstrapping: 'Bootstrapping',
  BootstrapFailed: 'BootstrapFailed',
  Deleting: 'Deleting',
} as const;

/** Types of Kubernetes-style conditions on a DevMachinePool. */
export const DevMachinePoolConditionType = {
  Ready: 'Ready',
  ReplicasReady: 'ReplicasReady',
} as const;

/** Reasons of Kubernetes-style conditions on a DevMachinePool. */
export const DevMachinePoolConditionReason = {
  Ready: 'Ready',
  NotReady: 'NotReady',
  ReadyUnknown: 'ReadyUnknown',
} as const;
