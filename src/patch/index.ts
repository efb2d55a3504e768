export { ClusterApiError } from '../json/errors.js';
export { objectPatch, type PatchOperation, statusPatch } from './patch.js';
export type { KubernetesObject, Target, Write } from './write.js';
