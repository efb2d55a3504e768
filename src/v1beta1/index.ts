export type { ClusterV1Beta2Status, FailureDomainTraits } from '../kinds/cluster/common.js';
export {
  V1Beta1ClusterListSchema as ClusterListSchema,
  V1Beta1ClusterSchema as ClusterSchema,
} from '../kinds/cluster/schemas.js';
export type {
  Cluster,
  ClusterList,
  ClusterSpec,
  ClusterStatus,
  ClusterVariable,
  ControlPlaneTopology,
  FailureDomains,
  MachineDeploymentTopology,
  MachinePoolTopology,
  Topology,
  TopologyHealthCheck,
} from '../kinds/cluster/v1beta1.js';
export {
  V1Beta1ClusterClassListSchema as ClusterClassListSchema,
  V1Beta1ClusterClassSchema as ClusterClassSchema,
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
  MachineDeploymentClass,
  MachinePoolClass,
  WorkerClassTemplate,
} from '../kinds/cluster-class/v1beta1.js';
export { ADDONS_V1BETA1 as ADDONS_API_VERSION } from '../kinds/cluster-resource-set/constants.js';
export {
  V1Beta1ClusterResourceSetBindingListSchema as ClusterResourceSetBindingListSchema,
  V1Beta1ClusterResourceSetBindingSchema as ClusterResourceSetBindingSchema,
  V1Beta1ClusterResourceSetListSchema as ClusterResourceSetListSchema,
  V1Beta1ClusterResourceSetSchema as ClusterResourceSetSchema,
} from '../kinds/cluster-resource-set/schemas.js';
export type {
  ClusterResourceSet,
  ClusterResourceSetBinding,
  ClusterResourceSetBindingList,
  ClusterResourceSetBindingSpec,
  ClusterResourceSetList,
  ClusterResourceSetSpec,
  ClusterResourceSetStatus,
} from '../kinds/cluster-resource-set/v1beta1.js';
export * from '../kinds/common.js';
export {
  V1Beta1DevClusterListSchema as DevClusterListSchema,
  V1Beta1DevClusterSchema as DevClusterSchema,
  V1Beta1DevClusterTemplateListSchema as DevClusterTemplateListSchema,
  V1Beta1DevClusterTemplateSchema as DevClusterTemplateSchema,
  V1Beta1DevMachineListSchema as DevMachineListSchema,
  V1Beta1DevMachineSchema as DevMachineSchema,
  V1Beta1DevMachineTemplateListSchema as DevMachineTemplateListSchema,
  V1Beta1DevMachineTemplateSchema as DevMachineTemplateSchema,
} from '../kinds/dev/schemas.js';
export type {
  DevCluster,
  DevClusterList,
  DevClusterSpec,
  DevClusterTemplate,
  DevClusterTemplateList,
  DevMachine,
  DevMachineList,
  DevMachineStatus,
  DevMachineTemplate,
  DevMachineTemplateList,
} from '../kinds/dev/v1beta1.js';
export { INFRASTRUCTURE_V1BETA1 as INFRASTRUCTURE_API_VERSION } from '../kinds/docker/constants.js';
export {
  V1Beta1DockerMachineListSchema as DockerMachineListSchema,
  V1Beta1DockerMachinePoolListSchema as DockerMachinePoolListSchema,
  V1Beta1DockerMachinePoolSchema as DockerMachinePoolSchema,
  V1Beta1DockerMachinePoolTemplateListSchema as DockerMachinePoolTemplateListSchema,
  V1Beta1DockerMachinePoolTemplateSchema as DockerMachinePoolTemplateSchema,
  V1Beta1DockerMachineSchema as DockerMachineSchema,
  V1Beta1DockerMachineTemplateListSchema as DockerMachineTemplateListSchema,
  V1Beta1DockerMachineTemplateSchema as DockerMachineTemplateSchema,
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
} from '../kinds/docker/v1beta1.js';
export {
  V1Beta1DockerClusterListSchema as DockerClusterListSchema,
  V1Beta1DockerClusterSchema as DockerClusterSchema,
  V1Beta1DockerClusterTemplateListSchema as DockerClusterTemplateListSchema,
  V1Beta1DockerClusterTemplateSchema as DockerClusterTemplateSchema,
} from '../kinds/docker-cluster/schemas.js';
export type {
  DockerCluster,
  DockerClusterBackend,
  DockerClusterList,
  DockerClusterSpec,
  DockerClusterStatus,
  DockerClusterTemplate,
  DockerClusterTemplateList,
} from '../kinds/docker-cluster/v1beta1.js';
export { BOOTSTRAP_V1BETA1 as BOOTSTRAP_API_VERSION } from '../kinds/kubeadm/constants.js';
export {
  V1Beta1KubeadmConfigListSchema as KubeadmConfigListSchema,
  V1Beta1KubeadmConfigSchema as KubeadmConfigSchema,
  V1Beta1KubeadmConfigTemplateListSchema as KubeadmConfigTemplateListSchema,
  V1Beta1KubeadmConfigTemplateSchema as KubeadmConfigTemplateSchema,
} from '../kinds/kubeadm/schemas.js';
export type {
  ApiServer,
  BootstrapToken,
  ClusterConfiguration,
  Discovery,
  ExtraArgs,
  InitConfiguration,
  JoinConfiguration,
  KubeadmConfig,
  KubeadmConfigList,
  KubeadmConfigSpec,
  KubeadmConfigStatus,
  KubeadmConfigTemplate,
  KubeadmConfigTemplateList,
  KubeadmConfigTemplateSpec,
  KubeadmNetworking,
  NodeRegistration,
  PartitionTable,
} from '../kinds/kubeadm/v1beta1.js';
export { CONTROL_PLANE_V1BETA1 as CONTROL_PLANE_API_VERSION } from '../kinds/kubeadm-control-plane/constants.js';
export {
  V1Beta1KubeadmControlPlaneListSchema as KubeadmControlPlaneListSchema,
  V1Beta1KubeadmControlPlaneSchema as KubeadmControlPlaneSchema,
  V1Beta1KubeadmControlPlaneTemplateListSchema as KubeadmControlPlaneTemplateListSchema,
  V1Beta1KubeadmControlPlaneTemplateSchema as KubeadmControlPlaneTemplateSchema,
} from '../kinds/kubeadm-control-plane/schemas.js';
export type {
  ControlPlaneMachineTemplate,
  ControlPlaneRemediation,
  ControlPlaneRolloutStrategy,
  ControlPlaneTemplateMachineTemplate,
  KubeadmControlPlane,
  KubeadmControlPlaneList,
  KubeadmControlPlaneSpec,
  KubeadmControlPlaneStatus,
  KubeadmControlPlaneTemplate,
  KubeadmControlPlaneTemplateList,
  KubeadmControlPlaneTemplateResourceSpec,
  KubeadmControlPlaneTemplateSpec,
  LastRemediation,
} from '../kinds/kubeadm-control-plane/v1beta1.js';
export { CORE_V1BETA1 as API_VERSION, V1Beta1MachinePhase as MachinePhase } from '../kinds/machine/constants.js';
export {
  V1Beta1MachineListSchema as MachineListSchema,
  V1Beta1MachineSchema as MachineSchema,
} from '../kinds/machine/schemas.js';
export type { Bootstrap, Machine, MachineList, MachineSpec, MachineStatus } from '../kinds/machine/v1beta1.js';
export type { MachineOwnerV1Beta2Status } from '../kinds/machine-deployment/common.js';
export {
  V1Beta1MachineDeploymentListSchema as MachineDeploymentListSchema,
  V1Beta1MachineDeploymentSchema as MachineDeploymentSchema,
  V1Beta1MachineSetListSchema as MachineSetListSchema,
  V1Beta1MachineSetSchema as MachineSetSchema,
} from '../kinds/machine-deployment/schemas.js';
export type {
  MachineDeployment,
  MachineDeploymentList,
  MachineDeploymentRollingUpdate,
  MachineDeploymentSpec,
  MachineDeploymentStatus,
  MachineDeploymentStrategy,
  MachineSet,
  MachineSetList,
  MachineSetSpec,
  MachineSetStatus,
} from '../kinds/machine-deployment/v1beta1.js';
export {
  V1Beta1MachineDrainRuleListSchema as MachineDrainRuleListSchema,
  V1Beta1MachineDrainRuleSchema as MachineDrainRuleSchema,
} from '../kinds/machine-drain-rule/schemas.js';
export type { MachineDrainRule, MachineDrainRuleList } from '../kinds/machine-drain-rule/v1beta1.js';
export {
  V1Beta1MachineHealthCheckListSchema as MachineHealthCheckListSchema,
  V1Beta1MachineHealthCheckSchema as MachineHealthCheckSchema,
} from '../kinds/machine-health-check/schemas.js';
export type {
  HealthCheck,
  MachineHealthCheck,
  MachineHealthCheckList,
  MachineHealthCheckSpec,
  MachineHealthCheckStatus,
  UnhealthyMachineCondition,
  UnhealthyNodeCondition,
} from '../kinds/machine-health-check/v1beta1.js';
export type { MachinePoolV1Beta2Status } from '../kinds/machine-pool/common.js';
export {
  V1Beta1MachinePoolListSchema as MachinePoolListSchema,
  V1Beta1MachinePoolSchema as MachinePoolSchema,
} from '../kinds/machine-pool/schemas.js';
export type {
  MachinePool,
  MachinePoolList,
  MachinePoolSpec,
  MachinePoolStatus,
  MachineTemplateSpec,
} from '../kinds/machine-pool/v1beta1.js';
