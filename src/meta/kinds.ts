export const CLUSTER_GROUP = 'cluster.x-k8s.io';
export const INFRASTRUCTURE_GROUP = 'infrastructure.cluster.x-k8s.io';

/** The API versions that this library knows. */
export type Version = 'v1beta1' | 'v1beta2';

export const VERSIONS: readonly Version[] = ['v1beta1', 'v1beta2'];

export const GROUP_OF_KIND = {
  MachinePool: CLUSTER_GROUP,
  Machine: CLUSTER_GROUP,
  DockerMachine: INFRASTRUCTURE_GROUP,
  DockerMachineTemplate: INFRASTRUCTURE_GROUP,
  DockerMachinePool: INFRASTRUCTURE_GROUP,
  DockerMachinePoolTemplate: INFRASTRUCTURE_GROUP,
} as const;

/** The kinds that this library knows. */
export type Kind = keyof typeof GROUP_OF_KIND;

export function isKind(value: unknown): value is Kind {
  return typeof value === 'string' && Object.hasOwn(GROUP_OF_KIND, value);
}

export function describeSupportedKinds(): string {
  const kindsOf = (group: string): string =>
    Object.entries(GROUP_OF_KIND)
      .flatMap(([kind, itsGroup]) => (itsGroup === group ? [kind] : []))
      .join(', ');
  const groups = [CLUSTER_GROUP, INFRASTRUCTURE_GROUP].map((group) => `${kindsOf(group)} (${group})`);
  return `supported are ${groups.join(' and ')}, and their lists, in ${VERSIONS.join(' and ')}`;
}
