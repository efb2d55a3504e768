import { checkInfraMachinePoolCrd, defineInfraMachinePool } from 'cluster-api-ts/contract';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { schemaOf } from '../support/arbitraries.js';
import { thrownBy } from '../support/assert.js';
import { INFRA, infraPool } from '../support/objects.js';

const define = (changes) =>
  defineInfraMachinePool({
    group: INFRA,
    kind: 'AcmeMachinePool',
    version: 'v1alpha1',
    spec: { size: z.enum(['small', 'large']), disks: z.int32().min(1).default(1) },
    ...changes,
  });

test('gives CRDs that lack only their webhook, for each contract', () => {
  const { crd, templateCrd } = define({ olderVersions: [{ version: 'v0', contract: 'v1beta1', spec: {} }] });
  expect([crd, templateCrd].flatMap(checkInfraMachinePoolCrd)).toMatchObject(Array(2).fill({ rule: 'conversion' }));
  expect(crd.metadata).toEqual({
    name: `acmemachinepools.${INFRA}`,
    labels: { 'cluster.x-k8s.io/v1beta1': 'v0', 'cluster.x-k8s.io/v1beta2': 'v1alpha1' },
  });
  expect(crd.spec.versions.map(({ storage }) => storage)).toEqual([false, true]);
  expect(schemaOf(crd, 'v1alpha1').properties.spec).toMatchObject({
    required: ['size'],
    properties: { disks: { type: 'integer', format: 'int32', minimum: 1, default: 1 } },
  });
});

test("parses the provider's fields and the contract's", () => {
  const { parse } = define();
  expect(parse(infraPool(['a'], { spec: { size: 'small' } })).value.spec).toEqual({
    size: 'small',
    disks: 1,
    providerIDList: ['acme://a'],
  });
  const { issues } = parse(infraPool([], { spec: { size: 'huge' }, status: { replicas: -1 } }));
  expect(issues.map(({ path }) => path)).toEqual(['spec.size', 'status.replicas']);
});

test('parse keeps unknown fields at any depth', () => {
  const { parse } = define({ spec: { disks: z.array(z.object({ size: z.int().default(8) })) } });
  expect(parse(infraPool([], { spec: { disks: [{ key: 'k' }] } })).value.spec.disks).toEqual([{ key: 'k', size: 8 }]);
});

test('an issue names what a string lacks', () => {
  const { parse } = define({ spec: { image: z.string().startsWith('ami-') } });
  expect(parse(infraPool([], { spec: { image: 'x' } })).issues[0].message).toContain('"ami-"');
});

test('keeps the refinements of a z.object', () => {
  const spec = z.object({ min: z.int(), max: z.int() }).refine(({ min, max }) => min <= max, 'min is above max');
  expect(define({ spec }).parse(infraPool([], { spec: { min: 2, max: 1 } })).issues).toMatchObject([
    { path: 'spec', message: 'min is above max' },
  ]);
});

test.each([
  ['group', { group: 'acme' }],
  ['kind', { kind: 'acme pool' }],
  ['spec', { spec: { size: 'string' } }],
  ['spec.providerIDList', { spec: { providerIDList: z.array(z.string()) } }],
  ['spec.when', { spec: { when: z.date() } }],
  ['spec.either', { spec: { either: z.union([z.boolean(), z.object({ a: z.string() })]) } }],
  ['spec.ttl', { spec: { ttl: z.int().nullable() } }],
  ['spec.pair', { spec: { pair: z.tuple([z.int(), z.int()]) } }],
  ['spec.size', { spec: { size: z.string().transform(Number) } }],
  ['olderVersions', { olderVersions: [{ version: 'v1beta1', spec: {} }] }],
  ['olderVersions', { olderVersions: [{ version: 'v1alpha1', spec: {} }] }],
])('a mistake at %s is named', (path, changes) => {
  expect(thrownBy(() => define(changes)).path).toBe(path);
});
