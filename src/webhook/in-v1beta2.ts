// The object of a request has not passed the schema check, so only lenient readers may use these results.
import { convert } from '../conversion/convert.js';
import type { Fields } from '../json/read.js';
import type { Machine } from '../kinds/machine/v1beta2.js';
import type { MachinePool } from '../kinds/machine-pool/v1beta2.js';

export function poolInV1Beta2(object: Fields): MachinePool {
  return convert({ ...object, kind: 'MachinePool' } as const, 'v1beta2');
}

export function machineInV1Beta2(object: Fields): Machine {
  return convert({ ...object, kind: 'Machine' } as const, 'v1beta2');
}
