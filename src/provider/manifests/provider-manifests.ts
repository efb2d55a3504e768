import type { InfraKind } from '../../contract/infra-kind.js';
import { ClusterApiError } from '../../json/errors.js';
import { fieldsOf, isAbsent, isText } from '../../json/read.js';
import { refuse, requireList, requireObject, requireString } from '../../json/require.js';
import { DNS_LABEL, matches } from '../../kube/patterns.js';
import { clusterWide, type Provider, type ProviderComponent } from './component.js';
import { deploymentOf } from './deployment.js';
import type { ProviderManifestsOptions } from './options.js';
import { type ReleaseSeries, releaseSeriesOf } from './release-series.js';
import { rolesOf } from './roles.js';
import { crdComponentOf, type Webhooks, webhookComponentsOf, webhooksOf } from './webhooks.js';

/** The two files of a provider's release, as JSON. */
export interface ProviderManifests {
  /** What to apply, in order. Publish it as `infrastructure-components.yaml`, with one document for each: clusterctl takes no `List`. */
  components: ProviderComponent[];
  /** clusterctl's `metadata.yaml`. */
  metadata: { apiVersion: 'clusterctl.cluster.x-k8s.io/v1alpha3'; kind: 'Metadata'; releaseSeries: ReleaseSeries[] };
}

function requireShortName(value: unknown, path: string, maxLength: number): string {
  const name = requireString(value, path);
  if (matches(name, DNS_LABEL, maxLength)) return name;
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

function controllerOf(provider: Provider, options: ProviderManifestsOptions, webhooks?: Webhooks): ProviderComponent[] {
  const args = Array.from(requireList(options.args ?? [], 'args'), (arg, index) =>
    requireString(arg, `args[${index}]`),
  );
  if (isAbsent(options.image) && !webhooks && args.length === 0) return [];
  if (isAbsent(options.image)) throw new ClusterApiError('Required', 'image', 'is needed for args and webhooks');
  const image = requireString(options.image, 'image');
  if (!/^\S+$/.test(image)) refuse('Invalid', 'image', 'an image such as registry.example/acme:v1.2.0', image);
  return [deploymentOf(provider, { image, args, webhooks })];
}

/**
 * What installs a provider: a Namespace, the CRDs, the ClusterRole that lets Cluster API use them, the ServiceAccount
 * `<name>-provider` with its own role and, given an `image`, a Deployment and its webhooks. Also clusterctl's `metadata.yaml`.
 *
 * @throws ClusterApiError if an option is wrong.
 * @example
 * const kinds = [AcmeCluster, AcmeMachine, AcmeMachinePool];
 * const { components, metadata } = providerManifests({ name: 'acme', kinds, image: 'registry.example/acme:v0.1.0' });
 * const yaml = components.map((component) => JSON.stringify(component)).join('\n---\n');
 */
export function providerManifests(options: ProviderManifestsOptions): ProviderManifests {
  requireObject(options, 'options');
  // With `infrastructure-` before it, the name must fit in a label.
  const name = requireShortName(options.name, 'name', 48);
  const provider = { name, namespace: requireShortName(options.namespace ?? `${name}-system`, 'namespace', 63) };
  const kinds = requireKinds(options.kinds);
  const crds = kinds.flatMap(({ crd, templateCrd }) => [crd, templateCrd]);
  const webhooks = webhooksOf(options.webhooks);
  return {
    components: [
      { apiVersion: 'v1', kind: 'Namespace', metadata: clusterWide(provider, provider.namespace) },
      ...crds.map((crd) => crdComponentOf(provider, crd, webhooks?.conversion)),
      ...rolesOf(provider, kinds, requireList(options.extraRules ?? [], 'extraRules')),
      ...controllerOf(provider, options, webhooks),
      ...(webhooks ? webhookComponentsOf(provider, webhooks, crds) : []),
    ],
    metadata: {
      apiVersion: 'clusterctl.cluster.x-k8s.io/v1alpha3',
      kind: 'Metadata',
      releaseSeries: releaseSeriesOf(options),
    },
  };
}
