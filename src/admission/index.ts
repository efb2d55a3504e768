export { ClusterApiError, type Issue } from '../json/errors.js';
export type { Remark } from '../json/remark.js';
export { type AdmitResult, admit } from './admit.js';
export type { AdmitOptions } from './examine.js';
