import { convert } from '../conversion/convert.js';
import type { Fields } from '../json/read.js';
import type { MachinePool } from '../kinds/machine-pool/v1beta2.js';

/** The pool of a request, in v1beta2. It has not passed the schema check, so only lenient readers may use it. */
export function hubPoolOf(object: Fields): MachinePool {
  return convert({ ...object, kind: 'MachinePool' } as const, 'v1beta2');
}
