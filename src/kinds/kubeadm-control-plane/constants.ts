import { MACHINE_OWNER_REASONS } from '../machine-deployment/constants.js';

/** The `apiVersion` of KubeadmControlPlane and its template. */
export const CONTROL_PLANE_V1BETA1 = 'controlplane.cluster.x-k8s.io/v1beta1';

/** The `apiVersion` of KubeadmControlPlane and its template. */
export const CONTROL_PLANE_V1BETA2 = 'controlplane.cluster.x-k8s.io/v1beta2';

/** Types of Kubernetes-style conditions on a KubeadmControlPlane, and those that it sets on its Machines. */
export const KubeadmControlPlaneConditionType = {
  Available: 'Available',
  Initialized: 'Initialized',
  CertificatesAvailable: 'CertificatesAvailable',
  EtcdClusterHealthy: 'EtcdClusterHealthy',
  ControlPlaneComponentsHealthy: 'ControlPlaneComponentsHealthy',
  MachinesReady: 'MachinesReady',
  MachinesUpToDate: 'MachinesUpToDate',
  RollingOut: 'RollingOut',
  ScalingUp: 'ScalingUp',
  ScalingDown: 'ScalingDown',
  Remediating: 'Remediating',
  Paused: 'Paused',
  Deleting: 'Deleting',
  APIServerPodHealthy: 'APIServerPodHealthy',
  ControllerManagerPodHealthy: 'ControllerManagerPodHealthy',
  SchedulerPodHealthy: 'SchedulerPodHealthy',
  EtcdPodHealthy: 'EtcdPodHealthy',
  EtcdMemberHealthy: 'EtcdMemberHealthy',
  NodeKubeadmLabelsAndTaintsSet: 'NodeKubeadmLabelsAndTaintsSet',
} as const;

/** Reasons of Kubernetes-style conditions on a KubeadmControlPlane, and those that it sets on its Machines. */
export const KubeadmControlPlaneConditionReason = {
  ...MACHINE_OWNER_REASONS,
  Available: 'Available',
  NotAvailable: 'NotAvailable',
  Initialized: 'Initialized',
  NotInitialized: 'NotInitialized',
  Healthy: 'Healthy',
  NotHealthy: 'NotHealthy',
  HealthUnknown: 'HealthUnknown',
  InspectionFailed: 'InspectionFailed',
  ConnectionDown: 'ConnectionDown',
  RollingOut: 'RollingOut',
  NotRollingOut: 'NotRollingOut',
  CannotBeRemediated: 'CannotBeRemediated',
  RemediationDeferred: 'RemediationDeferred',
  MachineDeleting: 'MachineDeleting',
  WaitingForWorkersDeletion: 'WaitingForWorkersDeletion',
  WaitingForMachineDeletion: 'WaitingForMachineDeletion',
  DeletionCompleted: 'DeletionCompleted',
  Running: 'Running',
  Provisioning: 'Provisioning',
  DoesNotExist: 'DoesNotExist',
  Failed: 'Failed',
  Set: 'Set',
  NotSet: 'NotSet',
} as const;

/** Types of legacy conditions on a KubeadmControlPlane, and those that it sets on its Machines. */
export const KubeadmControlPlaneLegacyConditionType = {
  Ready: 'Ready',
  Available: 'Available',
  CertificatesAvailable: 'CertificatesAvailable',
  MachinesCreated: 'MachinesCreated',
  MachinesReady: 'MachinesReady',
  MachinesSpecUpToDate: 'MachinesSpecUpToDate',
  Resized: 'Resized',
  ControlPlaneComponentsHealthy: 'ControlPlaneComponentsHealthy',
  EtcdClusterHealthy: 'EtcdClusterHealthy',
  APIServerPodHealthy: 'APIServerPodHealthy',
  ControllerManagerPodHealthy: 'ControllerManagerPodHealthy',
  SchedulerPodHealthy: 'SchedulerPodHealthy',
  EtcdPodHealthy: 'EtcdPodHealthy',
  EtcdMemberHealthy: 'EtcdMemberHealthy',
} as const;

/** Reasons of legacy conditions on a KubeadmControlPlane, and those that it sets on its Machines. */
export const KubeadmControlPlaneLegacyConditionReason = {
  CertificatesGenerationFailed: 'CertificatesGenerationFailed',
  WaitingForKubeadmInit: 'WaitingForKubeadmInit',
  RollingUpdateInProgress: 'RollingUpdateInProgress',
  ScalingUp: 'ScalingUp',
  ScalingDown: 'ScalingDown',
  ControlPlaneComponentsUnhealthy: 'ControlPlaneComponentsUnhealthy',
  ControlPlaneComponentsUnknown: 'ControlPlaneComponentsUnknown',
  ControlPlaneComponentsInspectionFailed: 'ControlPlaneComponentsInspectionFailed',
  PodProvisioning: 'PodProvisioning',
  PodMissing: 'PodMissing',
  PodFailed: 'PodFailed',
  PodInspectionFailed: 'PodInspectionFailed',
  EtcdClusterInspectionFailed: 'EtcdClusterInspectionFailed',
  EtcdClusterUnknown: 'EtcdClusterUnknown',
  EtcdClusterUnhealthy: 'EtcdClusterUnhealthy',
  MemberInspectionFailed: 'MemberInspectionFailed',
  EtcdMemberUnhealthy: 'EtcdMemberUnhealthy',
  InfrastructureTemplateCloningFailed: 'InfrastructureTemplateCloningFailed',
  BootstrapTemplateCloningFailed: 'BootstrapTemplateCloningFailed',
  MachineGenerationFailed: 'MachineGenerationFailed',
} as const;
