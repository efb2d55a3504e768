export { ClusterApiError } from '../json/errors.js';
