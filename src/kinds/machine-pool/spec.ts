import type { Fields } from '../../json/read.js';
import { specOf } from '../../kube/object.js';

export const MACHINE_SPEC: readonly string[] = ['spec', 'template', 'spec'];

/** `spec.template.spec`. */
export function machineSpecOf(pool: unknown): Fields {
  return specOf(specOf(pool).template);
}

export function desiredReplicasOf(pool: unknown): number | undefined {
  const { replicas } = specOf(pool);
  return typeof replicas === 'number' && Number.isInteger(replicas) ? replicas : undefined;
}
