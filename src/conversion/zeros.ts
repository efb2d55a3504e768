// v1beta1 stores zero values that v1beta2 refuses. The server does not validate a conversion, but it refuses the next edit.
import { fieldsOf, isAbsent, isFields, unlessEmpty } from '../json/read.js';
import { rewrite } from './rewrite.js';

export function unlessBlank(value: unknown): unknown {
  return value === '' ? undefined : (value ?? undefined);
}

/** The status of a Machine or MachinePool. */
export function statusWithoutZeros(status: unknown): unknown {
  const { observedGeneration } = fieldsOf(status);
  const isUnset = typeof observedGeneration === 'number' && observedGeneration < 1;
  return unlessEmpty(isUnset ? rewrite(status, { observedGeneration: undefined }) : status);
}

/**
 * A template with this spec, and without metadata if that is empty. Old manifests have a `name` there, which the server
 * prunes before it counts the fields.
 */
export function templateWithoutZeros(template: unknown, spec: unknown): unknown {
  const { metadata } = fieldsOf(template);
  const isBare = isFields(metadata) && isAbsent(metadata.labels) && isAbsent(metadata.annotations);
  return rewrite(template, { metadata: isBare ? undefined : (metadata ?? undefined), spec }) ?? undefined;
}
