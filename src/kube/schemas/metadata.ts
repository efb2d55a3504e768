import * as z from 'zod';
import type {
  ListMeta,
  ObjectMeta,
  ObjectReference,
  OwnerReference,
  Resource,
  ResourceList,
  TemplateMetadata,
  TemplateSpec,
} from '../metadata.js';
import { int64, object, openObject, type Shape, timestamp } from './builders.js';

export const optionalString: z.ZodOptional<z.ZodString> = z.string().optional();
export const optionalBoolean: z.ZodOptional<z.ZodBoolean> = z.boolean().optional();

export const templateMetadataShape: Shape<TemplateMetadata> = {
  labels: z.record(z.string(), z.string()).optional(),
  annotations: z.record(z.string(), z.string()).optional(),
};

const ownerReference = object<OwnerReference>({
  apiVersion: z.string(),
  kind: z.string(),
  name: z.string(),
  uid: z.string(),
  controller: optionalBoolean,
  blockOwnerDeletion: optionalBoolean,
});

const objectMeta = object<ObjectMeta>({
  name: optionalString,
  generateName: optionalString,
  namespace: optionalString,
  uid: optionalString,
  resourceVersion: optionalString,
  generation: int64().optional(),
  creationTimestamp: timestamp().optional(),
  deletionTimestamp: timestamp().optional(),
  deletionGracePeriodSeconds: int64().optional(),
  ...templateMetadataShape,
  finalizers: z.array(z.string()).optional(),
  ownerReferences: z.array(ownerReference).optional(),
  managedFields: z.array(openObject({})).optional(),
});

const listMeta = object<Omit<ListMeta, 'name' | 'namespace'>>({
  resourceVersion: optionalString,
  continue: optionalString,
  remainingItemCount: int64().optional(),
});

export const objectReference: z.ZodType<ObjectReference> = object<ObjectReference>({
  apiVersion: optionalString,
  kind: optionalString,
  name: optionalString,
  namespace: optionalString,
  uid: optionalString,
  resourceVersion: optionalString,
  fieldPath: optionalString,
}).meta({ 'x-kubernetes-map-type': 'atomic' });

interface ResourceShape<ApiVersion extends string, Kind extends string> {
  apiVersion: z.ZodLiteral<ApiVersion>;
  kind: z.ZodLiteral<Kind>;
  metadata: z.ZodType<ObjectMeta>;
}

export function resourceShape<ApiVersion extends string, Kind extends string>(
  apiVersion: ApiVersion,
  kind: Kind,
): ResourceShape<ApiVersion, Kind> {
  return { apiVersion: z.literal(apiVersion), kind: z.literal(kind), metadata: objectMeta };
}

export function listOf<Item extends Resource<string, string>>(
  apiVersion: Item['apiVersion'],
  kind: `${Item['kind']}List`,
  item: z.ZodType<Item>,
): z.ZodType<ResourceList<Item>> {
  return openObject({ ...resourceShape(apiVersion, kind), metadata: listMeta.optional(), items: z.array(item) });
}

export function templateSpecOf<Spec>(
  metadata: z.ZodType<TemplateMetadata>,
  spec: z.ZodType<Spec>,
): z.ZodType<TemplateSpec<Spec>> {
  return openObject({ template: openObject({ metadata: metadata.optional(), spec }) });
}
