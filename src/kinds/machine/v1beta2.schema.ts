import * as z from 'zod';
import type { DeprecatedFailure } from '../../kube/deprecated.js';
import { MAX_NAME } from '../../kube/limits.js';
import { DNS_SUBDOMAIN, KIND } from '../../kube/patterns.js';
import { atomic, int32, int64, keyed, nonEmptyObject, object, text } from '../../kube/schemas/builders.js';
import { conditionsShape } from '../../kube/schemas/conditions.js';
import { listOf, optionalBoolean, resourceShape } from '../../kube/schemas/metadata.js';
import { deprecated } from '../../kube/schemas/v1beta2.js';
import { API_VERSION, MachinePhase } from '../v1beta2-constants.js';
import {
  addresses,
  dataSecretName,
  failureDomain,
  legacyFailureShape,
  machineSpecShape,
  machineStatusShape,
  readinessGates,
} from './common.schema.js';
import type {
  Bootstrap,
  ContractReference,
  InitializationStatus,
  Machine,
  MachineDeletionSpec,
  MachineList,
  MachineNodeReference,
  MachineSpec,
  MachineStatus,
} from './v1beta2.js';

const dnsName = text(MAX_NAME).regex(DNS_SUBDOMAIN);
const reference = object<ContractReference>({ apiGroup: dnsName, kind: text(63).regex(KIND), name: dnsName });
const seconds = int32(0).optional();

export const machineSpec: z.ZodType<MachineSpec> = object<MachineSpec>({
  ...machineSpecShape,
  bootstrap: object<Bootstrap>({ configRef: reference.optional(), dataSecretName: dataSecretName.optional() }),
  infrastructureRef: reference,
  readinessGates: keyed(readinessGates.min(1), 'conditionType').optional(),
  minReadySeconds: seconds,
  deletion: nonEmptyObject<MachineDeletionSpec>({
    nodeDrainTimeoutSeconds: seconds,
    nodeVolumeDetachTimeoutSeconds: seconds,
    nodeDeletionTimeoutSeconds: seconds,
  }).optional(),
});

export const initialization: z.ZodType<InitializationStatus> = nonEmptyObject<InitializationStatus>({
  bootstrapDataSecretCreated: optionalBoolean,
  infrastructureProvisioned: optionalBoolean,
});

/** The schema of a v1beta2 Machine. */
export const MachineSchema: z.ZodType<Machine> = object<Machine>({
  ...resourceShape(API_VERSION, 'Machine'),
  spec: machineSpec,
  status: nonEmptyObject<MachineStatus>({
    ...conditionsShape,
    ...machineStatusShape,
    initialization: initialization.optional(),
    addresses: atomic(addresses.max(256)).optional(),
    nodeRef: object<MachineNodeReference>({ name: dnsName }).optional(),
    failureDomain: failureDomain.optional(),
    phase: z.enum(MachinePhase).optional(),
    observedGeneration: int64().min(1).optional(),
    deprecated: deprecated<DeprecatedFailure>(legacyFailureShape),
  }).optional(),
});

/** The schema of a v1beta2 MachineList. */
export const MachineListSchema: z.ZodType<MachineList> = listOf(API_VERSION, 'MachineList', MachineSchema);
