import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { parse, v1beta1, v1beta2 } from 'cluster-api-ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KINDS as TABLE } from '../../src/kinds/table.js';
import { accepts } from '../../src/parse/accepts.js';
import { schemaOf } from '../../src/parse/schemas.js';
import { crdOf, KIND_VERSIONS, placesIn, replacedAt, validObjects } from '../support/arbitraries.js';
import { issuesOf, stored } from '../support/assert.js';
import { runsOf, sweep } from '../support/depth.js';
import { EDGE_CASES, objectOf } from './edge-cases.js';

const EXPORTS = { v1beta1, v1beta2 };
const WRONG = [undefined, '', 'two words!', 'x'.repeat(300), 0, -1, 1.5, 2 ** 31, true, [], [{}], [null], {}];
const faultsOf = (value) => issuesOf(value).map(({ path, code }) => `${path} ${code}`);

test('each kind of the table has a CRD, and exported schemas in just its own versions', () => {
  const expected = Object.entries(TABLE).flatMap(([kind, { versions }]) => versions.map((one) => `${kind} ${one}`));
  const exported = Object.entries(EXPORTS).flatMap(([version, names]) =>
    Object.keys(TABLE)
      .filter((kind) => names[`${kind}Schema`] && names[`${kind}ListSchema`])
      .map((kind) => `${kind} ${version}`),
  );
  expect(exported.toSorted()).toEqual(expected.toSorted());
  expect(KIND_VERSIONS.map((pair) => pair.join(' ')).toSorted()).toEqual(expected.toSorted());
});

test.each(KIND_VERSIONS)(
  "the exported schemas of %s %s take the table's group, and keep every field",
  (kind, version) => {
    const [object] = fc.sample(validObjects(kind, version), 1);
    const extended = { ...object, apiVersion: `${TABLE[kind].group}/${version}`, unknown: 1 };
    const list = { apiVersion: object.apiVersion, kind: `${kind}List`, items: [extended] };
    expect(EXPORTS[version][`${kind}Schema`].parse(extended)).toEqual(extended);
    expect(EXPORTS[version][`${kind}ListSchema`].parse(list)).toEqual(list);
    expect(parse(list).value).toBe(list);
  },
);

test.each(KIND_VERSIONS)("the quick check of a damaged %s %s gives zod's verdict", (kind, version) => {
  const schema = schemaOf(kind, version);
  const damaged = validObjects(kind, version).chain((object) =>
    fc
      .tuple(fc.constantFrom(...placesIn(object).slice(1)), fc.constantFrom(...WRONG))
      .map((change) => stored(replacedAt(object, ...change))),
  );
  const agrees = (object) => accepts(schema, object) === schema.safeParse(object).success;
  fc.assert(fc.property(damaged, agrees), { numRuns: runsOf(30) });
});

test.each(EDGE_CASES)('%s', (_, object, faults) => {
  expect(faultsOf(object)).toEqual(faults);
});

test('a null inside a free-form value is data, also in a list; elsewhere it is dropped', () => {
  const variables = [{ name: 'a', value: { off: null, items: [{ gone: null }] } }];
  const topology = { classRef: { name: 'a' }, version: 'v1.34.0', variables };
  const clean = objectOf('Cluster', 'v1beta2', { topology });
  const given = objectOf('Cluster', 'v1beta2', { paused: null, topology: { ...topology, workers: null } });
  expect(parse(given).value).toStrictEqual(clean);
  expect(parse({ ...given, kind: 'ClusterList', items: [given] }).value.items).toStrictEqual([clean]);
});

test('parse fills in no default, so that what is sent back is what was read', () => {
  const object = objectOf('KubeadmControlPlaneTemplate', 'v1beta1', { template: { spec: { kubeadmConfigSpec: {} } } });
  expect(parse(object).value).toBe(object);
});

test('a kind is refused in a version that does not have it', () => {
  expect(faultsOf(objectOf('DevMachinePool', 'v1beta1', {}))).toEqual(['apiVersion NotSupported']);
});

test.each([
  ['Cluster', 'v1beta1', true],
  ['Cluster', 'v1beta2', undefined],
  ['DockerMachine', 'v1beta2', true],
  ['DevMachine', 'v1beta2', undefined],
])('the CRD of %s marks %s as deprecated: %s', (kind, version, deprecated) => {
  expect(crdOf(kind).spec.versions.find(({ name }) => name === version).deprecated).toBe(deprecated);
});

describe('the strict JSON Schemas', () => {
  const ajv = addFormats(new Ajv({ strictTypes: true, code: { optimize: false } }));

  /** At the path of kubeconform's `{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json`. */
  function validatorOf(kind, version) {
    const file = `schemas/json/strict/${TABLE[kind].group}/${kind.toLowerCase()}_${version}.json`;
    return ajv.compile(JSON.parse(readFileSync(file, 'utf8')));
  }

  test.each(sweep(KIND_VERSIONS))('of %s %s refuse an unknown field just where parse does', (kind, version) => {
    const isValid = validatorOf(kind, version);
    for (const object of fc.sample(validObjects(kind, version), 3)) {
      expect(isValid(object)).toBe(true);
      for (const place of fc.sample(fc.constantFrom(...placesIn(object)), 15)) {
        const parent = place.reduce((value, key) => value[key], object);
        if (parent?.constructor !== Object) continue;
        const extended = replacedAt(object, place, { ...parent, extra: 'x' });
        expect([place, isValid(extended)]).toEqual([place, parse(extended, { strict: true }).ok]);
      }
    }
  });

  test('take the nulls and metadata of a dump, but no null where a field is needed', () => {
    const isValid = validatorOf('MachineDrainRule', 'v1beta2');
    const metadata = { name: 'a', creationTimestamp: null, selfLink: '/a', managedFields: [{ manager: 'kubectl' }] };
    const rule = (spec) => ({ ...objectOf('MachineDrainRule', 'v1beta2', spec), metadata });
    expect(isValid(rule({ drain: { behavior: 'Skip', order: null }, pods: null }))).toBe(true);
    expect(isValid(rule({ drain: null }))).toBe(false);
  });
});
