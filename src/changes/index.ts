export { ClusterApiError } from '../json/errors.js';
export type { Remark } from '../json/remark.js';
export { compareObjects } from './compare-objects.js';
export type { ChangeEffect, ObjectChange } from './effects.js';
