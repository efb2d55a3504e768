export { ClusterApiError } from '../json/errors.js';
export { addFinalizer, hasFinalizer, removeFinalizer } from '../kube/finalizers.js';
export { findOwner, setOwner } from '../kube/owners.js';
export type { Write } from '../patch/write.js';
export type { CloudInstance, ObservedInfraMachinePool } from './observed.js';
export type { InfraMachinePoolOptions } from './options.js';
export type { InfraMachinePoolPlan } from './plan.js';
export { planInfraMachinePool } from './plan-infra-machine-pool.js';
export {
  planRollout,
  type RolloutInstance,
  type RolloutOptions,
  type RolloutPlan,
  type RolloutState,
} from './plan-rollout.js';
export {
  type PolicyRule,
  type ProviderComponent,
  type ProviderManifests,
  type ProviderManifestsOptions,
  providerManifests,
} from './provider-manifests.js';
export type { Launch } from './steps/launches.js';
