// Valid objects of every kind, generated from the CRDs, so that a new field is covered as soon as it has a schema.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse as parseYaml } from 'yaml';
import { stored } from './assert.js';

export function readCrds(folder) {
  return readdirSync(folder).map((name) => parseYaml(readFileSync(`${folder}/${name}`, 'utf8')));
}

export const CRDS = readCrds('schemas/crds');
export const KINDS = CRDS.map((crd) => crd.spec.names.kind);
export const KIND_VERSIONS = KINDS.flatMap((kind) => ['v1beta1', 'v1beta2'].map((version) => [kind, version]));

export const crdOf = (kind) => CRDS.find((crd) => crd.spec.names.kind === kind);
export const schemaOf = (crd, version) => crd.spec.versions.find(({ name }) => name === version).schema.openAPIV3Schema;

const name = fc.constantFrom('a', 'web', 'pool-1', 'b.example');
const text = fc.constantFrom('a', 'two words', 'Zürich 🌍', '* one\n* two', '"quoted" \\', 'false', '0');

/** v1beta1's schema takes any string for these, but a cluster could not use it. */
const BY_NAME = [
  [/Timeout$/, fc.constantFrom('0s', '10s', '1m30s', '2h0m0s')],
  [/^apiVersion$/, fc.constantFrom('infrastructure.cluster.x-k8s.io/v1beta2', 'bootstrap.cluster.x-k8s.io/v1beta2')],
  [/^apiGroup$/, fc.constantFrom('infrastructure.cluster.x-k8s.io', 'bootstrap.cluster.x-k8s.io')],
  [/^kind$/, fc.constantFrom('AcmeMachinePool', 'KubeadmConfig')],
  [/^(name|namespace)$/, name],
  [/^severity$/, fc.constantFrom('Error', 'Warning', 'Info')],
  [/^status$/, fc.constantFrom('True', 'False', 'Unknown')],
];

function stringOf(schema, key) {
  if (schema.format === 'date-time') return fc.constantFrom('2026-07-01T11:00:00Z', '2024-02-29T23:59:59Z');
  const named = BY_NAME.find(([pattern]) => pattern.test(key));
  if (named) return named[1];
  if (schema.pattern) {
    const pattern = new RegExp(schema.pattern);
    return fc.constantFrom(...['Ready', 'Warm', 'a', 'example.com/Ready'].filter((one) => pattern.test(one)));
  }
  return schema.minLength ? text : fc.oneof({ arbitrary: text, weight: 4 }, fc.constant(''));
}

function objectOf(schema, key) {
  if (schema.additionalProperties) {
    return fc.dictionary(name, arbitraryOf(schema.additionalProperties, ''), { maxKeys: 2, noNullPrototype: true });
  }
  const fields = Object.entries(schema.properties ?? {}).map(([child, one]) => [child, arbitraryOf(one, child)]);
  const isReference = /^(config|infrastructure|node)Ref$/.test(key);
  const needed = isReference ? ['apiVersion', 'kind', 'name'].filter((one) => schema.properties[one]) : [];
  const requiredKeys = [...new Set([...(schema.required ?? []), ...needed])];
  return fc
    .record(Object.fromEntries(fields), { requiredKeys, noNullPrototype: true })
    .filter((value) => Object.keys(value).length >= (schema.minProperties ?? 0));
}

function arbitraryOf(schema, key) {
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema['x-kubernetes-int-or-string']) return fc.constantFrom(2, '4Gi');
  if (schema.type === 'string') return stringOf(schema, key);
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.type === 'integer') return fc.constantFrom(schema.minimum ?? 0, 1, 90, 2 ** 31 - 1);
  if (schema.type === 'object') return objectOf(schema, key);
  const keys = schema['x-kubernetes-list-map-keys'];
  const selector = (item) => JSON.stringify(keys?.map((one) => item[one]) ?? item);
  return fc.uniqueArray(arbitraryOf(schema.items, ''), { minLength: schema.minItems ?? 0, maxLength: 3, selector });
}

/** Valid objects of one kind and version, frozen. */
export function validObjects(kind, version) {
  const crd = crdOf(kind);
  const { apiVersion: _, kind: __, metadata: ___, ...properties } = schemaOf(crd, version).properties;
  const annotations = fc.constantFrom(undefined, { note: 'kept' });
  const body = objectOf({ properties, required: ['spec'] }, '');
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
