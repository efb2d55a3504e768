// Every list of kinds in the library derives from this table.
import { splitApiVersion, VERSIONS, type Version } from '../kube/versions.js';

/** What the library knows of a kind besides its fields. */
export interface KindTraits {
  group: string;
  versions: readonly Version[];
}

const core: KindTraits = { group: 'cluster.x-k8s.io', versions: VERSIONS };
const bootstrap: KindTraits = { group: 'bootstrap.cluster.x-k8s.io', versions: VERSIONS };
const controlPlane: KindTraits = { group: 'controlplane.cluster.x-k8s.io', versions: VERSIONS };
const addons: KindTraits = { group: 'addons.cluster.x-k8s.io', versions: VERSIONS };
const infrastructure: KindTraits = { group: 'infrastructure.cluster.x-k8s.io', versions: VERSIONS };

const TABLE = {
  Cluster: core,
  ClusterClass: core,
  MachinePool: core,
  Machine: core,
  MachineDeployment: core,
  MachineSet: core,
  MachineHealthCheck: core,
  MachineDrainRule: core,
  KubeadmConfig: bootstrap,
  KubeadmConfigTemplate: bootstrap,
  KubeadmControlPlane: controlPlane,
  KubeadmControlPlaneTemplate: controlPlane,
  ClusterResourceSet: addons,
  ClusterResourceSetBinding: addons,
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

export const KIND_NAMES: readonly Kind[] = Object.keys(KINDS).filter(isKind);

/** The object's kind if it is one of ours, in any version. A provider may use the same name in a group of its own. */
export function ownKindOf({ kind, apiVersion }: { kind?: unknown; apiVersion?: unknown }): Kind | undefined {
  return isKind(kind) && KINDS[kind].group === splitApiVersion(apiVersion).group ? kind : undefined;
}
