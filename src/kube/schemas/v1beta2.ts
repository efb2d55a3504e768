import type * as z from 'zod';
import type { Deprecated } from '../deprecated.js';
import type { TemplateMetadata } from '../metadata.js';
import { nonEmptyObject, object, openObject, type Shape } from './builders.js';
import { templateMetadataShape } from './metadata.js';

export const templateMetadata: z.ZodType<TemplateMetadata> = nonEmptyObject<TemplateMetadata>(templateMetadataShape);

export function deprecated<Fields>(shape: Shape<NoInfer<Fields>>): z.ZodOptional<z.ZodType<Deprecated<Fields>>> {
  return openObject({ v1beta1: object<Fields>(shape).optional() }).optional();
}
