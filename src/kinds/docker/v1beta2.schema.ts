import * as z from 'zod';
import type { DeprecatedConditions } from '../../kube/deprecated.js';
import { int64, nonEmptyObject, object, type Shape } from '../../kube/schemas/builders.js';
import { conditionsShape, legacyConditionsShape } from '../../kube/schemas/conditions.js';
import { listOf, optionalBoolean, resourceShape, templateSpecOf } from '../../kube/schemas/metadata.js';
import { deprecated, templateMetadata } from '../../kube/schemas/v1beta2.js';
import { failureDomain, providerID } from '../machine/common.schema.js';
import { INFRASTRUCTURE_API_VERSION } from '../v1beta2-constants.js';
import type { DockerMachineSpec } from './common.js';
import {
  dockerMachineSpecShape,
  dockerMachineStatusShape,
  dockerPoolSpec,
  dockerPoolStatusShape,
} from './common.schema.js';
import type {
  DockerMachine,
  DockerMachineList,
  DockerMachinePool,
  DockerMachinePoolList,
  DockerMachinePoolStatus,
  DockerMachinePoolTemplate,
  DockerMachinePoolTemplateList,
  DockerMachineStatus,
  DockerMachineTemplate,
  DockerMachineTemplateList,
  DockerMachineTemplateStatus,
  ProviderInitializationStatus,
  ProviderStatus,
} from './v1beta2.js';

const QUANTITY =
  /^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$/;

const quantity = z.union([int64(), z.string().regex(QUANTITY)], 'must be an integer, or a quantity such as "4Gi"');
const dockerMachineSpec = object<DockerMachineSpec>({ ...dockerMachineSpecShape, providerID: providerID.optional() });

export const providerStatusShape: Shape<ProviderStatus> = {
  ...conditionsShape,
  initialization: nonEmptyObject<ProviderInitializationStatus>({ provisioned: optionalBoolean }).optional(),
  deprecated: deprecated<DeprecatedConditions>(legacyConditionsShape),
};

/** The schema of a v1beta2 DockerMachine. */
export const DockerMachineSchema: z.ZodType<DockerMachine> = object<DockerMachine>({
  ...resourceShape(INFRASTRUCTURE_API_VERSION, 'DockerMachine'),
  spec: dockerMachineSpec.optional(),
  status: object<DockerMachineStatus>({
    ...providerStatusShape,
    ...dockerMachineStatusShape,
    failureDomain: failureDomain.optional(),
  }).optional(),
});

/** The schema of a v1beta2 DockerMachineTemplate. */
export const DockerMachineTemplateSchema: z.ZodType<DockerMachineTemplate> = object<DockerMachineTemplate>({
  ...resourceShape(INFRASTRUCTURE_API_VERSION, 'DockerMachineTemplate'),
  spec: templateSpecOf(templateMetadata, dockerMachineSpec).optional(),
  status: object<DockerMachineTemplateStatus>({ capacity: z.record(z.string(), quantity).optional() }).optional(),
});

/** The schema of a v1beta2 DockerMachinePool. */
export const DockerMachinePoolSchema: z.ZodType<DockerMachinePool> = object<DockerMachinePool>({
  ...resourceShape(INFRASTRUCTURE_API_VERSION, 'DockerMachinePool'),
  spec: dockerPoolSpec.optional(),
  status: object<DockerMachinePoolStatus>({ ...providerStatusShape, ...dockerPoolStatusShape }).optional(),
});

/** The schema of a v1beta2 DockerMachinePoolTemplate. */
export const DockerMachinePoolTemplateSchema: z.ZodType<DockerMachinePoolTemplate> = object<DockerMachinePoolTemplate>({
  ...resourceShape(INFRASTRUCTURE_API_VERSION, 'DockerMachinePoolTemplate'),
  spec: templateSpecOf(templateMetadata, dockerPoolSpec).optional(),
});

/** The schema of a v1beta2 DockerMachineList. */
export const DockerMachineListSchema: z.ZodType<DockerMachineList> = listOf(
  INFRASTRUCTURE_API_VERSION,
  'DockerMachineList',
  DockerMachineSchema,
);

/** The schema of a v1beta2 DockerMachineTemplateList. */
export const DockerMachineTemplateListSchema: z.ZodType<DockerMachineTemplateList> = listOf(
  INFRASTRUCTURE_API_VERSION,
  'DockerMachineTemplateList',
  DockerMachineTemplateSchema,
);

/** The schema of a v1beta2 DockerMachinePoolList. */
export const DockerMachinePoolListSchema: z.ZodType<DockerMachinePoolList> = listOf(
  INFRASTRUCTURE_API_VERSION,
  'DockerMachinePoolList',
  DockerMachinePoolSchema,
);

/** The schema of a v1beta2 DockerMachinePoolTemplateList. */
export const DockerMachinePoolTemplateListSchema: z.ZodType<DockerMachinePoolTemplateList> = listOf(
  INFRASTRUCTURE_API_VERSION,
  'DockerMachinePoolTemplateList',
  DockerMachinePoolTemplateSchema,
);
