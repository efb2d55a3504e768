export { ClusterApiError } from '../json/errors.js';
export { addFinalizer, hasFinalizer, removeFinalizer } from '../kube/finalizers.js';
export { findOwner, type GroupKind, type OwnerOptions, setOwner } from '../kube/owners.js';
export type { KubernetesObject, Target, Write } from '../patch/write.js';
export {
  type PolicyRule,
  type ProviderComponent,
  type ProviderManifests,
  type ProviderManifestsOptions,
  providerManifests,
} from './provider-manifests.js';
