import type { CustomResourceDefinition } from '../contract/crd.js';
import type { InfraKind } from '../contract/infra-kind.js';
import { ClusterApiError } from '../json/errors.js';
import { fieldsOf, isText } from '../json/read.js';
import { refuse, requireList, requireObject, requireString } from '../json/require.js';
import { KINDS } from '../kinds/table.js';

/** One rule of a ClusterRole. */
export interface PolicyRule {
  /** The API groups. The core group is `''`. */
  apiGroups: string[];
  /** The resources' plurals, such as `machines` or `nodes/status`. */
  resources: string[];
  /** The only objects that the rule covers, by name. It covers all by default. */
  resourceNames?: string[];
  /** What may be done with them. */
  verbs: string[];
}

/** The argument of `providerManifests`. */
export interface ProviderManifestsOptions {
  /** The provider's short name, such as `acme`. clusterctl knows it as `infrastructure-acme`. */
  name: string;
  /** Its kinds, from `defineInfraCluster`, `defineInfraMachinePool` and `defineInfraMachine`. */
  kinds: readonly InfraKind[];
  /** Its release, such as `v1.2.0`. `v0.1.0` by default. */
  version?: string | undefined;
  /** Earlier releases from which clusterctl may upgrade. */
  earlierVersions?: readonly string[] | undefined;
  /** Where its controller runs. `<name>-system` by default. */
  namespace?: string | undefined;
  /** What its controller needs beyond what `planInfraMachinePool` reads and writes. */
  extraRules?: readonly PolicyRule[] | undefined;
}

/** An object that installs part of a provider. */
export interface ProviderComponent {
  /** Its group and version. */
  apiVersion: string;
  /** Its kind. */
  kind: string;
  /** Its name and labels. */
  metadata: { name: string; namespace?: string; labels: Record<string, string> };
  /** The fields of its kind. */
  [field: string]: unknown;
}

/** The two files of a provider's release, as JSON. */
export interface ProviderManifests {
  /** What to apply, in order, and to publish as `infrastructure-components.yaml`. Add your Deployment to it. */
  components: ProviderComponent[];
  /** clusterctl's `metadata.yaml`. */
  metadata: {
    apiVersion: 'clusterctl.cluster.x-k8s.io/v1alpha3';
    kind: 'Metadata';
    releaseSeries: { major: number; minor: number; contract: 'v1beta2' }[];
  };
}

const RBAC_GROUP = 'rbac.authorization.k8s.io';
const READ: readonly string[] = ['get', 'list', 'watch'];

function rule(group: string, resources: string[], verbs: readonly string[]): PolicyRule {
  return { apiGroups: [group], resources, verbs: [...verbs] };
}

/** Cluster API creates objects from templates, adopts them and deletes them. */
function managerRule({ spec }: CustomResourceDefinition): PolicyRule {
  return rule(spec.group, [spec.names.plural], [...READ, 'create', 'update', 'patch', 'delete']);
}

function ownRules({ role, crd: { spec } }: InfraKind): PolicyRule[] {
  const { plural } = spec.names;
  return [
    rule(spec.group, [plural], role === 'InfraMachine' ? [...READ, 'patch', 'create', 'delete'] : [...READ, 'patch']),
    rule(spec.group, [`${plural}/status`], ['get', 'patch']),
    // Some clusters ask for this before an owner reference may block its owner's deletion.
    rule(spec.group, [`${plural}/finalizers`], ['update']),
  ];
}

function sharedRules(): PolicyRule[] {
  const { group } = KINDS.Cluster;
  return [
    rule(group, ['clusters'], READ),
    // The patch copies the cloud's size into a pool whose replicas are managed elsewhere.
    rule(group, ['machinepools'], [...READ, 'patch']),
    rule(group, ['machines'], [...READ, 'delete']),
    // The bootstrap data, and the workload cluster's kubeconfig.
    rule('', ['secrets'], ['get']),
    // A management cluster can be its own workload cluster.
    rule('', ['nodes'], [...READ, 'delete']),
  ];
}

function requireShortName(value: unknown, path: string, maxLength: number): string {
  const name = requireString(value, path);
  if (name.length <= maxLength && /^[a-z\d]([-a-z\d]*[a-z\d])?$/.test(name)) return name;
  return refuse('Invalid', path, `at most ${maxLength} lower-case letters, digits and inner dashes`, name);
}

