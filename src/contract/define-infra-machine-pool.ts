import * as z from 'zod';
import { ClusterApiError, issueFrom, type Result } from '../json/errors.js';
import { toPlainJson } from '../json/plain-json.js';
import { refuse, requireList, requireObject, requireOneOf, requireString } from '../json/require.js';
import { MAX_NAME } from '../kube/limits.js';
import { withMetadata } from '../kube/object.js';
import { DNS_SUBDOMAIN, matches } from '../kube/patterns.js';
import { resourceShape, templateSpecOf } from '../kube/schemas/metadata.js';
import { templateMetadata } from '../kube/schemas/v1beta2.js';
import { VERSIONS, type Version } from '../kube/versions.js';
import { checkAndCopy } from '../parse/check.js';
import { checkInfraMachinePoolCrd } from './check-crd.js';
import { contractLabelsOf } from './contract-label.js';
import { buildCrd, type CustomResourceDefinition, type PrinterColumn } from './crd.js';
import { toCrdSchema } from './crd-schema.js';
import type { InfraMachinePool } from './infra-machine-pool.js';
import { specSchemaOf, statusSchemaOf } from './infra-machine-pool.schema.js';

/** A provider's own fields: `{ size: z.string() }`, or a `z.object` of them. */
export type OwnFields = z.ZodRawShape | z.ZodObject;

type OutputOf<Own extends OwnFields> = Own extends z.ZodObject
  ? z.output<Own>
  : [keyof Own] extends [never]
    ? unknown
    : Own extends z.ZodRawShape
      ? z.output<z.ZodObject<Own>>
      : never;

/** A version that is still served, and is converted to the present one by a webhook. */
export interface OlderVersion {
  /** Its name, such as `v1alpha1`. */
  version: string;
  /** The contract that it follows, which decides where its status keeps conditions. `v1beta2` by default. */
  contract?: Version | undefined;
  /** Its own spec fields. */
  spec: OwnFields;
  /** Its own status fields. */
  status?: OwnFields | undefined;
}

/** The argument of `defineInfraMachinePool`. */
export interface InfraMachinePoolDefinition<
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
  /** The version that is stored, such as `v1alpha1`. It follows the v1beta2 contract. */
  version: Name;
  /** The provider's own spec fields. */
  spec: Spec;
  /** The provider's own status fields. */
  status?: Status | undefined;
  /** Further versions to serve, oldest first. */
  olderVersions?: readonly OlderVersion[] | undefined;
}

/** A provider's pool kind. Its type is `z.infer<typeof kind.schema>`. */
export interface InfraMachinePoolKind<Pool extends { apiVersion: string; kind: string }> {
  /** The `apiVersion` of its objects. */
  apiVersion: Pool['apiVersion'];
  /** The `kind` of its objects. */
  kind: Pool['kind'];
  /** The schema of a whole object. */
  schema: z.ZodType<Pool>;
  /** Checks a value as the library's `parse` does, and applies the schema's defaults. Never throws. */
  parse(value: unknown): Result<Pool>;
  /** The CRD of the pool. */
  crd: CustomResourceDefinition;
  /** The CRD of its template, for ClusterClasses. */
  templateCrd: CustomResourceDefinition;
}

interface VersionSchemas {
  name: string;
  contract: Version;
  spec: z.ZodType;
  status: z.ZodType;
}

function columns(): PrinterColumn[] {
  return [
    { name: 'Ready', type: 'string', jsonPath: '.status.conditions[?(@.type=="Ready")].status' },
    { name: 'Replicas', type: 'integer', jsonPath: '.status.replicas' },
    { name: 'Age', type: 'date', jsonPath: '.metadata.creationTimestamp' },
  ];
}

function requireName(value: unknown, path: string, example: string, isValid: (name: string) => boolean): string {
  const name = requireString(value, path);
  return isValid(name) ? name : refuse('Invalid', path, `a name such as ${example}`, name);
}

function schemasOf(given: unknown, prefix: string): VersionSchemas {
  const { version, contract: named, spec, status } = requireObject(given, `${prefix}version`);
  const name = requireName(version, `${prefix}version`, 'v1alpha1', (text) => /^[a-z][a-z\d]{0,29}$/.test(text));
  const contract = requireOneOf(VERSIONS, named ?? 'v1beta2', `${prefix}contract`);
  return {
    name,
    contract,
    spec: specSchemaOf(spec, `${prefix}spec`),
    status: statusSchemaOf(status, contract, `${prefix}status`),
  };
}

