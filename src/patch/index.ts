export { ClusterApiError } from '../json/errors.js';
export { objectPatch, type PatchOperation, statusPatch } from './patch.js';
