export { ClusterApiError } from '../json/errors.js';
export type { UncheckedObject } from '../kube/object.js';
export { type KeptField, keepFields, restoreFields } from './annotation.js';
export { type Converted, type ConvertOptions, convert } from './convert.js';
export { type StatusMapping, toV1Beta1Layout, toV1Beta2Layout } from './layout.js';
export type { ReferenceVersions } from './reference.js';
