import type * as z from 'zod';
import type { TemplateMetadata } from '../meta/api/metadata.js';
import { nonEmptyObject, object, openObject, type Shape } from '../meta/schemas/builders.js';
import { templateMetadataShape } from '../meta/schemas/metadata.js';
import type { Deprecated } from './deprecated.js';

export const templateMetadata: z.ZodType<TemplateMetadata> = nonEmptyObject<TemplateMetadata>(templateMetadataShape);

export function deprecated<Fields>(shape: Shape<NoInfer<Fields>>): z.ZodOptional<z.ZodType<Deprecated<Fields>>> {
  return openObject({ v1beta1: object<Fields>(shape).optional() }).optional();
}
