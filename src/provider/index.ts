export { ClusterApiError } from '../json/errors.js';
export { addFinalizer, hasFinalizer, removeFinalizer } from '../kube/finalizers.js';
export { findOwner, setOwner } from '../kube/owners.js';
export type { Write } from '../patch/write.js';
export { planInfraCluster } from './cluster/plan-infra-cluster.js';
export type { CloudInfrastructure, InfraClusterPlan, ObservedInfraCluster } from './cluster/types.js';
export { planInfraMachine } from './machine/plan-infra-machine.js';
export type { InfraMachinePlan, MachineInstance, MachineLaunch, ObservedInfraMachine } from './machine/types.js';
export type { ProviderComponent } from './manifests/component.js';
export type { PolicyRule, ProviderManifestsOptions, ProviderWebhooks } from './manifests/options.js';
export { type ProviderManifests, providerManifests } from './manifests/provider-manifests.js';
export type { CloudInstance, ObservedInfraMachinePool } from './observed.js';
export type { InfraMachinePoolOptions } from './options.js';
export type { InfraMachinePoolPlan, Launch } from './plan.js';
export { planInfraMachinePool } from './plan-infra-machine-pool.js';
export {
  planRollout,
  type RolloutInstance,
  type RolloutOptions,
  type RolloutPlan,
  type RolloutState,
} from './plan-rollout.js';
export type { InfraPlanOptions } from './resource/subject.js';
export { planScalingGroup } from './scaling-group/plan-scaling-group.js';
export type {
  GroupTemplate,
  ObservedScalingGroup,
  ScalingGroup,
  ScalingGroupPlan,
  Termination,
} from './scaling-group/types.js';
