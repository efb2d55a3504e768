export {
  V1Beta2ClusterListSchema as ClusterListSchema,
  V1Beta2ClusterSchema as ClusterSchema,
} from '../kinds/cluster/schemas.js';
export type {
  Cluster,
  ClusterClassReference,
  ClusterInitializationStatus,
  ClusterList,
  ClusterSpec,
  ClusterStatus,
  ClusterVariable,
  ControlPlaneTopology,
  ControlPlaneTopologyHealthCheck,
  FailureDomain,
  MachineDeploymentTopology,
  MachineDeploymentTopologyHealthCheck,
  MachinePoolTopology,
  Topology,
} from '../kinds/cluster/v1beta2.js';
export {
  V1Beta2ClusterClassListSchema as ClusterClassListSchema,
  V1Beta2ClusterClassSchema as ClusterClassSchema,
} from '../kinds/cluster-class/schemas.js';
export type {
  ClassPatch,
  ClassTemplate,
  ClassVariable,
  ClusterClass,
  ClusterClassList,
  ClusterClassSpec,
  ClusterClassStatus,
  ControlPlaneClass,
  DiscoveredDefinition,
  ExternalPatch,
  InfrastructureClass,
  MachineDeploymentClass,
  MachineDeploymentClassRollout,
  MachinePoolClass,
} from '../kinds/cluster-class/v1beta2.js';
export { ADDONS_V1BETA2 as ADDONS_API_VERSION } from '../kinds/cluster-resource-set/constants.js';
export {
  V1Beta2ClusterResourceSetBindingListSchema as ClusterResourceSetBindingListSchema,
  V1Beta2ClusterResourceSetBindingSchema as ClusterResourceSetBindingSchema,
  V1Beta2ClusterResourceSetListSchema as ClusterResourceSetListSchema,
  V1Beta2ClusterResourceSetSchema as ClusterResourceSetSchema,
} from '../kinds/cluster-resource-set/schemas.js';
export type {
  ClusterResourceSet,
  ClusterResourceSetBinding,
  ClusterResourceSetBindingList,
  ClusterResourceSetBindingSpec,
  ClusterResourceSetList,
  ClusterResourceSetSpec,
  ClusterResourceSetStatus,
} from '../kinds/cluster-resource-set/v1beta2.js';
export * from '../kinds/common.js';
export {
  V1Beta2DevClusterListSchema as DevClusterListSchema,
  V1Beta2DevClusterSchema as DevClusterSchema,
  V1Beta2DevClusterTemplateListSchema as DevClusterTemplateListSchema,
  V1Beta2DevClusterTemplateSchema as DevClusterTemplateSchema,
  V1Beta2DevMachineListSchema as DevMachineListSchema,
  V1Beta2DevMachinePoolListSchema as DevMachinePoolListSchema,
  V1Beta2DevMachinePoolSchema as DevMachinePoolSchema,
  V1Beta2DevMachinePoolTemplateListSchema as DevMachinePoolTemplateListSchema,
  V1Beta2DevMachinePoolTemplateSchema as DevMachinePoolTemplateSchema,
  V1Beta2DevMachineSchema as DevMachineSchema,
  V1Beta2DevMachineTemplateListSchema as DevMachineTemplateListSchema,
  V1Beta2DevMachineTemplateSchema as DevMachineTemplateSchema,
} from '../kinds/dev/schemas.js';
export type {
  DevCluster,
  DevClusterList,
  DevClusterSpec,
  DevClusterTemplate,
  DevClusterTemplateList,
  DevMachine,
  DevMachineList,
  DevMachinePool,
  DevMachinePoolBackend,
  DevMachinePoolInstance,
  DevMachinePoolList,
  DevMachinePoolSpec,
  DevMachinePoolStatus,
  DevMachinePoolTemplate,
  DevMachinePoolTemplateList,
  DevMachineStatus,
  DevMachineTemplate,
  DevMachineTemplateList,
} from '../kinds/dev/v1beta2.js';
export { INFRASTRUCTURE_V1BETA2 as INFRASTRUCTURE_API_VERSION } from '../kinds/docker/constants.js';
export {
  V1Beta2DockerMachineListSchema as DockerMachineListSchema,
  V1Beta2DockerMachinePoolListSchema as DockerMachinePoolListSchema,
  V1Beta2DockerMachinePoolSchema as DockerMachinePoolSchema,
  V1Beta2DockerMachinePoolTemplateListSchema as DockerMachinePoolTemplateListSchema,
  V1Beta2DockerMachinePoolTemplateSchema as DockerMachinePoolTemplateSchema,
  V1Beta2DockerMachineSchema as DockerMachineSchema,
  V1Beta2DockerMachineTemplateListSchema as DockerMachineTemplateListSchema,
  V1Beta2DockerMachineTemplateSchema as DockerMachineTemplateSchema,
} from '../kinds/docker/schemas.js';
export type {
  DockerMachine,
  DockerMachineList,
  DockerMachinePool,
  DockerMachinePoolList,
  DockerMachinePoolStatus,
  DockerMachinePoolTemplate,
  DockerMachinePoolTemplateList,
  DockerMachineStatus,
  DockerMachineTemplate,
  DockerMachineTemplateList,
  DockerMachineTemplateStatus,
  ProviderInitializationStatus,
} from '../kinds/docker/v1beta2.js';
export {
  V1Beta2DockerClusterListSchema as DockerClusterListSchema,
  V1Beta2DockerClusterSchema as DockerClusterSchema,
  V1Beta2DockerClusterTemplateListSchema as DockerClusterTemplateListSchema,
  V1Beta2DockerClusterTemplateSchema as DockerClusterTemplateSchema,
} from '../kinds/docker-cluster/schemas.js';
export type {
  DockerCluster,
  DockerClusterBackend,
  DockerClusterList,
  DockerClusterSpec,
  DockerClusterStatus,
  DockerClusterTemplate,
  DockerClusterTemplateList,
} from '../kinds/docker-cluster/v1beta2.js';
export { BOOTSTRAP_V1BETA2 as BOOTSTRAP_API_VERSION } from '../kinds/kubeadm/constants.js';
export {
  V1Beta2KubeadmConfigListSchema as KubeadmConfigListSchema,
  V1Beta2KubeadmConfigSchema as KubeadmConfigSchema,
  V1Beta2KubeadmConfigTemplateListSchema as KubeadmConfigTemplateListSchema,
  V1Beta2KubeadmConfigTemplateSchema as KubeadmConfigTemplateSchema,
} from '../kinds/kubeadm/schemas.js';
export type {
  ApiServer,
  BootstrapToken,
  ClusterConfiguration,
  Discovery,
  ExtraArg,
  ExtraArgs,
  InitConfiguration,
  JoinConfiguration,
  KubeadmConfig,
  KubeadmConfigInitializationStatus,
  KubeadmConfigList,
  KubeadmConfigSpec,
  KubeadmConfigStatus,
  KubeadmConfigTemplate,
  KubeadmConfigTemplateList,
  KubeadmConfigTemplateSpec,
  KubeadmTimeouts,
  NodeRegistration,
  PartitionTable,
} from '../kinds/kubeadm/v1beta2.js';
export { CONTROL_PLANE_V1BETA2 as CONTROL_PLANE_API_VERSION } from '../kinds/kubeadm-control-plane/constants.js';
export {
  V1Beta2KubeadmControlPlaneListSchema as KubeadmControlPlaneListSchema,
  V1Beta2KubeadmControlPlaneSchema as KubeadmControlPlaneSchema,
  V1Beta2KubeadmControlPlaneTemplateListSchema as KubeadmControlPlaneTemplateListSchema,
  V1Beta2KubeadmControlPlaneTemplateSchema as KubeadmControlPlaneTemplateSchema,
} from '../kinds/kubeadm-control-plane/schemas.js';
export type {
  ControlPlaneInitializationStatus,
  ControlPlaneMachineSpec,
  ControlPlaneMachineTemplate,
  ControlPlaneRemediation,
  ControlPlaneRollout,
  ControlPlaneRolloutStrategy,
  ControlPlaneTemplateMachineSpec,
  ControlPlaneTemplateMachineTemplate,
  DeprecatedControlPlaneStatus,
  KubeadmControlPlane,
  KubeadmControlPlaneList,
  KubeadmControlPlaneSpec,
  KubeadmControlPlaneStatus,
  KubeadmControlPlaneTemplate,
  KubeadmControlPlaneTemplateList,
  KubeadmControlPlaneTemplateResourceSpec,
  KubeadmControlPlaneTemplateSpec,
  LastRemediation,
} from '../kinds/kubeadm-control-plane/v1beta2.js';
export { CORE_V1BETA2 as API_VERSION, MachinePhase } from '../kinds/machine/constants.js';
export {
  V1Beta2MachineListSchema as MachineListSchema,
  V1Beta2MachineSchema as MachineSchema,
} from '../kinds/machine/schemas.js';
export type {
  Bootstrap,
  ContractReference,
  InitializationStatus,
  Machine,
  MachineDeletionSpec,
  MachineList,
  MachineNodeReference,
  MachineSpec,
  MachineStatus,
  TemplateReference,
} from '../kinds/machine/v1beta2.js';
export type { RollingUpdateLimits } from '../kinds/machine-deployment/common.js';
export {
  V1Beta2MachineDeploymentListSchema as MachineDeploymentListSchema,
  V1Beta2MachineDeploymentSchema as MachineDeploymentSchema,
  V1Beta2MachineSetListSchema as MachineSetListSchema,
  V1Beta2MachineSetSchema as MachineSetSchema,
} from '../kinds/machine-deployment/schemas.js';
export type {
  DeprecatedMachineDeploymentStatus,
  DeprecatedMachineSetStatus,
  MachineDeployment,
  MachineDeploymentList,
  MachineDeploymentRollout,
  MachineDeploymentSpec,
  MachineDeploymentStatus,
  MachineDeploymentStrategy,
  MachineSet,
  MachineSetDeletion,
  MachineSetList,
  MachineSetSpec,
  MachineSetStatus,
  WorkerDeletion,
  WorkerHealthCheck,
  WorkerRemediation,
} from '../kinds/machine-deployment/v1beta2.js';
export {
  V1Beta2MachineDrainRuleListSchema as MachineDrainRuleListSchema,
  V1Beta2MachineDrainRuleSchema as MachineDrainRuleSchema,
} from '../kinds/machine-drain-rule/schemas.js';
export type { MachineDrainRule, MachineDrainRuleList } from '../kinds/machine-drain-rule/v1beta2.js';
export {
  V1Beta2MachineHealthCheckListSchema as MachineHealthCheckListSchema,
  V1Beta2MachineHealthCheckSchema as MachineHealthCheckSchema,
} from '../kinds/machine-health-check/schemas.js';
export type {
  HealthCheck,
  HealthCheckChecks,
  HealthCheckRemediation,
  MachineHealthCheck,
  MachineHealthCheckList,
  MachineHealthCheckSpec,
  MachineHealthCheckStatus,
  RemediationTrigger,
  UnhealthyMachineCondition,
  UnhealthyNodeCondition,
} from '../kinds/machine-health-check/v1beta2.js';
export {
  V1Beta2MachinePoolListSchema as MachinePoolListSchema,
  V1Beta2MachinePoolSchema as MachinePoolSchema,
} from '../kinds/machine-pool/schemas.js';
export type {
  DeprecatedPoolStatus,
  MachinePool,
  MachinePoolList,
  MachinePoolSpec,
  MachinePoolStatus,
  MachineTemplateSpec,
} from '../kinds/machine-pool/v1beta2.js';