function requireKinds(kinds: readonly InfraKind[]): readonly InfraKind[] {
  const seen = new Set<string>();
  for (const [index, kind] of requireList(kinds, 'kinds').entries()) {
    const { name } = fieldsOf(fieldsOf(fieldsOf(kind).crd).metadata);
    const path = `kinds[${index}]`;
    if (!isText(name) || !kind.templateCrd) refuse('TypeInvalid', path, 'a kind that a define function gave', kind);
    if (seen.has(name)) throw new ClusterApiError('Duplicate', path, `repeats ${name}`);
    seen.add(name);
  }
  if (seen.size === 0) throw new ClusterApiError('Required', 'kinds', 'must have at least one kind');
  return kinds;
}

function seriesOf(version: unknown, path: string): { major: number; minor: number } {
  const [, major, minor] = /^v?(\d{1,9})\.(\d{1,9})(?:\.\d.*)?$/.exec(requireString(version, path)) ?? [];
  if (!major) refuse('Invalid', path, 'a version such as v1.2.0', version);
  return { major: Number(major), minor: Number(minor) };
}

function clusterctlMetadata({ version, earlierVersions }: ProviderManifestsOptions): ProviderManifests['metadata'] {
  const earlier = requireList(earlierVersions ?? [], 'earlierVersions');
  const all = [
    seriesOf(version ?? 'v0.1.0', 'version'),
    ...earlier.map((one, index) => seriesOf(one, `earlierVersions[${index}]`)),
  ];
  const distinct = new Map(all.map((series) => [`${series.major}.${series.minor}`, series]));
  return {
    apiVersion: 'clusterctl.cluster.x-k8s.io/v1alpha3',
    kind: 'Metadata',
    releaseSeries: [...distinct.values()].map((series) => ({ ...series, contract: 'v1beta2' })),
  };
}

/**
 * What installs a provider, but for its Deployment: a Namespace, the CRDs, the ClusterRole that lets Cluster API use
 * them, and the ServiceAccount `<name>-provider` with its own role. Also clusterctl's `metadata.yaml`.
 *
 * @throws ClusterApiError if an option is wrong.
 * @example
 * const { components, metadata } = providerManifests({ name: 'acme', kinds: [AcmeCluster, AcmeMachinePool] });
 * console.log(JSON.stringify({ apiVersion: 'v1', kind: 'List', items: components })); // for `kubectl apply -f -`
 */
export function providerManifests(options: ProviderManifestsOptions): ProviderManifests {
  requireObject(options, 'options');
  // With `infrastructure-` before it, the name must fit in a label.
  const name = requireShortName(options.name, 'name', 48);
  const namespace = requireShortName(options.namespace ?? `${name}-system`, 'namespace', 63);
  const kinds = requireKinds(options.kinds);
  const extraRules = requireList(options.extraRules ?? [], 'extraRules');
  const crds = kinds.flatMap(({ crd, templateCrd }) => [crd, templateCrd]);
  const account = `${name}-provider`;

  const apiVersion = `${RBAC_GROUP}/v1`;
  const named = (objectName: string, labels?: Record<string, string>): ProviderComponent['metadata'] => ({
    name: objectName,
    // `clusterctl move` skips the objects of a CRD that lacks the second label.
    labels: { ...labels, 'cluster.x-k8s.io/provider': `infrastructure-${name}`, 'clusterctl.cluster.x-k8s.io': '' },
  });
  const components: ProviderComponent[] = [
    { apiVersion: 'v1', kind: 'Namespace', metadata: named(namespace) },
    ...crds.map((crd) => ({ ...crd, metadata: { ...crd.metadata, ...named(crd.metadata.name, crd.metadata.labels) } })),
    {
      apiVersion,
      kind: 'ClusterRole',
      metadata: named(`${account}-for-cluster-api`, { 'cluster.x-k8s.io/aggregate-to-manager': 'true' }),
      rules: crds.map(managerRule),
    },
    {
      apiVersion,
      kind: 'ClusterRole',
      metadata: named(account),
      rules: [...kinds.flatMap(ownRules), ...sharedRules(), ...extraRules],
    },
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { ...named(account), namespace } },
    {
      apiVersion,
      kind: 'ClusterRoleBinding',
      metadata: named(account),
      roleRef: { apiGroup: RBAC_GROUP, kind: 'ClusterRole', name: account },
      subjects: [{ kind: 'ServiceAccount', name: account, namespace }],
    },
  ];
  return { components, metadata: clusterctlMetadata(options) };
}
