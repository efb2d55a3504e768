import type { LabelSelector } from '../../kube/values.js';

/** A Secret or ConfigMap that holds manifests. */
export interface ResourceReference {
  /** Its kind. */
  kind: 'Secret' | 'ConfigMap';
  /** Its name, in the same namespace. */
  name: string;
}

/** The fields of a ClusterResourceSet's spec that both versions have. */
export interface ClusterResourceSetSpecBase {
  /** The Clusters, in the same namespace, to apply the manifests to. */
  clusterSelector: LabelSelector;
  /** Whether to apply them once, which is the default, or again when they change. */
  strategy?: 'ApplyOnce' | 'Reconcile';
}

/** What became of one Secret or ConfigMap in one cluster. */
export interface ResourceBinding extends ResourceReference {
  /** Whether its manifests were applied. */
  applied: boolean;
  /** The hash of what was applied. */
  hash?: string;
  /** When it was last applied. */
  lastAppliedTime?: string;
}

/** What became of one ClusterResourceSet in one cluster. */
export interface ResourceSetBinding {
  /** The ClusterResourceSet's name. */
  clusterResourceSetName: string;
  /** Its Secrets and ConfigMaps. */
  resources?: ResourceBinding[];
}
