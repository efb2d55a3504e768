// The one implementation behind defineInfraCluster, defineInfraMachine and defineInfraMachinePool.
import * as z from 'zod';
import { ClusterApiError, issueFrom, type Result, underPath } from '../json/errors.js';
import { toPlainJson, toPlainJsonWithNulls } from '../json/plain-json.js';
import type { Fields } from '../json/read.js';
import { refuse, requireList, requireObject, requireOneOf, requireString } from '../json/require.js';
import { escapeControls } from '../json/text.js';
import { MAX_NAME } from '../kube/limits.js';
import { DNS_SUBDOMAIN, matches } from '../kube/patterns.js';
import { resourceShape, templateSpecOf } from '../kube/schemas/metadata.js';
import { VERSIONS, type Version } from '../kube/versions.js';
import { checkAndCopy } from '../parse/check.js';
import { capacityShape } from './capacity.js';
import { contractLabelsOf } from './contract-label.js';
import { buildCrd, type CrdOutline, type CustomResourceDefinition, type PrinterColumn } from './crd.js';
import { toCrdSchema } from './crd-schema.js';
import type { InfraKind } from './infra-kind.js';
import { withContract } from './own-fields.js';
import { prune } from './prune.js';
import { contractPartsOf, type InfraRole } from './roles.js';
import { withoutTransitionRules } from './transition-rules.js';

type Names = Omit<CrdOutline, 'versions'>;

interface KindVersion {
  head: { name: string; contract: Version; deprecated: true | undefined };
  spec: z.ZodType;
  status: z.ZodType;
  columns: PrinterColumn[];
}

const MAX_LABEL_VALUE = 63;
/** With TemplateList after it, a kind must still fit in 63 characters. */
const KIND_NAME = /^[A-Z][A-Za-z\d]{0,50}$/;
const VERSION_NAME = /^[a-z][a-z\d]{0,29}$/;
const PLURAL_NAME = /^[a-z]([-a-z\d]{0,61}[a-z\d])?$/;
const PROTECTED_GROUP = /(^|\.)(k8s|kubernetes)\.io$/;

function requireName(value: unknown, path: string, example: string, pattern: RegExp): string {
  const name = requireString(value, path);
  return matches(name, pattern, MAX_NAME) ? name : refuse('Invalid', path, `a name such as ${example}`, name);
}

function requireGroup(value: unknown): string {
  const example = 'infrastructure.cluster.x-k8s.io';
  const group = requireName(value, 'group', example, DNS_SUBDOMAIN);
  if (!group.includes('.')) refuse('Invalid', 'group', `a name such as ${example}`, group);
  if (PROTECTED_GROUP.test(group)) {
    refuse('Forbidden', 'group', 'outside k8s.io and kubernetes.io, which Kubernetes keeps for itself', group);
  }
  return group;
}

function versionOf(role: InfraRole, given: unknown, prefix: string): KindVersion {
  const { version, contract: named, deprecated, spec, status } = requireObject(given, `${prefix}version`);
  const name = requireName(version, `${prefix}version`, 'v1alpha1', VERSION_NAME);
  const contract = requireOneOf(VERSIONS, named ?? 'v1beta2', `${prefix}contract`);
  const parts = contractPartsOf(role, contract);
  return {
    head: { name, contract, deprecated: deprecated === false ? undefined : true },
    spec: withContract(spec, parts.spec, `${prefix}spec`),
    status: withContract(
      status ?? {},
      parts.status,
      `${prefix}status`,
      role === 'InfraMachinePool' ? capacityShape() : {},
    ),
    columns: parts.columns,
  };
}

function crdOf(names: Names, versions: readonly KindVersion[]): CustomResourceDefinition {
  return buildCrd({
    ...names,
    versions: versions.map(({ head, spec, status, columns }) => ({
      ...head,
      schema: { openAPIV3Schema: toCrdSchema(z.object({ spec, status: status.optional() })) },
      subresources: { status: {} },
      additionalPrinterColumns: columns,
    })),
  });
}

