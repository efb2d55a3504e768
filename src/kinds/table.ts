// Every list of kinds in the library derives from this table.
import { splitApiVersion, VERSIONS, type Version } from '../kube/versions.js';

/** What `health` knows of a kind, beyond the rules that hold for every kind. */
export interface HealthTraits {
  /** Conditions of either style that must be True if they are reported. */
  mustHold?: readonly string[];
  /** The only phase in which it can be `Current`. */
  settledPhase?: string;
  /** Whether `spec.paused` stops its controller. */
  canPause?: boolean;
  /** Whether its legacy status counts `updatedReplicas`, so that an absent count means 0. */
  countsUpdated?: boolean;
  /** Whether it never gets a status. Templates need not say so. */
  hasNoStatus?: boolean;
}

/** What the library knows of a kind besides its fields. */
export interface KindTraits extends HealthTraits {
  group: string;
  versions: readonly Version[];
}

const core: KindTraits = { group: 'cluster.x-k8s.io', versions: VERSIONS };
const bootstrap: KindTraits = { group: 'bootstrap.cluster.x-k8s.io', versions: VERSIONS };
const controlPlane: KindTraits = { group: 'controlplane.cluster.x-k8s.io', versions: VERSIONS };
const addons: KindTraits = { group: 'addons.cluster.x-k8s.io', versions: VERSIONS };
const infrastructure: KindTraits = { group: 'infrastructure.cluster.x-k8s.io', versions: VERSIONS };

const TABLE = {
  Cluster: {
    ...core,
    mustHold: [
      'InfrastructureReady',
      'ControlPlaneReady',
      'ControlPlaneAvailable',
      'WorkersAvailable',
      'TopologyReconciled',
      'ControlPlaneMachinesReady',
      'WorkerMachinesReady',
      'ControlPlaneMachinesUpToDate',
      'WorkerMachinesUpToDate',
    ],
    settledPhase: 'Provisioned',
    canPause: true,
  },
  ClusterClass: { ...core, mustHold: ['VariablesReady', 'VariablesReconciled'] },
  MachinePool: {
    ...core,
    mustHold: ['InfrastructureReady', 'BootstrapConfigReady', 'BootstrapReady', 'ReplicasReady'],
    settledPhase: 'Running',
  },
  Machine: {
    ...core,
    mustHold: ['InfrastructureReady', 'BootstrapReady', 'NodeHealthy', 'HealthCheckSucceeded', 'UpToDate'],
    settledPhase: 'Running',
  },
  MachineDeployment: { ...core, settledPhase: 'Running', canPause: true, countsUpdated: true },
  MachineSet: core,
  MachineHealthCheck: { ...core, mustHold: ['RemediationAllowed'] },
  MachineDrainRule: { ...core, hasNoStatus: true },
  KubeadmConfig: bootstrap,
  KubeadmConfigTemplate: bootstrap,
  KubeadmControlPlane: {
    ...controlPlane,
    mustHold: ['EtcdClusterHealthy', 'ControlPlaneComponentsHealthy', 'MachinesSpecUpToDate'],
    countsUpdated: true,
  },
  KubeadmControlPlaneTemplate: controlPlane,
  ClusterResourceSet: { ...addons, mustHold: ['ResourcesApplied'] },
  ClusterResourceSetBinding: { ...addons, hasNoStatus: true },
  DockerCluster: infrastructure,
  DockerClusterTemplate: infrastructure,
  DockerMachine: infrastructure,
  DockerMachineTemplate: infrastructure,
  DockerMachinePool: infrastructure,
  DockerMachinePoolTemplate: infrastructure,
  DevCluster: infrastructure,
  DevClusterTemplate: infrastructure,
  DevMachine: infrastructure,
  DevMachineTemplate: infrastructure,
  DevMachinePool: { ...infrastructure, versions: ['v1beta2'] },
  DevMachinePoolTemplate: { ...infrastructure, versions: ['v1beta2'] },
} satisfies Record<string, KindTraits>;

/** The kinds that this library knows. */
export type Kind = keyof typeof TABLE;

export const KINDS: Readonly<Record<Kind, KindTraits>> = TABLE;

export function isKind(value: unknown): value is Kind {
  return typeof value === 'string' && Object.hasOwn(KINDS, value);
}

export const KIND_NAMES: readonly Kind[] = /* @__PURE__ */ (() => Object.keys(KINDS).filter(isKind))();

/** The object's kind if it is one of ours, in any version. A provider may use the same name in a group of its own. */
export function ownKindOf({ kind, apiVersion }: { kind?: unknown; apiVersion?: unknown }): Kind | undefined {
  return isKind(kind) && KINDS[kind].group === splitApiVersion(apiVersion).group ? kind : undefined;
}
