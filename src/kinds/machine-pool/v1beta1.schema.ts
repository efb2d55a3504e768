import type * as z from 'zod';
import type { TemplateMetadata } from '../../kube/metadata.js';
import { int32, object } from '../../kube/schemas/builders.js';
import { listOf, resourceShape, templateMetadataShape } from '../../kube/schemas/metadata.js';
import { clusterName, legacyFailureShape } from '../machine/common.schema.js';
import { machineSpec, readyFlagsShape } from '../machine/v1beta1.schema.js';
import { API_VERSION } from '../v1beta1-constants.js';
import type { MachinePoolV1Beta2Status } from './common.js';
import {
  counter,
  failureDomains,
  legacyCountersShape,
  poolStatusShape,
  poolV1Beta2StatusShape,
  providerIDList,
} from './common.schema.js';
import type {
  MachinePool,
  MachinePoolList,
  MachinePoolSpec,
  MachinePoolStatus,
  MachineTemplateSpec,
} from './v1beta1.js';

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
