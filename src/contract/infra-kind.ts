import type * as z from 'zod';
import type { Result } from '../json/errors.js';
import type { Version } from '../kube/versions.js';
import type { CustomResourceDefinition } from './crd.js';
import type { OwnFields } from './own-fields.js';
import type { InfraRole } from './roles.js';

type TypedObject = { apiVersion: string; kind: string };

/** A version that is still served, and is converted to the present one by a webhook. */
export interface OlderVersion {
  /** Its name, such as `v1alpha1`. */
  version: string;
  /** The contract that it follows, which decides where its status keeps conditions. `v1beta2` by default. */
  contract?: Version | undefined;
  /** Whether the API server warns those who still use it. True by default. */
  deprecated?: boolean | undefined;
  /** Its own spec fields. */
  spec: OwnFields;
  /** Its own status fields. */
  status?: OwnFields | undefined;
}

/** The argument of `defineInfraCluster`, `defineInfraMachine` and `defineInfraMachinePool`. */
export interface InfraKindDefinition<
  Group extends string,
  Kind extends string,
  Name extends string,
  Spec extends OwnFields,
  Status extends OwnFields,
> {
  /** The API group. Cluster API's own RBAC covers `infrastructure.cluster.x-k8s.io`. */
  group: Group;
  /** The kind, such as `AcmeMachinePool`. */
  kind: Kind;
  /** The resource's name in URLs and RBAC. The default is the only plural under which the Go controller finds the CRD. */
  plural?: string | undefined;
  /** The version that is stored, such as `v1alpha1`. It follows the v1beta2 contract. */
  version: Name;
  /** The provider's own spec fields. */
  spec: Spec;
  /** The provider's own status fields. */
  status?: Status | undefined;
  /** Further versions to serve, oldest first. */
  olderVersions?: readonly OlderVersion[] | undefined;
}

/** One of a provider's kinds. Its type is `z.infer<typeof kind.schema>`. */
export interface InfraKind<T extends TypedObject = TypedObject> {
  /** The contract that it follows. */
  role: InfraRole;
  /** The `apiVersion` of its objects. */
  apiVersion: T['apiVersion'];
  /** The `kind` of its objects. */
  kind: T['kind'];
  /** The schema of a whole object. */
  schema: z.ZodType<T>;
  /** Checks a value as the library's `parse` does, and applies the schema's defaults. Never throws. */
  parse(value: unknown): Result<T>;
  /** Its CRD. */
  crd: CustomResourceDefinition;
  /** The CRD of its template, for ClusterClasses. */
  templateCrd: CustomResourceDefinition;
}

/** The argument of `defineInfraMachinePool`. */
export type InfraMachinePoolDefinition<
  Group extends string,
  Kind extends string,
  Name extends string,
  Spec extends OwnFields,
  Status extends OwnFields,
> = InfraKindDefinition<Group, Kind, Name, Spec, Status>;

/** A provider's pool kind. Its type is `z.infer<typeof kind.schema>`. */
export type InfraMachinePoolKind<Pool extends TypedObject> = InfraKind<Pool>;
