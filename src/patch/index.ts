export { ClusterApiError } from '../json/errors.js';
export { objectPatch, type PatchOperation, statusPatch } from './patch.js';
export { planUpdate } from './plan-update.js';
export type { KubernetesObject, Target, Write } from './write.js';
