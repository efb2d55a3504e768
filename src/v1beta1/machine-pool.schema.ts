import type * as z from 'zod';
import type { MachinePoolV1Beta2Status } from '../meta/api/machine-pool.js';
import type { TemplateMetadata } from '../meta/api/metadata.js';
import { int32, object } from '../meta/schemas/builders.js';
import { clusterName, legacyFailureShape } from '../meta/schemas/machine.js';
import {
  counter,
  failureDomains,
  legacyCountersShape,
  poolStatusShape,
  poolV1Beta2StatusShape,
  providerIDList,
} from '../meta/schemas/machine-pool.js';
import { listOf, resourceShape, templateMetadataShape } from '../meta/schemas/metadata.js';
import { API_VERSION } from './constants.js';
import { machineSpec, readyFlagsShape } from './machine.schema.js';
import type {
  MachinePool,
  MachinePoolList,
  MachinePoolSpec,
  MachinePoolStatus,
  MachineTemplateSpec,
} from './machine-pool.js';

/** The schema of a v1beta1 MachinePool. */
export const MachinePoolSchema: z.ZodType<MachinePool> = object<MachinePool>({
  ...resourceShape(API_VERSION, 'MachinePool'),
  spec: object<MachinePoolSpec>({
    clusterName,
    replicas: counter,
    template: object<MachineTemplateSpec>({
      metadata: object<TemplateMetadata>(templateMetadataShape).optional(),
      spec: machineSpec.optional(),
    }),
    minReadySeconds: int32().optional(),
    providerIDList: providerIDList.optional(),
    failureDomains: failureDomains.optional(),
  }).optional(),
  status: object<MachinePoolStatus>({
    ...poolStatusShape,
    ...legacyFailureShape,
    ...legacyCountersShape,
    ...readyFlagsShape,
    v1beta2: object<MachinePoolV1Beta2Status>(poolV1Beta2StatusShape).optional(),
  }).optional(),
});

/** The schema of a v1beta1 MachinePoolList. */
export const MachinePoolListSchema: z.ZodType<MachinePoolList> = listOf(
  API_VERSION,
  'MachinePoolList',
  MachinePoolSchema,
);
