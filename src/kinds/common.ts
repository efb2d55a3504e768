// What `v1beta1` and `v1beta2` both export.
export type { Condition, ConditionSeverity, ConditionStatus, LegacyCondition } from '../kube/condition.js';
export {
  ConditionReason,
  ConditionType,
  DockerConditionReason,
  DockerConditionType,
  LegacyConditionReason,
  LegacyConditionType,
} from '../kube/condition-names.js';
export type {
  ListMeta,
  ObjectMeta,
  ObjectReference,
  OwnerReference,
  Template,
  TemplateMetadata,
  TemplateSpec,
} from '../kube/metadata.js';
export { Annotation, Finalizer, Label } from '../kube/names.js';
export type * from '../kube/values.js';
export type {
  ApiEndpoint,
  ClusterNetwork,
  ClusterReplicaStatus,
  NetworkRanges,
  TopologyRollout,
  UpgradeStep,
  VariableOverrides,
  Workers,
} from './cluster/common.js';
export {
  ClusterConditionReason,
  ClusterConditionType,
  ClusterLegacyConditionReason,
  ClusterLegacyConditionType,
  ClusterPhase,
} from './cluster/constants.js';
export type {
  ClassJsonPatch,
  ClassNaming,
  ClassUpgrade,
  DiscoveredVariable,
  ExternalUpgrade,
  JsonPatchValueSource,
  PatchDefinition,
  PatchMatchResources,
  PatchSelector,
  VariableJsonSchema,
  VariableSchema,
  VariableValidationRule,
  WorkerClassMatch,
} from './cluster-class/common.js';
export {
  ClusterClassConditionReason,
  ClusterClassConditionType,
  ClusterClassLegacyConditionReason,
  ClusterClassLegacyConditionType,
} from './cluster-class/constants.js';
export type { ResourceBinding, ResourceReference, ResourceSetBinding } from './cluster-resource-set/common.js';
export {
  ClusterResourceSetConditionReason,
  ClusterResourceSetConditionType,
  ClusterResourceSetLegacyConditionReason,
  ClusterResourceSetLegacyConditionType,
} from './cluster-resource-set/constants.js';
export type {
  DevMachineBackend,
  DevMachineSpec,
  DockerMachineBackend,
  InMemoryBehavior,
  InMemoryClusterBackend,
  InMemoryMachineBackend,
  InMemoryProvisioning,
} from './dev/common.js';
export {
  DevClusterConditionReason,
  DevClusterConditionType,
  DevClusterLegacyConditionReason,
  DevClusterLegacyConditionType,
  DevMachineConditionReason,
  DevMachineConditionType,
  DevMachineLegacyConditionReason,
  DevMachineLegacyConditionType,
  DevMachinePoolConditionReason,
  DevMachinePoolConditionType,
} from './dev/constants.js';
export type {
  DockerContainerSpec,
  DockerMachinePoolInstance,
  DockerMachinePoolSpec,
  DockerMachineSpec,
  DockerMount,
} from './docker/common.js';
export type { DockerLoadBalancer } from './docker-cluster/common.js';
export type {
  BootstrapTokenDiscovery,
  DiscoveryKubeConfig,
  ExternalEtcd,
  FileDiscovery,
  HostPathMount,
  ImageOverride,
  JoinControlPlane,
  KubeadmPatches,
  KubeConfigAuthProvider,
  KubeConfigCluster,
  KubeConfigExec,
  KubeConfigExecEnv,
  KubeConfigUser,
  LocalApiEndpoint,
} from './kubeadm/common.js';
export {
  KubeadmConfigConditionReason,
  KubeadmConfigConditionType,
  KubeadmConfigLegacyConditionReason,
  KubeadmConfigLegacyConditionType,
} from './kubeadm/constants.js';
export type {
  BootstrapFile,
  BootstrapUser,
  ContainerLinuxConfig,
  DiskPartition,
  Filesystem,
  IgnitionSpec,
  Ntp,
  SecretKeyReference,
  SecretSource,
} from './kubeadm/host.js';
export type { ControlPlaneRollingUpdate, RolloutBefore } from './kubeadm-control-plane/common.js';
export {
  KubeadmControlPlaneConditionReason,
  KubeadmControlPlaneConditionType,
  KubeadmControlPlaneLegacyConditionReason,
  KubeadmControlPlaneLegacyConditionType,
} from './kubeadm-control-plane/constants.js';
export type {
  MachineAddress,
  MachineDeletionStatus,
  MachineNaming,
  MachineReadinessGate,
  MachineTaint,
  NodeSwap,
  NodeSystemInfo,
} from './machine/common.js';
export type {
  DeletionOrder,
  MachineDeploymentRemediation,
  RolloutStrategyType,
} from './machine-deployment/common.js';
export {
  MachineDeploymentConditionReason,
  MachineDeploymentConditionType,
  MachineDeploymentLegacyConditionReason,
  MachineDeploymentLegacyConditionType,
  MachineDeploymentPhase,
  MachineSetConditionReason,
  MachineSetConditionType,
  MachineSetLegacyConditionReason,
  MachineSetLegacyConditionType,
} from './machine-deployment/constants.js';
export type {
  DrainConfig,
  DrainMachineSelector,
  DrainPodSelector,
  MachineDrainRuleSpec,
} from './machine-drain-rule/common.js';
export {
  MachineHealthCheckConditionReason,
  MachineHealthCheckConditionType,
  MachineHealthCheckLegacyConditionReason,
  MachineHealthCheckLegacyConditionType,
} from './machine-health-check/constants.js';
export type { VersionCount } from './machine-pool/common.js';
export { MachinePoolPhase } from './machine-pool/constants.js';
