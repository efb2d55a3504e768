export { ClusterApiError, type Issue, type IssueCode, type Result } from '../meta/errors.js';
export type { Kind, Version } from '../meta/kinds.js';
export { type ParseOptions, parse } from './parse.js';
export type { ClusterApiList, ClusterApiObject, ObjectOf } from './schemas.js';
