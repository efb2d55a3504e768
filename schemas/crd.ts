import { existsSync, readdirSync } from 'node:fs';
import { buildCrd, type CrdOutline, type CustomResourceDefinition } from '../src/contract/crd.js';
import { toCrdSchema } from '../src/contract/crd-schema.js';
import { MAX_INT32 } from '../src/json/limits.js';
import { type Fields, fieldsOf } from '../src/json/read.js';
import { age, type Presentation, type Presentations } from '../src/kinds/presentation.js';
import { KINDS, type Kind } from '../src/kinds/table.js';
import type { Version } from '../src/kube/versions.js';
import { hasField } from '../src/parse/schema-fields.js';
import { schemaOf } from '../src/parse/schemas.js';
import { withDescriptions } from './descriptions.js';
import { mapSchema } from './map-schema.js';

/** Each kind's folder has a presentation.ts, so that a new kind needs no line here. */
async function loadPresentations(): Promise<Presentations> {
  const kinds = new URL('../src/kinds/', import.meta.url);
  const files = readdirSync(kinds)
    .map((name) => new URL(`${name}/presentation.ts`, kinds))
    .filter((file) => existsSync(file));
  const modules = await Promise.all(files.map((file) => import(file.href)));
  return Object.assign({}, ...modules.map((module) => module.presentations));
}

const PRESENTATIONS: Presentations = await loadPresentations();

/** Clients that are generated from a CRD pick an integer's type by its format. */
function withNarrowFormat(schema: Fields): Fields {
  return schema.format === 'int64' && Number(schema.maximum) < MAX_INT32 ? { ...schema, format: 'int32' } : schema;
}

interface Scale {
  specReplicasPath: string;
  statusReplicasPath: string;
  labelSelectorPath?: string;
}

function scaleOf(kind: Kind, version: Version): Scale | undefined {
  if (!KINDS[kind].isScalable) return undefined;
  const paths = { specReplicasPath: '.spec.replicas', statusReplicasPath: '.status.replicas' };
  const hasSelector = hasField(schemaOf(kind, version), ['status', 'selector']);
  return hasSelector ? { ...paths, labelSelectorPath: '.status.selector' } : paths;
}

function versionOf(kind: Kind, version: Version, presentation: Presentation): CrdOutline['versions'][number] {
  const { columns, emptyStatusIn, replacedBy } = presentation;
  const schema = mapSchema(toCrdSchema(schemaOf(kind, version)), withNarrowFormat);
  const hasStatus = 'status' in fieldsOf(schema.properties) || emptyStatusIn === version;
  const { group } = KINDS[kind];
  return {
    name: version,
    contract: version,
    deprecated: version === 'v1beta1' || replacedBy ? true : undefined,
    deprecationWarning: replacedBy && `${group}/${version} ${kind} is deprecated; use ${group}/v1beta2 ${replacedBy}`,
    subresources: hasStatus ? { status: {}, scale: scaleOf(kind, version) } : undefined,
    additionalPrinterColumns: columns?.[version] ?? [age],
    schema: { openAPIV3Schema: withDescriptions(schema, kind, version) },
  };
}

export function crdOf(kind: Kind): CustomResourceDefinition {
  const presentation = PRESENTATIONS[kind];
  if (!presentation) throw new Error(`${kind} is in no src/kinds/*/presentation.ts`);
  const { group, versions } = KINDS[kind];
  return buildCrd({
    group,
    kind,
    shortNames: presentation.shortNames,
    versions: versions.map((version) => versionOf(kind, version, presentation)),
  });
}
