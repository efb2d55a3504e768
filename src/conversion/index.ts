export { ClusterApiError } from '../json/errors.js';
export type { UncheckedObject } from '../kube/object.js';
export type { ReferenceVersions } from '../kube/reference-versions.js';
export { type Converted, type ConvertOptions, convert, type MixedList } from './convert.js';
export { type KeptField, keepFields, restoreFields } from './keep-fields.js';
export { type StatusMapping, toV1Beta1Layout, toV1Beta2Layout } from './layout.js';