function templateCrdOf(
  role: InfraRole,
  { group, kind }: Names,
  versions: readonly KindVersion[],
): CustomResourceDefinition {
  const makesNodes = role !== 'InfraCluster';
  const status = makesNodes ? { status: z.object(capacityShape()).optional() } : {};
  const schemaOf = (spec: z.ZodType): Fields =>
    toCrdSchema(z.object({ spec: templateSpecOf('v1beta2', spec), ...status }));
  return buildCrd({
    group,
    kind: `${kind}Template`,
    versions: versions.map(({ head, spec }) => ({
      ...head,
      schema: { openAPIV3Schema: withoutTransitionRules(schemaOf(spec)) },
      ...(makesNodes && { subresources: { status: {} } }),
    })),
  });
}

/** Names that are each valid can still clash, or be too long together. */
function requireRoom({ metadata }: CustomResourceDefinition, template: CustomResourceDefinition): void {
  if (metadata.name === template.metadata.name) {
    throw new ClusterApiError('Duplicate', 'plural', "must differ from the template's");
  }
  if (Math.max(metadata.name.length, template.metadata.name.length) > MAX_NAME) {
    throw new ClusterApiError('TooLong', 'group', `must leave room for the plural in a name of ${MAX_NAME} characters`);
  }
  if (Object.values(metadata.labels).some((versions) => versions.length > MAX_LABEL_VALUE)) {
    throw new ClusterApiError('TooLong', 'olderVersions', `must fit in a label of ${MAX_LABEL_VALUE} characters`);
  }
}

function parseWith<T>(schema: z.ZodType<T>, crdSchema: Fields, value: unknown): Result<T> {
  try {
    const object = requireObject(prune(toPlainJsonWithNulls(value), crdSchema, 'keep unknown fields'), '');
    const metadata = underPath('metadata', () => toPlainJson(object.metadata)) ?? {};
    const result = checkAndCopy(schema, { ...object, metadata });
    if (result.ok) return result;
    // zod's own messages, and a provider's, can repeat a key or a value as it came.
    return { ok: false, issues: result.issues.map((issue) => ({ ...issue, message: escapeControls(issue.message) })) };
  } catch (error) {
    return { ok: false, issues: [issueFrom(error)] };
  }
}

export function defineKind(role: InfraRole, definition: unknown): InfraKind {
  const given = requireObject(definition, 'definition');
  const group = requireGroup(given.group);
  const kind = requireName(given.kind, 'kind', role.replace('Infra', 'Acme'), KIND_NAME);
  const plural = given.plural === undefined ? undefined : requireName(given.plural, 'plural', 'acmepools', PLURAL_NAME);
  const stored = versionOf(role, { ...given, contract: 'v1beta2', deprecated: false }, '');
  const older = requireList(given.olderVersions ?? [], 'olderVersions');
  const versions = [...older.map((one, index) => versionOf(role, one, `olderVersions[${index}].`)), stored];
  if (new Set(versions.map(({ head }) => head.name)).size < versions.length) {
    throw new ClusterApiError('Duplicate', 'olderVersions', 'must not repeat a version');
  }

  const crd = crdOf({ group, kind, plural }, versions);
  const templateCrd = templateCrdOf(role, { group, kind }, versions);
  requireRoom(crd, templateCrd);
  const [picked] = contractLabelsOf(crd)[0]?.versions ?? [];
  if (picked !== stored.head.name) {
    const rule = `must come before ${stored.head.name} in Kubernetes' order, or Cluster API would use ${picked}`;
    throw new ClusterApiError('Invalid', 'olderVersions', rule);
  }
  const apiVersion = `${group}/${stored.head.name}`;
  const crdSchema = crd.spec.versions.at(-1)?.schema.openAPIV3Schema ?? {};
  const schema = z.looseObject({
    ...resourceShape(apiVersion, kind),
    spec: stored.spec,
    status: stored.status.optional(),
  });
  return {
    role,
    apiVersion,
    kind,
    schema,
    parse: (value) => parseWith(schema, crdSchema, value),
    crd,
    templateCrd,
  };
}
