export type { ClusterApiList, ClusterApiObject, ObjectOf } from '../conversion/object-of.js';
export { ClusterApiError, type Issue, type IssueCode, type Result } from '../json/errors.js';
export type { Kind } from '../kinds/table.js';
export type { Version } from '../kube/versions.js';
export { type ParseOptions, parse } from './parse.js';
