export type { ReplicaCounters } from '../machine-pool/stored-counters.js';
export { ClusterApiError } from '../meta/errors.js';
export { type ConditionTransition, conditionTransitions } from './condition-transitions.js';
export { formatTree } from './format-tree.js';
export { type Health, health } from './health.js';
export { replicaCounters } from './replica-counters.js';
export { conditionsToShow } from './view.js';
