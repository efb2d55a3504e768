import type { Issue } from '../json/errors.js';
import { fieldsOf, isText } from '../json/read.js';
import { type Remark, remarksOf, unchecked } from '../json/remark.js';
import { KINDS, ownKindOf } from '../kinds/table.js';
import { splitApiVersion } from '../kube/versions.js';
import { type AdmitOptions, examine } from './examine.js';

/** What a management cluster would answer to a create or an update. */
export interface AdmitResult<T = unknown> {
  /** Whether there is no issue. See `unchecked` for what a cluster might still refuse. */
  allowed: boolean;
  /** The object with its defaults, in the version that was given. */
  object: T;
  /** Why it is refused. Each path is one of the version that was given. */
  issues: Issue[];
  /** What is allowed, but likely a mistake. */
  warnings: Remark[];
  /** What only a cluster can tell, such as the CEL rules of a variable. */
  unchecked: Remark[];
}

const OTHER_KIND = 'is of another kind, whose schema and webhooks only a cluster has';

/** Every kind in the core group is ours, so an unknown one there is a mistake. A list is admitted item by item. */
function isOfOtherKind(given: unknown): boolean {
  const { apiVersion, kind } = fieldsOf(given);
  if (!isText(apiVersion) || !isText(kind) || kind.endsWith('List')) return false;
  return !ownKindOf({ apiVersion, kind }) && splitApiVersion(apiVersion).group !== KINDS.Cluster.group;
}

/**
 * Defaults and checks an object of any of our kinds, in either version, as the API server and Cluster API's webhooks
 * would. An object of another kind is left unchecked. Never throws: a value that is no such object is refused.
 *
 * @example
 * const { allowed, object, issues } = admit(cluster, { objects: [clusterClass] });
 * @example
 * for (const { path, message } of admit(edited, { old: stored }).issues) console.error(`${path}: ${message}`);
 */
export function admit<T>(object: T, options?: AdmitOptions): AdmitResult<T>;
export function admit(given: unknown, options?: AdmitOptions): AdmitResult {
  const { object, verdicts } = isOfOtherKind(given)
    ? { object: given, verdicts: [unchecked([], OTHER_KIND)] }
    : examine(given, options);
  const remarks = remarksOf(verdicts);
  return { allowed: remarks.issues.length === 0, object, ...remarks };
}