function poolCrdOf(group: string, kind: string, versions: readonly VersionSchemas[]): CustomResourceDefinition {
  const crd = buildCrd({
    group,
    kind,
    versions: versions.map(({ name, contract, spec, status }) => ({
      name,
      contract,
      schema: { openAPIV3Schema: toCrdSchema(z.object({ spec, status: status.optional() })) },
      subresources: { status: {} },
      additionalPrinterColumns: columns(),
    })),
  });
  const [finding] = checkInfraMachinePoolCrd(crd);
  if (finding) throw new ClusterApiError('Invalid', finding.path, finding.message);
  return crd;
}

function templateCrdOf(group: string, kind: string, versions: readonly VersionSchemas[]): CustomResourceDefinition {
  return buildCrd({
    group,
    kind: `${kind}Template`,
    versions: versions.map(({ name, contract, spec }) => ({
      name,
      contract,
      schema: { openAPIV3Schema: toCrdSchema(z.object({ spec: templateSpecOf(templateMetadata, spec) })) },
    })),
  });
}

function parseWith<T>(schema: z.ZodType<T>, value: unknown): Result<T> {
  try {
    return checkAndCopy(schema, withMetadata(requireObject(toPlainJson(value), '')));
  } catch (error) {
    return { ok: false, issues: [issueFrom(error)] };
  }
}

/**
 * Makes a provider's pool kind from its own fields: a typed schema, and CRDs that follow the contract.
 *
 * @example
 * const AcmeMachinePool = defineInfraMachinePool({
 *   group: 'infrastructure.cluster.x-k8s.io',
 *   kind: 'AcmeMachinePool',
 *   version: 'v1alpha1',
 *   spec: { size: z.enum(['small', 'large']) },
 * });
 */
export function defineInfraMachinePool<
  const Group extends string,
  const Kind extends string,
  const Name extends string,
  Spec extends OwnFields,
  Status extends OwnFields = Record<never, never>,
>(
  definition: InfraMachinePoolDefinition<Group, Kind, Name, Spec, Status>,
): InfraMachinePoolKind<InfraMachinePool<`${Group}/${Name}`, Kind, OutputOf<Spec>, OutputOf<Status>>>;
export function defineInfraMachinePool(definition: object): InfraMachinePoolKind<{ apiVersion: string; kind: string }> {
  const given = requireObject(definition, 'definition');
  const isGroup = (text: string): boolean => text.includes('.') && matches(text, DNS_SUBDOMAIN, MAX_NAME);
  const group = requireName(given.group, 'group', 'infrastructure.cluster.x-k8s.io', isGroup);
  // With TemplateList after it, a kind must still fit in 63 characters.
  const kind = requireName(given.kind, 'kind', 'AcmeMachinePool', (text) => /^[A-Z][A-Za-z\d]{0,50}$/.test(text));
  const older = requireList(given.olderVersions ?? [], 'olderVersions');
  const stored = schemasOf({ ...given, contract: 'v1beta2' }, '');
  const versions = [...older.map((one, index) => schemasOf(one, `olderVersions[${index}].`)), stored];
  if (new Set(versions.map(({ name }) => name)).size < versions.length) {
    throw new ClusterApiError('Duplicate', 'olderVersions', 'must not repeat a version');
  }

  const apiVersion = `${group}/${stored.name}`;
  const schema = z.looseObject({
    ...resourceShape(apiVersion, kind),
    spec: stored.spec,
    status: stored.status.optional(),
  });
  const crd = poolCrdOf(group, kind, versions);
  const [picked] = contractLabelsOf(crd)[0]?.versions ?? [];
  if (picked !== stored.name) {
    const rule = `must come before ${stored.name} in Kubernetes' order, or Cluster API would use ${picked}`;
    throw new ClusterApiError('Invalid', 'olderVersions', rule);
  }
  return {
    apiVersion,
    kind,
    schema,
    parse: (value) => parseWith(schema, value),
    crd,
    templateCrd: templateCrdOf(group, kind, versions),
  };
}
