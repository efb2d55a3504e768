// Valid objects of every kind, generated from the CRDs, so that a new field is covered as soon as it has a schema.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse as parseYaml } from 'yaml';
import { canonicalJson } from '../../src/json/canonical-json.js';
import { stored } from './assert.js';

export function readCrds(folder) {
  return readdirSync(folder).map((name) => parseYaml(readFileSync(`${folder}/${name}`, 'utf8')));
}

export const CRDS = readCrds('schemas/crds');
export const KINDS = CRDS.map((crd) => crd.spec.names.kind);
export const KIND_VERSIONS = CRDS.flatMap(({ spec }) => spec.versions.map(({ name }) => [spec.names.kind, name]));

export const crdOf = (kind) => CRDS.find((crd) => crd.spec.names.kind === kind);
export const schemaOf = (crd, version) => crd.spec.versions.find(({ name }) => name === version).schema.openAPIV3Schema;

const name = fc.constantFrom('a', 'web', 'pool-1', 'b.example');
const TEXTS = ['a', 'two words', 'Zürich 🌍', '* one\n* two', '"quoted" \\', 'false', '0'];
const PATTERNED = ['Ready', 'Warm', 'a', 'example.com/Ready', '[1-3]'];
const DURATION = /Timeout$|Period$|^(timeout|timeoutForControlPlane|ttl|startupDuration)$/;
const REFERENCE = /^((config|infrastructure|controlPlane|node)Ref|ref|remediationTemplate)$/;

/** A schema may take any string for these, but a cluster could not use it. */
const BY_NAME = [
  [DURATION, fc.constantFrom('0s', '10s', '1m30s', '2h0m0s')],
  [/^apiVersion$/, fc.constantFrom('infrastructure.cluster.x-k8s.io/v1beta2', 'bootstrap.cluster.x-k8s.io/v1beta2')],
  [/^apiGroup$/, fc.constantFrom('infrastructure.cluster.x-k8s.io', 'bootstrap.cluster.x-k8s.io')],
  [/^kind$/, fc.constantFrom('AcmeMachinePool', 'KubeadmConfig')],
  [/^(name|class)$/, name],
  [/^(namespace|classNamespace)$/, fc.constantFrom('a', 'web', 'default')],
  [/^severity$/, fc.constantFrom('Error', 'Warning', 'Info')],
  [/^status$/, fc.constantFrom('True', 'False', 'Unknown')],
  [/^token$/, fc.constant('abcdef.0123456789abcdef')],
  [/^partitionType$/, fc.constantFrom('Linux', 'LVM', '0fc63daf-8483-4772-8e79-3d69d8477de4')],
];

/** Free-form values, with the zeros, nulls and field names that a careless conversion would touch. */
const anyJson = fc.constantFrom(...['text', '', 0, 1.5, false, [], {}], [null, {}, ''], {
  gone: null,
  off: false,
  none: [],
  nested: { empty: {}, nodeDrainTimeout: '1m' },
});

/** The same for the fields of a variable's schema that hold further schemas, by their shape. */
const nestedSchema = fc.constantFrom(
  { type: 'string' },
  { type: 'integer', minimum: 0, exclusiveMinimum: false, default: 0 },
  { type: 'array', uniqueItems: true, items: { type: 'object', 'x-kubernetes-preserve-unknown-fields': false } },
);

function freeFormOf(key) {
  if (/^(items|not|additionalProperties)$/.test(key)) return nestedSchema;
  if (/^(all|any|one)Of$/.test(key)) return fc.array(nestedSchema, { minLength: 1, maxLength: 2 });
  return key === 'properties' ? mapOf(nestedSchema) : anyJson;
}

function stringOf(schema, key) {
  if (schema.format === 'date-time') return fc.constantFrom('2026-07-01T11:00:00Z', '2024-02-29T23:59:59Z');
  if (schema.format === 'byte') return fc.constantFrom('Y2E=', 'Y2VydA==');
  const named = BY_NAME.find(([pattern]) => pattern.test(key));
  if (named) return named[1];
  if (!schema.pattern) return fc.constantFrom(...TEXTS, ...(schema.minLength ? [] : ['', '']));
  // The one CEL rule on such a string refuses Ready.
  const allowed = schema['x-kubernetes-validations'] ? PATTERNED.slice(1) : PATTERNED;
  return fc.constantFrom(...allowed.filter((one) => new RegExp(schema.pattern).test(one)));
}

