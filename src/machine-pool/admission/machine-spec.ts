// The defaults and rules that a Machine and a pool's template have in common.
import type { Issue } from '../../json/errors.js';
import { type Fields, fieldsOf, getIn, isAbsent, isFields, isText } from '../../json/read.js';
import { quote } from '../../json/text.js';
import { setIn } from '../../json/update.js';
import { Label } from '../../kube/names.js';
import { specOf } from '../../kube/object.js';
import { isStrictVersion } from '../../kube/semver.js';

export const NODE_DELETION_TIMEOUT_SECONDS = 10;

/** Defaults come before the schema check. Writing over a parent of the wrong type would hide the user's mistake. */
function setIfPossible<T>(object: T, path: readonly string[], value: unknown): T {
  const parents = path.map((_, depth) => getIn(object, path.slice(0, depth)));
  return parents.every((parent) => isAbsent(parent) || isFields(parent)) ? setIn(object, path, value) : object;
}

export function withClusterNameLabel<T>(object: T): T {
  const { clusterName } = specOf(object);
  return isText(clusterName) ? setIfPossible(object, ['metadata', 'labels', Label.ClusterName], clusterName) : object;
}

/** Gives the machine spec at `specPath` a node deletion timeout, and a `v` before its version. */
export function withMachineSpecDefaults<T>(object: T, specPath: readonly string[]): T {
  const spec = getIn(object, specPath);
  if (!isFields(spec)) return object;
  const { version, deletion } = spec;
  const lacksPrefix = isText(version) && !version.startsWith('v');
  const prefixed = lacksPrefix ? setIn(object, [...specPath, 'version'], `v${version}`) : object;
  const timeout = fieldsOf(deletion).nodeDeletionTimeoutSeconds ?? NODE_DELETION_TIMEOUT_SECONDS;
  return setIfPossible(prefixed, [...specPath, 'deletion', 'nodeDeletionTimeoutSeconds'], timeout);
}

/** An issue unless `spec.clusterName` is `expected`. `rule` is the start of the message. */
export function clusterNameIssues(object: unknown, rule: string, expected: unknown): Issue[] {
  const { clusterName } = specOf(object);
  if (clusterName === expected) return [];
  return [
    { path: 'spec.clusterName', code: 'Invalid', message: `${rule} ${quote(expected)}, got ${quote(clusterName)}` },
  ];
}

export function clusterChangeIssues(object: unknown, old: unknown): Issue[] {
  return isAbsent(old) ? [] : clusterNameIssues(object, 'cannot change from', specOf(old).clusterName);
}

export function versionIssues({ version }: Fields, specPath: string): Issue[] {
  if (!version || (typeof version === 'string' && isStrictVersion(version))) return [];
  const message = `must be v and a semantic version, such as v1.34.1, got ${quote(version)}`;
  return [{ path: `${specPath}.version`, code: 'Invalid', message }];
}
