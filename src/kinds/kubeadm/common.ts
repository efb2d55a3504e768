// kubeadm's own configuration. `Args` is how a version writes a command's flags: as a map, or as a list.
import type { WithObservedGeneration } from '../../kube/metadata.js';
import type { EnvVar, NodeTaint } from '../../kube/values.js';

/** A host path, mounted into a control plane component's Pod. */
export interface HostPathMount {
  /** The volume's name. */
  name: string;
  /** Where it is on the host. */
  hostPath: string;
  /** Where it appears in the Pod. */
  mountPath: string;
  /** Whether the Pod may only read it. */
  readOnly?: boolean;
  /** What must be at the host path, such as DirectoryOrCreate. */
  pathType?: string;
}

/** How a program of the control plane is started. */
export interface ProcessSettings<Args> {
  /** Flags to add or override, without their dashes. */
  extraArgs?: Args;
  /** Environment variables to add. */
  extraEnvs?: EnvVar[];
}

/** The settings of a control plane component. */
export interface ControlPlaneComponentOf<Args> extends ProcessSettings<Args> {
  /** Host paths to mount. */
  extraVolumes?: HostPathMount[];
}

/** The API server's settings that both versions have. */
export interface ApiServerBase<Args> extends ControlPlaneComponentOf<Args> {
  /** Further names and addresses for its certificate. */
  certSANs?: string[];
}

/** An image to use in place of kubeadm's choice. */
export interface ImageOverride {
  /** The registry to pull it from. */
  imageRepository?: string;
  /** Its tag. */
  imageTag?: string;
}

/** An etcd that runs on the control plane machines. */
export interface LocalEtcdOf<Args> extends ImageOverride, ProcessSettings<Args> {
  /** The folder for its data. */
  dataDir?: string;
  /** Further names and addresses for its server certificate. */
  serverCertSANs?: string[];
  /** Further names and addresses for its peer certificate. */
  peerCertSANs?: string[];
}

/** An etcd that runs elsewhere. */
export interface ExternalEtcd {
  /** The URLs of its members. */
  endpoints: string[];
  /** The path of its CA's certificate. */
  caFile: string;
  /** The path of the client certificate. */
  certFile: string;
  /** The path of the client key. */
  keyFile: string;
}

/** The cluster's etcd. Set one field. */
export interface EtcdOf<Args> {
  /** Run it on the control plane machines. */
  local?: LocalEtcdOf<Args>;
  /** Use one that runs elsewhere. */
  external?: ExternalEtcd;
}

/** The fields of kubeadm's ClusterConfiguration that both versions have. */
export interface ClusterConfigurationBase<Args> {
  /** The controller manager's settings. */
  controllerManager?: ControlPlaneComponentOf<Args>;
  /** The scheduler's settings. */
  scheduler?: ControlPlaneComponentOf<Args>;
  /** The cluster's etcd. */
  etcd?: EtcdOf<Args>;
  /** The image of CoreDNS. */
  dns?: ImageOverride;
  /** The stable address of the API server, with or without a port. */
  controlPlaneEndpoint?: string;
  /** The registry to pull the control plane's images from. */
  imageRepository?: string;
  /** kubeadm's feature gates. */
  featureGates?: Record<string, boolean>;
  /** The folder for certificates. */
  certificatesDir?: string;
  /** How long certificates are valid, apart from those of CAs. */
  certificateValidityPeriodDays?: number;
  /** How long the CAs' certificates are valid. */
  caCertificateValidityPeriodDays?: number;
  /** The sort of key to generate. */
  encryptionAlgorithm?: 'ECDSA-P256' | 'ECDSA-P384' | 'RSA-2048' | 'RSA-3072' | 'RSA-4096';
}

/** How a machine registers as a Node. */
export interface NodeRegistrationOf<Args> {
  /** The Node's name. By default, the host's. */
  name?: string;
  /** The container runtime's socket. */
  criSocket?: string;
  /** The Node's taints. Left out, a control plane Node gets kubeadm's default; an empty list means none. */
  taints?: NodeTaint[];
  /** Flags for the kubelet, without their dashes. */
  kubeletExtraArgs?: Args;
  /** Preflight checks that may fail. */
  ignorePreflightErrors?: string[];
  /** When to pull the control plane's images. */
  imagePullPolicy?: 'Always' | 'IfNotPresent' | 'Never';
  /** Whether to pull them one at a time. */
  imagePullSerial?: boolean;
}

/** Where the API server of one machine is reached. */
export interface LocalApiEndpoint {
  /** The IP address that it announces. */
  advertiseAddress?: string;
  /** The port that it listens on. */
  bindPort?: number;
}

/** Patches that kubeadm applies to the components it deploys. */
export interface KubeadmPatches {
  /** The folder on the host that holds them. */
  directory?: string;
}

