import type { WithLegacyConditions } from '../../kube/condition.js';
import type { ADDRESS_TYPES } from './constants.js';

/** One way to reach a machine. */
export interface MachineAddress {
  /** What sort of address this is. */
  type: (typeof ADDRESS_TYPES)[number];
  /** The host name or IP address. */
  address: string;
}

/** A further condition that a Machine needs in order to be Ready. */
export interface MachineReadinessGate {
  /** The condition's type. */
  conditionType: string;
  /** Negative if the condition is good when False. Positive by default. */
  polarity?: 'Positive' | 'Negative';
}

/** A taint that Cluster API keeps on a Machine's Node. */
export interface MachineTaint {
  /** The taint's key. */
  key: string;
  /** The taint's value. */
  value?: string;
  /** What happens to Pods that do not tolerate it. */
  effect: 'NoSchedule' | 'PreferNoSchedule' | 'NoExecute';
  /** Whether the taint is put back when removed, or set only once. */
  propagation: 'Always' | 'OnInitialization';
}

/** The swap space of a Node. */
export interface NodeSwap {
  /** Its size in bytes. */
  capacity?: number;
}

/** What a Node reports about its system. */
export interface NodeSystemInfo {
  /** The processor architecture. */
  architecture: string;
  /** Changes on each boot. */
  bootID: string;
  /** The container runtime and its version. */
  containerRuntimeVersion: string;
  /** The kernel's version. */
  kernelVersion: string;
  /** The version of kube-proxy. Often empty. */
  kubeProxyVersion: string;
  /** The kubelet's version. */
  kubeletVersion: string;
  /** The operating system's ID for the machine. */
  machineID: string;
  /** The family of operating system. */
  operatingSystem: string;
  /** The operating system's name and release. */
  osImage: string;
  /** The firmware's ID for the machine. */
  systemUUID: string;
  /** The Node's swap space. */
  swap?: NodeSwap;
}

/** When each step of a Machine's deletion began. */
export interface MachineDeletionStatus {
  /** When the wait for pre-drain hooks began. */
  waitForPreDrainHookStartTime?: string;
  /** When draining began. */
  nodeDrainStartTime?: string;
  /** When the wait for volumes to detach began. */
  waitForNodeVolumeDetachStartTime?: string;
  /** When the wait for pre-terminate hooks began. */
  waitForPreTerminateHookStartTime?: string;
}

/** Where a machine's bootstrap data comes from. */
export interface BootstrapOf<Reference> {
  /** A bootstrap provider's config, which makes the Secret. */
  configRef?: Reference;
  /** The Secret that holds the data. Empty in a pool whose provider joins its own nodes. */
  dataSecretName?: string;
}

/** The taints of the Machines that a spec, template or class describes. */
export interface WithTaints {
  /** Taints to keep on each Node. */
  taints?: MachineTaint[];
}

/** The readiness gates of the Machines that a spec, template or class describes. */
export interface WithReadinessGates {
  /** Further conditions that each Machine needs in order to be Ready. */
  readinessGates?: MachineReadinessGate[];
}

/** How new Machines are named. */
export interface MachineNaming {
  /** A Go template for the name. It must use `.random`. */
  template?: string;
}

/** The fields of a Machine's spec that both versions have. */
export interface MachineSpecBase<Reference> {
  /** The Cluster that this belongs to. */
  clusterName: string;
  /** Where the data comes from that turns the machine into a Node. */
  bootstrap: BootstrapOf<Reference>;
  /** The infrastructure provider's object. */
  infrastructureRef: Reference;
  /** The Kubernetes version, such as v1.34.1. */
  version?: string;
  /** The provider's ID for the instance. It equals the Node's spec.providerID. */
  providerID?: string;
  /** The failure domain to place the machine in. */
  failureDomain?: string;
  /** Further conditions that the Machine needs in order to be Ready. */
  readinessGates?: MachineReadinessGate[];
  /** Taints to keep on the Node. Pools do not support them. */
  taints?: MachineTaint[];
}

/** The fields of a Machine's status that both versions have. */
export interface MachineStatusBase {
  /** Ways to reach the machine, from its provider. */
  addresses?: MachineAddress[];
  /** What the Node reports about its system. */
  nodeInfo?: NodeSystemInfo;
  /** When the phase last changed. */
  lastUpdated?: string;
  /** When a control plane machine's certificates expire. */
  certificatesExpiryDate?: string;
  /** The progress of deletion. */
  deletion?: MachineDeletionStatus;
  /** The generation that this status reflects. */
  observedGeneration?: number;
}

/** Legacy conditions, and the failure that a provider reported. */
export interface LegacyFailureStatus extends WithLegacyConditions {
  /** The provider's failure, for programs. */
  failureReason?: string;
  /** The provider's failure, for people. */
  failureMessage?: string;
}
