import type { Issue, Result } from '../../json/errors.js';
import { MAX_INT32 } from '../../json/limits.js';
import { fieldsOf, getIn, isAbsent, isFields, isText } from '../../json/read.js';
import { quote } from '../../json/text.js';
import { setIn } from '../../json/update.js';
import { requireV1Beta2 } from '../../kinds/identify.js';
import { desiredReplicasOf, MACHINE_SPEC, machineSpecOf } from '../../kinds/machine-pool/spec.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { Annotation, Label } from '../../kube/names.js';
import { annotationOf, type ObjectLike, specOf } from '../../kube/object.js';

/** The options of `defaultMachinePool` and `validateMachinePool`. */
export interface AdmissionOptions {
  /** The stored pool, in either version, if this is an update. */
  old?: ObjectLike | undefined;
}

export const NODE_DELETION_TIMEOUT_SECONDS = 10;

function isInt32(text: string): boolean {
  return /^[+-]?\d+$/.test(text) && Number(text) <= MAX_INT32 && Number(text) >= -MAX_INT32 - 1;
}

/** With an autoscaler, a manifest leaves replicas out, and applying it again must not resize the pool. */
function defaultReplicas(pool: unknown, old: unknown): Result<number> {
  const keys = [Annotation.AutoscalerMinSize, Annotation.AutoscalerMaxSize];
  const [min, max] = keys.map((key) => annotationOf(pool, key));
  if (min === undefined || max === undefined) return { ok: true, value: 1 };
  const issues = [min, max].flatMap((text, index): Issue[] => {
    const message = `must have an integer at ${keys[index]}, got ${quote(text)}`;
    return isInt32(text) ? [] : [{ path: 'metadata.annotations', code: 'Invalid', message }];
  });
  if (issues.length) return { ok: false, issues };
  const current = desiredReplicasOf(old);
  const isBelow = current === undefined || current < Number(min);
  return { ok: true, value: isBelow ? Number(min) : Math.min(current, Number(max)) };
}

/** Defaults come before the schema check. Writing over a parent of the wrong type would hide the user's mistake. */
function setIfPossible<T>(pool: T, path: readonly string[], value: unknown): T {
  const parents = path.map((_, depth) => getIn(pool, path.slice(0, depth)));
  return parents.every((parent) => isAbsent(parent) || isFields(parent)) ? setIn(pool, path, value) : pool;
}

function withTemplateDefaults<T>(pool: T): T {
  if (!isFields(getIn(pool, MACHINE_SPEC))) return pool;
  const { version, deletion } = machineSpecOf(pool);
  const lacksPrefix = isText(version) && !version.startsWith('v');
  const prefixed = lacksPrefix ? setIn(pool, [...MACHINE_SPEC, 'version'], `v${version}`) : pool;
  const timeout = fieldsOf(deletion).nodeDeletionTimeoutSeconds ?? NODE_DELETION_TIMEOUT_SECONDS;
  return setIfPossible(prefixed, [...MACHINE_SPEC, 'deletion', 'nodeDeletionTimeoutSeconds'], timeout);
}

/**
 * The pool with its defaults: the cluster-name label, replicas, a node deletion timeout, and a `v` before the version.
 *
 * @example
 * const result = defaultMachinePool(pool, { old });
 */
export function defaultMachinePool<Pool extends MachinePool>(pool: Pool, options?: AdmissionOptions): Result<Pool> {
  if (!isFields(requireV1Beta2(pool, 'MachinePool', 'pool').spec)) return { ok: true, value: pool };
  const { clusterName, replicas } = specOf(pool);
  let value = withTemplateDefaults(pool);
  if (isText(clusterName)) value = setIfPossible(value, ['metadata', 'labels', Label.ClusterName], clusterName);
  if (!isAbsent(replicas)) return { ok: true, value };
  const size = defaultReplicas(pool, options?.old);
  return size.ok ? { ok: true, value: setIn(value, ['spec', 'replicas'], size.value) } : size;
}
