import type { WithDeprecatedConditions } from '../../kube/deprecated.js';
import type { Resource, ResourceList, WithObservedGeneration } from '../../kube/metadata.js';
import type { ClusterResourceSetSpecBase, ResourceReference, ResourceSetBinding } from './common.js';

type AddonsResource<Kind extends string> = Resource<'addons.cluster.x-k8s.io/v1beta2', Kind>;

/** The desired state of a ClusterResourceSet. */
export interface ClusterResourceSetSpec extends ClusterResourceSetSpecBase {
  /** The Secrets and ConfigMaps that hold the manifests. */
  resources: ResourceReference[];
}

/** The observed state of a ClusterResourceSet. */
export interface ClusterResourceSetStatus extends WithObservedGeneration, WithDeprecatedConditions {}

/** Manifests to apply to every matching cluster, such as a network plugin. */
export interface ClusterResourceSet extends AddonsResource<'ClusterResourceSet'> {
  /** The desired state. */
  spec: ClusterResourceSetSpec;
  /** The observed state. */
  status?: ClusterResourceSetStatus;
}

/** What has been applied to one cluster. */
export interface ClusterResourceSetBindingSpec {
  /** The Cluster's name. */
  clusterName: string;
  /** The ClusterResourceSets that match it. */
  bindings?: ResourceSetBinding[];
}

/** The controller's record of the ClusterResourceSets that it has applied to one cluster. */
export interface ClusterResourceSetBinding extends AddonsResource<'ClusterResourceSetBinding'> {
  /** The record. */
  spec: ClusterResourceSetBindingSpec;
}

/** A list of ClusterResourceSets. */
export interface ClusterResourceSetList extends ResourceList<ClusterResourceSet> {}
/** A list of ClusterResourceSetBindings. */
export interface ClusterResourceSetBindingList extends ResourceList<ClusterResourceSetBinding> {}
