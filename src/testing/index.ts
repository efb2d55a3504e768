export { ClusterApiError } from '../json/errors.js';
export { type ApplyOptions, type ApplyResult, applyWrites } from './apply-writes.js';
export { createStore, deleteObject, putObject } from './arrange.js';
export { buildBootstrapSecret, buildCluster, buildMachine, buildMachinePool, buildNode } from './builders.js';
export { collectGarbage } from './collect-garbage.js';
export { getObject, listObjects } from './read.js';
export type { Refusal } from './refusal.js';
export type { Store, StoredObject } from './store.js';
export { withInfra } from './with-infra.js';
