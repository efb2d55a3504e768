import type * as z from 'zod';
import { atomic, int64, nonEmptyObject, object } from '../meta/schemas/builders.js';
import { clusterName, legacyFailureShape } from '../meta/schemas/machine.js';
import {
  counter,
  failureDomains,
  legacyCountersShape,
  nodeRefs,
  poolStatusShape,
  poolV1Beta2StatusShape,
  providerIDList,
} from '../meta/schemas/machine-pool.js';
import { listOf, resourceShape } from '../meta/schemas/metadata.js';
import { deprecated, templateMetadata } from './common.schema.js';
import { API_VERSION } from './constants.js';
import type { DeprecatedPoolStatus } from './deprecated.js';
import { initialization, machineSpec } from './machine.schema.js';
import type {
  MachinePool,
  MachinePoolList,
  MachinePoolSpec,
  MachinePoolStatus,
  MachineTemplateSpec,
} from './machine-pool.js';

/** The schema of a v1beta2 MachinePool. */
export const MachinePoolSchema: z.ZodType<MachinePool> = object<MachinePool>({
  ...resourceShape(API_VERSION, 'MachinePool'),
  spec: object<MachinePoolSpec>({
    clusterName,
    replicas: counter,
    template: object<MachineTemplateSpec>({ metadata: templateMetadata.optional(), spec: machineSpec }),
    providerIDList: atomic(providerIDList).optional(),
    failureDomains: atomic(failureDomains).optional(),
  }),
  status: nonEmptyObject<MachinePoolStatus>({
    ...poolV1Beta2StatusShape,
    ...poolStatusShape,
    initialization: initialization.optional(),
    nodeRefs: atomic(nodeRefs).optional(),
    observedGeneration: int64().min(1).optional(),
    deprecated: deprecated<DeprecatedPoolStatus>({ ...legacyFailureShape, ...legacyCountersShape }),
  }).optional(),
});

/** The schema of a v1beta2 MachinePoolList. */
export const MachinePoolListSchema: z.ZodType<MachinePoolList> = listOf(
  API_VERSION,
  'MachinePoolList',
  MachinePoolSchema,
);
