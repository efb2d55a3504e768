import type * as z from 'zod';
import type { BothConditionStyles, WithConditions } from '../../kube/condition.js';
import type { TemplateMetadata } from '../../kube/metadata.js';
import { object, type Shape } from '../../kube/schemas/builders.js';
import { conditionsShape, legacyConditionsShape } from '../../kube/schemas/conditions.js';
import {
  listOf,
  optionalBoolean,
  resourceShape,
  templateMetadataShape,
  templateSpecOf,
} from '../../kube/schemas/metadata.js';
import { INFRASTRUCTURE_API_VERSION } from '../v1beta1-constants.js';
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
} from './v1beta1.js';

const dockerMachineSpec = object<DockerMachineSpec>(dockerMachineSpecShape);
const templateMetadata = object<TemplateMetadata>(templateMetadataShape);

const bothStylesShape: Shape<BothConditionStyles> = {
  ...legacyConditionsShape,
  v1beta2: object<WithConditions>(conditionsShape).optional(),
};

/** The schema of a v1beta1 DockerMachine. */
export const DockerMachineSchema: z.ZodType<DockerMachine> = object<DockerMachine>({
  ...resourceShape(INFRASTRUCTURE_API_VERSION, 'DockerMachine'),
  spec: dockerMachineSpec.optional(),
  status: object<DockerMachineStatus>({
    ...dockerMachineStatusShape,
    ...bothStylesShape,
    ready: optionalBoolean,
  }).optional(),
});

/** The schema of a v1beta1 DockerMachineTemplate. */
export const DockerMachineTemplateSchema: z.ZodType<DockerMachineTemplate> = object<DockerMachineTemplate>({
  ...resourceShape(INFRASTRUCTURE_API_VERSION, 'DockerMachineTemplate'),
  spec: templateSpecOf(templateMetadata, dockerMachineSpec).optional(),
});

/** The schema of a v1beta1 DockerMachinePool. */
export const DockerMachinePoolSchema: z.ZodType<DockerMachinePool> = object<DockerMachinePool>({
  ...resourceShape(INFRASTRUCTURE_API_VERSION, 'DockerMachinePool'),
  spec: dockerPoolSpec.optional(),
  status: object<DockerMachinePoolStatus>({ ...dockerPoolStatusShape, ...bothStylesShape }).optional(),
});

/** The schema of a v1beta1 DockerMachinePoolTemplate. */
export const DockerMachinePoolTemplateSchema: z.ZodType<DockerMachinePoolTemplate> = object<DockerMachinePoolTemplate>({
  ...resourceShape(INFRASTRUCTURE_API_VERSION, 'DockerMachinePoolTemplate'),
  spec: templateSpecOf(templateMetadata, dockerPoolSpec).optional(),
});

/** The schema of a v1beta1 DockerMachineList. */
export const DockerMachineListSchema: z.ZodType<DockerMachineList> = listOf(
  INFRASTRUCTURE_API_VERSION,
  'DockerMachineList',
  DockerMachineSchema,
);

/** The schema of a v1beta1 DockerMachineTemplateList. */
export const DockerMachineTemplateListSchema: z.ZodType<DockerMachineTemplateList> = listOf(
  INFRASTRUCTURE_API_VERSION,
  'DockerMachineTemplateList',
  DockerMachineTemplateSchema,
);

/** The schema of a v1beta1 DockerMachinePoolList. */
export const DockerMachinePoolListSchema: z.ZodType<DockerMachinePoolList> = listOf(
  INFRASTRUCTURE_API_VERSION,
  'DockerMachinePoolList',
  DockerMachinePoolSchema,
);

/** The schema of a v1beta1 DockerMachinePoolTemplateList. */
export const DockerMachinePoolTemplateListSchema: z.ZodType<DockerMachinePoolTemplateList> = listOf(
  INFRASTRUCTURE_API_VERSION,
  'DockerMachinePoolTemplateList',
  DockerMachinePoolTemplateSchema,
);
