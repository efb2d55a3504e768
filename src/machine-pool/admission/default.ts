import type { Result } from '../../json/errors.js';
import { remarksOf } from '../../json/remark.js';
import { splitDefaults, withDefaults } from '../../kinds/admission.js';
import { requireV1Beta2 } from '../../kinds/identify.js';
import { poolDefaults } from '../../kinds/machine-pool/admission.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import type { ObjectLike } from '../../kube/object.js';

/** The options of `defaultMachinePool` and `validateMachinePool`. */
export interface AdmissionOptions {
  /** The stored pool, in either version, if this is an update. */
  old?: ObjectLike | undefined;
}

/**
 * The pool with its defaults: the cluster-name label, replicas, a node deletion timeout, and a `v` before the version.
 *
 * @example
 * const result = defaultMachinePool(pool, { old });
 * @throws {ClusterApiError} If `pool` is not a v1beta2 MachinePool.
 */
export function defaultMachinePool<Pool extends MachinePool>(pool: Pool, options?: AdmissionOptions): Result<Pool> {
  const { defaults, verdicts } = splitDefaults(poolDefaults(requireV1Beta2(pool, 'MachinePool', 'pool'), options?.old));
  if (verdicts.length) return { ok: false, issues: remarksOf(verdicts).issues };
  return { ok: true, value: withDefaults(pool, defaults) };
}
