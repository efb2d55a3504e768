export { ClusterApiError } from '../json/errors.js';
export type { ReplicaCounters } from '../replicas/stored-counters.js';
export { type ConditionTransition, conditionTransitions } from './condition-transitions.js';
export { formatTree } from './format-tree.js';
export { type Health, health } from './health.js';
export { replicaCounters } from './replica-counters.js';
export { conditionsToShow } from './view.js';
