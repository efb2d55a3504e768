import type { Issue } from '../../json/errors.js';
import { remarksOf } from '../../json/remark.js';
import { requireV1Beta2 } from '../../kinds/identify.js';
import { poolVerdicts } from '../../kinds/machine-pool/admission.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import type { AdmissionOptions } from './default.js';

/**
 * The rules that a pool breaks, beyond its schema, which `parse` checks. Empty if it may be stored.
 *
 * @example
 * const issues = validateMachinePool(pool, { old });
 * @throws {ClusterApiError} If `pool` is not a v1beta2 MachinePool.
 */
export function validateMachinePool(pool: MachinePool, options?: AdmissionOptions): Issue[] {
  return remarksOf(poolVerdicts(requireV1Beta2(pool, 'MachinePool', 'pool'), options?.old)).issues;
}
