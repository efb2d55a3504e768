import type { WithConditions } from '../../kube/condition.js';
import type { Deprecated, DeprecatedFailure } from '../../kube/deprecated.js';
import type { Resource, ResourceList, Template } from '../../kube/metadata.js';
import type {
  ApiServerBase,
  BootstrapTokenBase,
  ClusterConfigurationBase,
  DiscoveryBase,
  InitConfigurationBase,
  JoinConfigurationBase,
  KubeadmConfigStatusBase,
  NodeRegistrationOf,
} from './common.js';
import type { DiskSetupOf, KubeadmConfigSpecBase, PartitionTableBase } from './host.js';

type BootstrapResource<Kind extends string> = Resource<'bootstrap.cluster.x-k8s.io/v1beta2', Kind>;

/** One flag of a command. */
export interface ExtraArg {
  /** The flag's name, without its dashes. */
  name: string;
  /** Its value, which may be empty. */
  value: string;
}

/** A command's flags. No name may be repeated. */
export type ExtraArgs = ExtraArg[];

/** The API server's settings. */
export interface ApiServer extends ApiServerBase<ExtraArgs> {}

/** kubeadm's settings for the whole cluster. */
export interface ClusterConfiguration extends ClusterConfigurationBase<ExtraArgs> {
  /** The API server's settings. */
  apiServer?: ApiServer;
}

/** How a machine registers as a Node. */
export type NodeRegistration = NodeRegistrationOf<ExtraArgs>;

/** A token with which Nodes can join. */
export interface BootstrapToken extends BootstrapTokenBase {
  /** How long it is valid. */
  ttlSeconds?: number;
}

/** How long kubeadm waits for things. */
export interface KubeadmTimeouts {
  /** For a control plane component to be healthy. */
  controlPlaneComponentHealthCheckSeconds?: number;
  /** For the kubelet to be healthy. */
  kubeletHealthCheckSeconds?: number;
  /** For a call to the API server. */
  kubernetesAPICallSeconds?: number;
  /** For a call to etcd. */
  etcdAPICallSeconds?: number;
  /** For the kubelet to get its certificate. */
  tlsBootstrapSeconds?: number;
  /** For the cluster to be found and trusted. */
  discoverySeconds?: number;
}

/** The settings of `kubeadm init`. */
export interface InitConfiguration extends InitConfigurationBase<ExtraArgs, BootstrapToken> {
  /** How long kubeadm waits for things. */
  timeouts?: KubeadmTimeouts;
}

/** How a machine finds and trusts the cluster. */
export interface Discovery extends DiscoveryBase {}

/** The settings of `kubeadm join`. */
export interface JoinConfiguration extends JoinConfigurationBase<ExtraArgs, Discovery> {
  /** How long kubeadm waits for things. */
  timeouts?: KubeadmTimeouts;
}

/** How one disk is partitioned. Set exactly one of `layout` and `diskLayout`. */
export interface PartitionTable extends PartitionTableBase {
  /** Whether to make one partition of the whole disk. */
  layout?: boolean;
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
}

/** A bootstrap provider's report on first provisioning. */
export interface KubeadmConfigInitializationStatus {
  /** Whether the bootstrap data has been created. It stays true once true. */
  dataSecretCreated?: boolean;
}

/** The observed state of a KubeadmConfig. */
export interface KubeadmConfigStatus extends KubeadmConfigStatusBase, WithConditions {
  /** The report on first provisioning. */
  initialization?: KubeadmConfigInitializationStatus;
  /** What only v1beta1 clients need. */
  deprecated?: Deprecated<DeprecatedFailure>;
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
