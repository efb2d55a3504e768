export { ClusterApiError } from '../meta/errors.js';
export { objectPatch, type PatchOperation, statusPatch } from './patch.js';
