// Classes that others have published, each with Clusters made up for it, and the CRDs that they need.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { convert } from 'cluster-api-ts/conversion';
import { parseAllDocuments } from 'yaml';
import { ownKindOf } from '../../src/kinds/table.js';
import { CORE, openCrds } from '../topology/providers.js';
import { crdsIn } from './manager.js';

const SHARED = '../shared/real/manifests';
const SOURCE = process.env.CLUSTER_API_SOURCE ?? '';

const filesIn = (folder) =>
  existsSync(folder)
    ? readdirSync(folder, { recursive: true })
        .filter((name) => name.endsWith('.yaml'))
        .map((name) => join(folder, name))
    : [];

/** As clusterctl would fill them in. A shell's own variables stay. */
const filledIn = (text) =>
  text.replace(
    /(?<!\$)\$\{(\w+)(?::[-=]([^}]*))?\}/g,
    (_, name, fallback) => fallback ?? name.toLowerCase().replaceAll('_', '-'),
  );

function classIn(file) {
  const text = readFileSync(file, 'utf8');
  if (!/^kind: ClusterClass$/m.test(text)) return [];
  const objects = parseAllDocuments(filledIn(text), { version: '1.1' }).flatMap((document) => document.toJS() ?? []);
  const clusterClass = objects.find(({ kind }) => kind === 'ClusterClass');
  const templates = objects.filter(({ kind }) => kind.endsWith('Template'));
  // A class whose patches an extension makes cannot run here.
  const canRun = templates.length > 0 && !clusterClass.spec.patches?.some(({ external }) => external);
  return canRun
    ? [
        {
          title: `${basename(dirname(file))}/${basename(file)}`,
          isShared: file.startsWith(SHARED),
          clusterClass,
          templates,
        },
      ]
    : [];
}

export const PUBLIC_CLASSES = [
  SHARED,
  join(SOURCE, 'test/e2e/data/infrastructure-docker'),
  join(SOURCE, 'test/infrastructure/docker/templates'),
]
  .flatMap(filesIn)
  .flatMap(classIn);

export const dockerCrds = () => crdsIn(join(SOURCE, 'test/infrastructure/docker/config'));

export function providerCrds() {
  const templates = PUBLIC_CLASSES.flatMap((one) => one.templates).filter((one) => !ownKindOf(one));
  const versions = new Map(templates.map(({ kind, apiVersion }) => [kind.replace(/Template$/, ''), apiVersion]));
  return [...versions].flatMap(([kind, apiVersion]) => openCrds(apiVersion, kind));
}

function sampleOf(schema) {
  const given = schema.enum?.[0] ?? schema.example ?? (schema.default || undefined);
  if (schema.type === 'object')
    return Object.fromEntries(Object.entries(schema.properties ?? {}).map(([key, field]) => [key, sampleOf(field)]));
  if (schema.type === 'array') return given ?? [sampleOf(schema.items)];
  return { boolean: true, integer: given ?? 3, number: given ?? 3 }[schema.type] ?? given ?? 'sample';
}

/** With `isFull`, the Cluster gives every variable a value. Otherwise it gives only what it must. */
export function caseOf({ clusterClass, templates }, { namespace, isFull, replicas = 0 }) {
  const { workers = {}, variables = [] } = convert(clusterClass, 'v1beta2').spec;
  const groupsOf = (classes, prefix) =>
    classes?.map((one, index) => ({ class: one.class, name: `${prefix}-${index}`, replicas }));
  const values = variables
    .filter(({ required, schema }) => isFull || (required && schema.openAPIV3Schema.default === undefined))
    .map(({ name, schema }) => ({ name, value: sampleOf(schema.openAPIV3Schema) }));
  const topology = {
    classRef: { name: clusterClass.metadata.name },
    version: isFull ? 'v1.33.1' : 'v1.30.2',
    controlPlane: { replicas: 1 },
    workers: {
      machineDeployments: groupsOf(workers.machineDeployments, 'md'),
      machinePools: groupsOf(workers.machinePools, 'mp'),
    },
    variables: values.length ? values : undefined,
  };
  const cluster = {
    apiVersion: `${CORE}/v1beta2`,
    kind: 'Cluster',
    metadata: { name: 'shop', namespace },
    spec: { topology },
  };
  const objects = [...templates, clusterClass].map((one) => ({ ...one, metadata: { ...one.metadata, namespace } }));
  return JSON.parse(JSON.stringify({ cluster, objects }));
}
