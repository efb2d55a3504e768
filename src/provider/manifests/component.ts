/** An object that installs part of a provider. */
export interface ProviderComponent {
  /** Its group and version. */
  apiVersion: string;
  /** Its kind. */
  kind: string;
  /** Its name and labels. */
  metadata: { name: string; namespace?: string; labels: Record<string, string>; annotations?: Record<string, string> };
  /** The fields of its kind. */
  [field: string]: unknown;
}

/** What the names of a provider's components are made from. */
export interface Provider {
  name: string;
  namespace: string;
}

/** The name of its ServiceAccount, its role and its Deployment. */
export function controllerNameOf({ name }: Provider): string {
  return `${name}-provider`;
}

export function providerLabelOf({ name }: Provider): Record<string, string> {
  return { 'cluster.x-k8s.io/provider': `infrastructure-${name}` };
}

export function clusterWide(
  provider: Provider,
  name: string,
  labels?: Record<string, string>,
): ProviderComponent['metadata'] {
  // `clusterctl move` skips the objects of a CRD that lacks the last label.
  return { name, labels: { ...labels, ...providerLabelOf(provider), 'clusterctl.cluster.x-k8s.io': '' } };
}

export function namespaced(provider: Provider, name: string): ProviderComponent['metadata'] {
  return { ...clusterWide(provider, name), namespace: provider.namespace };
}
