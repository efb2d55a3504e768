import { fieldsOf, isAbsent } from '../json/read.js';
import { falseFlags, type KeptField, keepFields, restoreFields } from './annotation.js';
import type { KindConverter } from './kind-converter.js';
import { type StatusMapping, toV1Beta1Layout, toV1Beta2Layout } from './layout.js';
import { INITIALIZATION_FLAGS } from './machine.js';
import { machineSpecDown, machineSpecUp } from './machine-spec.js';
import type { ReferenceContext } from './reference.js';
import { rewrite } from './rewrite.js';
import { statusWithoutZeros, templateWithoutZeros } from './zeros.js';

const MAPPING: StatusMapping = {
  flags: INITIALIZATION_FLAGS,
  deprecated: ['failureReason', 'failureMessage', 'readyReplicas', 'availableReplicas', 'unavailableReplicas'],
  promoted: ['readyReplicas', 'availableReplicas', 'upToDateReplicas'],
};

const KEPT: readonly KeptField[] = falseFlags(INITIALIZATION_FLAGS);
const MACHINE_SPEC = 'spec.template.spec';

function specUp(spec: unknown): unknown {
  const { template, minReadySeconds: given } = fieldsOf(spec);
  const minReadySeconds = typeof given === 'number' ? Math.max(given, 0) : given;
  const converted = machineSpecUp(fieldsOf(template).spec, MACHINE_SPEC);
  const machineSpec = isAbsent(minReadySeconds) ? converted : rewrite(converted, { minReadySeconds });
  return rewrite(spec, { minReadySeconds: undefined, template: templateWithoutZeros(template, machineSpec) });
}

function specDown(spec: unknown, context: ReferenceContext): unknown {
  const { template } = fieldsOf(spec);
  const machineSpec = fieldsOf(template).spec;
  return rewrite(spec, {
    minReadySeconds: fieldsOf(machineSpec).minReadySeconds ?? undefined,
    template: rewrite(template, { spec: machineSpecDown(machineSpec, MACHINE_SPEC, context) }),
  });
}

export const machinePool: KindConverter = {
  up(object) {
    const restored = restoreFields(toV1Beta2Layout(object, MAPPING), KEPT);
    return rewrite(restored, {
      spec: specUp(object.spec) ?? undefined,
      status: statusWithoutZeros(restored.status),
    });
  },

  down(object, context) {
    const moved = toV1Beta1Layout(keepFields(object, KEPT), MAPPING);
    return rewrite(moved, { spec: specDown(object.spec, context) ?? undefined });
  },
};
