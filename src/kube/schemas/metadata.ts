import * as z from 'zod';
import { once } from '../../json/once.js';
import type {
  ListMeta,
  ObjectMeta,
  ObjectReference,
  OwnerReference,
  Resource,
  ResourceList,
  Template,
  TemplateMetadata,
  TemplateSpec,
} from '../metadata.js';
import type { Version } from '../versions.js';
import { int64, object, openObject, type Shape, sectionIn, stringMap, timestamp } from './builders.js';

export const optionalString: z.ZodOptional<z.ZodString> = z.string().optional();
export const optionalBoolean: z.ZodOptional<z.ZodBoolean> = z.boolean().optional();

function templateMetadataShape(): Shape<TemplateMetadata> {
  return { labels: stringMap().optional(), annotations: stringMap().optional() };
}

export function templateMetadata(version: Version): z.ZodOptional<z.ZodType<TemplateMetadata>> {
  return sectionIn<TemplateMetadata>(version, templateMetadataShape()).optional();
}

export function templateSpecOf<Spec>(version: Version, spec: z.ZodType<Spec>): z.ZodType<TemplateSpec<Spec>> {
  return openObject({ template: openObject({ metadata: templateMetadata(version), spec }) });
}

/** A template that may leave out its spec. */
export function partialTemplate<Spec>(version: Version, spec: z.ZodType<Spec>): z.ZodType<Partial<Template<Spec>>> {
  return sectionIn<Partial<Template<Spec>>>(version, { metadata: templateMetadata(version), spec: spec.optional() });
}

export function observedGeneration(version: Version): z.ZodOptional<z.ZodNumber> {
  return (version === 'v1beta2' ? int64().min(1) : int64()).optional();
}

/** Server-side apply replaces such an object whole. */
export function atomicObject<T>(shape: Shape<NoInfer<T>>): z.ZodType<T> {
  return object<T>(shape).meta({ 'x-kubernetes-map-type': 'atomic' });
}

export function objectReference(): z.ZodType<ObjectReference> {
  return atomicObject<ObjectReference>({
    apiVersion: optionalString,
    kind: optionalString,
    name: optionalString,
    namespace: optionalString,
    uid: optionalString,
    resourceVersion: optionalString,
    fieldPath: optionalString,
  });
}

const objectMeta: () => z.ZodType<ObjectMeta> = once(buildObjectMeta);

function buildObjectMeta(): z.ZodType<ObjectMeta> {
  const ownerReference = object<OwnerReference>({
    apiVersion: z.string(),
    kind: z.string(),
    name: z.string(),
    uid: z.string(),
    controller: optionalBoolean,
    blockOwnerDeletion: optionalBoolean,
  });
  return object<ObjectMeta>({
    name: optionalString,
    generateName: optionalString,
    namespace: optionalString,
    uid: optionalString,
    resourceVersion: optionalString,
    generation: int64().optional(),
    creationTimestamp: timestamp().optional(),
    deletionTimestamp: timestamp().optional(),
    deletionGracePeriodSeconds: int64().optional(),
    ...templateMetadataShape(),
    finalizers: z.array(z.string()).optional(),
    ownerReferences: z.array(ownerReference).optional(),
    managedFields: z.array(openObject({})).optional(),
  });
}

interface ResourceShape<ApiVersion extends string, Kind extends string> {
  apiVersion: z.ZodLiteral<ApiVersion>;
  kind: z.ZodLiteral<Kind>;
  metadata: z.ZodType<ObjectMeta>;
}

export function resourceShape<ApiVersion extends string, Kind extends string>(
  apiVersion: ApiVersion,
  kind: Kind,
): ResourceShape<ApiVersion, Kind> {
  return { apiVersion: z.literal(apiVersion), kind: z.literal(kind), metadata: objectMeta() };
}

/** Building every schema takes far longer than loading the library, and a program uses only a few. */
function builtOnFirstUse<T>(build: () => z.ZodType<T>): z.ZodType<T> {
  return z.lazy(once(build));
}

type AnyResource = Resource<string, string>;

/** The schema of a kind, from its fields beside `apiVersion`, `kind` and `metadata`. */
export function resource<T extends AnyResource>(
  apiVersion: NoInfer<T>['apiVersion'],
  kind: NoInfer<T>['kind'],
  body: () => Shape<Omit<NoInfer<T>, keyof AnyResource>>,
): z.ZodType<T> {
  // The parameters' types have proved each field; TypeScript cannot put that together again for a generic T.
  return builtOnFirstUse(
    () => openObject<z.ZodRawShape>({ ...resourceShape(apiVersion, kind), ...body() }) as z.ZodType as z.ZodType<T>,
  );
}

/** The schema of the list of a kind. */
export function listOf<Item extends AnyResource>(itemSchema: z.ZodType<Item>): z.ZodType<ResourceList<Item>> {
  return builtOnFirstUse(() => {
    const item = built(itemSchema);
    // `resource` has made it, and has hidden its shape behind the kind's interface.
    const { shape } = item as z.ZodType as z.ZodObject<
      Pick<ResourceShape<Item['apiVersion'], Item['kind']>, 'apiVersion' | 'kind'>
    >;
    const kind: ResourceList<Item>['kind'] = `${shape.kind.value}List`;
    const metadata = object<Omit<ListMeta, 'name' | 'namespace'>>({
      resourceVersion: optionalString,
      continue: optionalString,
      remainingItemCount: int64().optional(),
    });
    return openObject({
      apiVersion: shape.apiVersion,
      kind: z.literal(kind),
      metadata: metadata.optional(),
      items: z.array(item),
    });
  });
}

/** What a schema that is built on first use stands for. */
export function built<T>(schema: z.ZodType<T>): z.ZodType<T> {
  // `instanceof` forgets T.
  return schema instanceof z.ZodLazy ? (schema.unwrap() as z.ZodType<T>) : schema;
}