function integerOf({ minimum = 0, maximum = 2 ** 31 - 1 }) {
  return fc.constantFrom(minimum, Math.max(minimum, 1), 90, maximum);
}

const mapOf = (values) => fc.dictionary(name, values, { maxKeys: 2, noNullPrototype: true });

function objectOf(schema, key, depth) {
  if (schema.additionalProperties) return mapOf(arbitraryOf(schema.additionalProperties, '', depth + 1));
  const required = [...(schema.required ?? []), ...(REFERENCE.test(key) ? ['apiVersion', 'kind', 'name'] : [])];
  // One field in `freq` is left out. Deep ones go more often, or a control plane would have thousands of values.
  const freq = depth < 2 ? 5 : 2;
  const fields = Object.entries(schema.properties ?? {}).map(([child, one]) => {
    const value = arbitraryOf(one, child, depth + 1);
    return [child, required.includes(child) ? value : fc.option(value, { freq, nil: undefined })];
  });
  const countOf = (...values) => values.filter((value) => value !== undefined).length;
  // The one CEL rule on an object is that of a disk's partitions.
  const keepsRule = (value) => !schema['x-kubernetes-validations'] || countOf(value.layout, value.diskLayout) === 1;
  return fc
    .record(Object.fromEntries(fields))
    .filter((value) => countOf(...Object.values(value)) >= (schema.minProperties ?? 0) && keepsRule(value));
}

function listOf(schema, depth) {
  const keys = schema['x-kubernetes-list-map-keys'];
  // The CEL rule on a list of flags is stricter than its keys: the names alone must differ.
  const identity = keys && schema['x-kubernetes-validations'] ? ['name'] : keys;
  const selector = (item) => (identity ? identity.map((one) => item[one]).join('\n') : canonicalJson(item));
  const length = { minLength: schema.minItems ?? 0, maxLength: depth < 3 ? 3 : 2 };
  return fc.uniqueArray(arbitraryOf(schema.items, '', depth + 1), { ...length, selector });
}

function arbitraryOf(schema, key, depth) {
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema['x-kubernetes-int-or-string']) return fc.constantFrom(0, 2, schema.pattern ? '4Gi' : '25%');
  if (schema.type === 'string') return stringOf(schema, key);
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.type === 'integer') return integerOf(schema);
  if (schema.type === 'object') return objectOf(schema, key, depth);
  return schema.type === 'array' ? listOf(schema, depth) : freeFormOf(key);
}

/** Valid objects of one kind and version, frozen. */
export function validObjects(kind, version) {
  const crd = crdOf(kind);
  const { apiVersion: _, kind: __, metadata: ___, ...properties } = schemaOf(crd, version).properties;
  const annotations = fc.constantFrom(undefined, { note: 'kept' });
  const body = objectOf({ properties, required: ['spec'] }, '', 0);
  return fc.tuple(body, annotations).map(([rest, annotations]) => {
    const metadata = { name: 'x', namespace: 'default', annotations };
    return stored({ apiVersion: `${crd.spec.group}/${version}`, kind, metadata, ...rest });
  });
}

export const anyValidObject = fc.oneof(...KIND_VERSIONS.map(([kind, version]) => validObjects(kind, version)));

/** The path of every value inside `value`, its own included. */
export function placesIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  const keyOf = (key) => (Array.isArray(value) ? Number(key) : key);
  return [path, ...Object.entries(value).flatMap(([key, child]) => placesIn(child, [...path, keyOf(key)]))];
}

export function replacedAt(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  const child = replacedAt(value[key], rest, replacement);
  return Object.freeze(Array.isArray(value) ? value.with(key, child) : { ...value, [key]: child });
}

export const shuffled = (items) => fc.shuffledSubarray([...items], { minLength: items.length });
