import type { BothConditionStyles } from '../../kube/condition.js';
import type { Resource, ResourceList, Template } from '../../kube/metadata.js';
import type { LegacyFailureStatus } from '../machine/common.js';
import type {
  ApiServerBase,
  BootstrapTokenBase,
  ClusterConfigurationBase,
  DiscoveryBase,
  InitConfigurationBase,
  JoinConfigurationBase,
  KubeadmConfigStatusBase,
  KubeadmTypeMeta,
  NodeRegistrationOf,
} from './common.js';
import type { DiskSetupOf, KubeadmConfigSpecBase, PartitionTableBase } from './host.js';

type BootstrapResource<Kind extends string> = Resource<'bootstrap.cluster.x-k8s.io/v1beta1', Kind>;

/** A command's flags: each name, without its dashes, and its value. */
export type ExtraArgs = Record<string, string>;

/** The API server's settings. */
export interface ApiServer extends ApiServerBase<ExtraArgs> {
  /** How long kubeadm waits for it to come up, as a Go duration. */
  timeoutForControlPlane?: string;
}

/** The network inside the cluster, as kubeadm is told of it. */
export interface KubeadmNetworking {
  /** The addresses of Services. */
  serviceSubnet?: string;
  /** The addresses of Pods. */
  podSubnet?: string;
  /** The DNS domain of Services. */
  dnsDomain?: string;
}

/** kubeadm's settings for the whole cluster. */
export interface ClusterConfiguration extends ClusterConfigurationBase<ExtraArgs>, KubeadmTypeMeta {
  /** The API server's settings. */
  apiServer?: ApiServer;
  /** The cluster's name. v1beta2 drops it, and uses that of the Cluster. */
  clusterName?: string;
  /** The Kubernetes version. v1beta2 drops it, and uses that of the Machine. */
  kubernetesVersion?: string;
  /** The network inside the cluster. v1beta2 drops it, and uses that of the Cluster. */
  networking?: KubeadmNetworking;
}

/** How a machine registers as a Node. */
export type NodeRegistration = NodeRegistrationOf<ExtraArgs>;

/** A token with which Nodes can join. */
export interface BootstrapToken extends BootstrapTokenBase {
  /** How long it is valid, as a Go duration. */
  ttl?: string;
}

/** The settings of `kubeadm init`. */
export interface InitConfiguration extends InitConfigurationBase<ExtraArgs, BootstrapToken>, KubeadmTypeMeta {}

/** How a machine finds and trusts the cluster. */
export interface Discovery extends DiscoveryBase {
  /** How long it may take, as a Go duration. */
  timeout?: string;
}

/** The settings of `kubeadm join`. */
export interface JoinConfiguration extends JoinConfigurationBase<ExtraArgs, Discovery>, KubeadmTypeMeta {}

/** How one disk is partitioned. */
export interface PartitionTable extends PartitionTableBase {
  /** Whether to make one partition of the whole disk. */
  layout: boolean;
}

/** How a machine is prepared and turned into a Node. */
export interface KubeadmConfigSpec extends KubeadmConfigSpecBase {
  /** The settings of the whole cluster, for `kubeadm init`. */
  clusterConfiguration?: ClusterConfiguration;
  /** The settings of the first control plane machine. */
  initConfiguration?: InitConfiguration;
  /** The settings of every later machine. */
  joinConfiguration?: JoinConfiguration;
  /** How the host's disks are prepared. */
  diskSetup?: DiskSetupOf<PartitionTable>;
  /** Whether to retry a join by script. v1beta2 drops it. */
  useExperimentalRetryJoin?: boolean;
}

/** The observed state of a KubeadmConfig. */
export interface KubeadmConfigStatus extends KubeadmConfigStatusBase, LegacyFailureStatus, BothConditionStyles {
  /** Whether the bootstrap data has been created. */
  ready?: boolean;
}

/** Bootstrap data that turns a machine into a Node with kubeadm. */
export interface KubeadmConfig extends BootstrapResource<'KubeadmConfig'> {
  /** The desired state. */
  spec?: KubeadmConfigSpec;
  /** The observed state. */
  status?: KubeadmConfigStatus;
}

/** The spec of a KubeadmConfigTemplate. */
export interface KubeadmConfigTemplateSpec {
  /** What KubeadmConfigs made from this template look like. */
  template: Partial<Template<KubeadmConfigSpec>>;
}

/** A template from which KubeadmConfigs are made. */
export interface KubeadmConfigTemplate extends BootstrapResource<'KubeadmConfigTemplate'> {
  /** The template. */
  spec?: KubeadmConfigTemplateSpec;
}

/** A list of KubeadmConfigs. */
export interface KubeadmConfigList extends ResourceList<KubeadmConfig> {}
/** A list of KubeadmConfigTemplates. */
export interface KubeadmConfigTemplateList extends ResourceList<KubeadmConfigTemplate> {}
