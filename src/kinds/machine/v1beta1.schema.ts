import * as z from 'zod';
import type { WithConditions } from '../../kube/condition.js';
import { keyed, object, type Shape } from '../../kube/schemas/builders.js';
import { conditionsShape } from '../../kube/schemas/conditions.js';
import {
  listOf,
  objectReference,
  optionalBoolean,
  optionalString,
  resourceShape,
} from '../../kube/schemas/metadata.js';
import { API_VERSION, MachinePhase } from '../v1beta1-constants.js';
import {
  dataSecretName,
  legacyFailureShape,
  machineSpecShape,
  machineStatusShape,
  readinessGates,
} from './common.schema.js';
import type { Bootstrap, Machine, MachineList, MachineSpec, MachineStatus, ReadyFlags } from './v1beta1.js';

export const machineSpec: z.ZodType<MachineSpec> = object<MachineSpec>({
  ...machineSpecShape,
  bootstrap: object<Bootstrap>({ configRef: objectReference.optional(), dataSecretName: dataSecretName.optional() }),
  infrastructureRef: objectReference,
  readinessGates: keyed(readinessGates, 'conditionType').optional(),
  nodeDrainTimeout: optionalString,
  nodeVolumeDetachTimeout: optionalString,
  nodeDeletionTimeout: optionalString,
});

export const readyFlagsShape: Shape<ReadyFlags> = {
  bootstrapReady: optionalBoolean,
  infrastructureReady: optionalBoolean,
};

/** The schema of a v1beta1 Machine. */
export const MachineSchema: z.ZodType<Machine> = object<Machine>({
  ...resourceShape(API_VERSION, 'Machine'),
  spec: machineSpec.optional(),
  status: object<MachineStatus>({
    ...machineStatusShape,
    ...legacyFailureShape,
    ...readyFlagsShape,
    nodeRef: objectReference.optional(),
    phase: z.enum(MachinePhase).optional(),
    v1beta2: object<WithConditions>(conditionsShape).optional(),
  }).optional(),
});

/** The schema of a v1beta1 MachineList. */
export const MachineListSchema: z.ZodType<MachineList> = listOf(API_VERSION, 'MachineList', MachineSchema);
