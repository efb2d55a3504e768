import type * as z from 'zod';
import type { DeprecatedPoolStatus } from '../../kube/deprecated.js';
import { atomic, int64, nonEmptyObject, object } from '../../kube/schemas/builders.js';
import { listOf, resourceShape } from '../../kube/schemas/metadata.js';
import { deprecated, templateMetadata } from '../../kube/schemas/v1beta2.js';
import { clusterName, legacyFailureShape } from '../machine/common.schema.js';
import { initialization, machineSpec } from '../machine/v1beta2.schema.js';
import { API_VERSION } from '../v1beta2-constants.js';
import {
  counter,
  failureDomains,
  legacyCountersShape,
  nodeRefs,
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
} from './v1beta2.js';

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
