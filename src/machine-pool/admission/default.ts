import type { Issue, Result } from '../../json/errors.js';
import { MAX_INT32 } from '../../json/limits.js';
import { isAbsent, isFields } from '../../json/read.js';
import { quote } from '../../json/text.js';
import { setIn } from '../../json/update.js';
import { requireV1Beta2 } from '../../kinds/identify.js';
import { desiredReplicasOf, MACHINE_SPEC } from '../../kinds/machine-pool/spec.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { Annotation } from '../../kube/names.js';
import { annotationOf, type ObjectLike, specOf } from '../../kube/object.js';
import { withClusterNameLabel, withMachineSpecDefaults } from './machine-spec.js';

/** The options of `defaultMachinePool` and `validateMachinePool`. */
export interface AdmissionOptions {
  /** The stored pool, in either version, if this is an update. */
  old?: ObjectLike | undefined;
}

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

/**
 * The pool with its defaults: the cluster-name label, replicas, a node deletion timeout, and a `v` before the version.
 *
 * @example
 * const result = defaultMachinePool(pool, { old });
 * @throws {ClusterApiError} If `pool` is not a v1beta2 MachinePool.
 */
export function defaultMachinePool<Pool extends MachinePool>(pool: Pool, options?: AdmissionOptions): Result<Pool> {
  if (!isFields(requireV1Beta2(pool, 'MachinePool', 'pool').spec)) return { ok: true, value: pool };
  const value = withClusterNameLabel(withMachineSpecDefaults(pool, MACHINE_SPEC));
  if (!isAbsent(specOf(pool).replicas)) return { ok: true, value };
  const size = defaultReplicas(pool, options?.old);
  return size.ok ? { ok: true, value: setIn(value, ['spec', 'replicas'], size.value) } : size;
}