/** The settings that `kubeadm init` and `kubeadm join` share. */
export interface KubeadmRunBase<Args> {
  /** How the machine registers as a Node. */
  nodeRegistration?: NodeRegistrationOf<Args>;
  /** Phases to leave out. */
  skipPhases?: string[];
  /** Patches for the components that kubeadm deploys. */
  patches?: KubeadmPatches;
}

/** The fields of a bootstrap token that both versions have. */
export interface BootstrapTokenBase {
  /** The token: an ID of 6 characters, a dot, and a secret of 16. */
  token: string;
  /** What it is for. */
  description?: string;
  /** When it expires. */
  expires?: string;
  /** What it may be used for. */
  usages?: string[];
  /** Further groups that its bearer is in. */
  groups?: string[];
}

/** The fields of kubeadm's InitConfiguration that both versions have. */
export interface InitConfigurationBase<Args, Token> extends KubeadmRunBase<Args> {
  /** Tokens to create, with which Nodes can join. */
  bootstrapTokens?: Token[];
  /** Where this machine's API server is reached. */
  localAPIEndpoint?: LocalApiEndpoint;
}

/** Finds the cluster by a bootstrap token. */
export interface BootstrapTokenDiscovery {
  /** The token. */
  token?: string;
  /** The API server to ask. */
  apiServerEndpoint?: string;
  /** Hashes of public keys, one of which the cluster's CA must have. */
  caCertHashes?: string[];
  /** Whether to trust a CA that no hash vouches for. */
  unsafeSkipCAVerification?: boolean;
}

/** The cluster in a generated kubeconfig. */
export interface KubeConfigCluster {
  /** The API server's URL. */
  server?: string;
  /** The name that its certificate must have. */
  tlsServerName?: string;
  /** Whether to accept any certificate. */
  insecureSkipTLSVerify?: boolean;
  /** The CA's certificates as PEM, in base64. */
  certificateAuthorityData?: string;
  /** The proxy to connect through. */
  proxyURL?: string;
}

/** An authentication plugin that is built into the client. */
export interface KubeConfigAuthProvider {
  /** The plugin's name. */
  name: string;
  /** Its settings. */
  config?: Record<string, string>;
}

/** An environment variable for a credential command. */
export interface KubeConfigExecEnv {
  /** The variable's name. */
  name: string;
  /** Its value. */
  value: string;
}

/** A command that prints credentials. */
export interface KubeConfigExec {
  /** The program to run. */
  command: string;
  /** Its arguments. */
  args?: string[];
  /** Environment variables to add. */
  env?: KubeConfigExecEnv[];
  /** The version of ExecCredential that it speaks. */
  apiVersion?: string;
  /** Whether it is told about the cluster. */
  provideClusterInfo?: boolean;
}

/** The user in a generated kubeconfig. Set one field. */
export interface KubeConfigUser {
  /** Get credentials from a built-in plugin. */
  authProvider?: KubeConfigAuthProvider;
  /** Get credentials from a command. */
  exec?: KubeConfigExec;
}

/** A kubeconfig to generate for discovery. */
export interface DiscoveryKubeConfig {
  /** The cluster. By default, it is filled in from the Cluster. */
  cluster?: KubeConfigCluster;
  /** The user. */
  user: KubeConfigUser;
}

/** Finds the cluster by a kubeconfig. */
export interface FileDiscovery {
  /** The kubeconfig's path or URL. */
  kubeConfigPath: string;
  /** What to write at that path, if the file is not already there. */
  kubeConfig?: DiscoveryKubeConfig;
}

/** The fields of discovery that both versions have. */
export interface DiscoveryBase {
  /** Find the cluster by a bootstrap token. */
  bootstrapToken?: BootstrapTokenDiscovery;
  /** Find the cluster by a kubeconfig. */
  file?: FileDiscovery;
  /** The token with which the kubelet asks for its certificate. */
  tlsBootstrapToken?: string;
}

/** The settings of a machine that joins the control plane. */
export interface JoinControlPlane {
  /** Where this machine's API server is reached. */
  localAPIEndpoint?: LocalApiEndpoint;
}

/** The fields of kubeadm's JoinConfiguration that both versions have. */
export interface JoinConfigurationBase<Args, Discovery> extends KubeadmRunBase<Args> {
  /** The path of the cluster CA's certificate. */
  caCertPath?: string;
  /** How the machine finds and trusts the cluster. */
  discovery?: Discovery;
  /** If it is set, if only to `{}`, the machine joins the control plane. */
  controlPlane?: JoinControlPlane;
}

/** The fields of a KubeadmConfig's status that both versions have. */
export interface KubeadmConfigStatusBase extends WithObservedGeneration {
  /** The Secret that holds the bootstrap data. */
  dataSecretName?: string;
}

/** The group, version and kind that v1beta1 lets a kubeadm configuration state. */
export interface KubeadmTypeMeta {
  /** The version of kubeadm's API. It has no effect, and v1beta2 drops it. */
  apiVersion?: string;
  /** The configuration's kind. It has no effect, and v1beta2 drops it. */
  kind?: string;
}
