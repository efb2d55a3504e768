import { ClusterApiError } from './errors.js';
import { type Fields, isOneOf, textOf } from './read.js';
import { quote } from './text.js';

const CLUSTER_GROUP = 'cluster.x-k8s.io';
const INFRASTRUCTURE_GROUP = 'infrastructure.cluster.x-k8s.io';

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

export function splitApiVersion(apiVersion: unknown): { group: string; version: string } {
  const text = textOf(apiVersion) ?? '';
  const slash = text.indexOf('/');
  return { group: text.slice(0, Math.max(slash, 0)), version: text.slice(slash + 1) };
}

/** Which of our kinds and versions an object is. Throws for any other. */
export function identify(object: Fields): { kind: Kind; version: Version; isList: boolean } {
  const { group, version } = splitApiVersion(object.apiVersion);
  const name = textOf(object.kind) ?? '';
  const isList = name.endsWith('List');
  const kind = isList ? name.slice(0, -'List'.length) : name;
  if (isKind(kind) && GROUP_OF_KIND[kind] === group && isOneOf(VERSIONS, version)) return { kind, version, isList };
  throw new ClusterApiError(
    'NotSupported',
    isKind(kind) ? 'apiVersion' : 'kind',
    `got kind ${quote(object.kind)} in ${quote(object.apiVersion)}, but ${describeSupportedKinds()}`,
  );
}

function describeSupportedKinds(): string {
  const kindsOf = (group: string): string =>
    Object.entries(GROUP_OF_KIND)
      .flatMap(([kind, itsGroup]) => (itsGroup === group ? [kind] : []))
      .join(', ');
  const groups = [CLUSTER_GROUP, INFRASTRUCTURE_GROUP].map((group) => `${kindsOf(group)} (${group})`);
  return `the supported kinds are ${groups.join(' and ')}, and their lists, in ${VERSIONS.join(' and ')}`;
}
