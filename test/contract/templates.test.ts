import { defineInfraCluster, defineInfraMachine, defineInfraMachinePool } from 'cluster-api-ts/contract';
import { expect, expectTypeOf, test } from 'vitest';
import * as z from 'zod';

const common = { group: 'acme.example', kind: 'Acme', version: 'v1', spec: {} } as const;
const rootOf = (crd) => crd.spec.versions[0].schema.openAPIV3Schema.properties;
const withRules = (schema, ...rules) => schema.meta({ 'x-kubernetes-validations': rules.map((rule) => ({ rule })) });
const rulesIn = (crd) => Array.from(JSON.stringify(crd).matchAll(/"rule":"(.*?)"/g), ([, rule]) => rule).sort();

test('a template has every rule of its kind but those about changes', () => {
  const fixed = withRules(z.string(), 'self == oldSelf');
  const lasting = ["self.image != 'oldSelf'", 'self.oldSelf > 0'];
  const fields = {
    image: fixed,
    disks: z.array(z.object({ type: fixed })),
    tags: z.record(z.string(), fixed),
    oldSelf: z.int(),
  };
  const spec = withRules(z.object(fields), ...lasting, '!has(oldSelf.image) || has(self.image)');
  const { crd, templateCrd } = defineInfraMachine({ ...common, spec });
  expect(rulesIn(crd)).toHaveLength(6);
  expect(rulesIn(templateCrd)).toEqual(lasting);
  expect(Object.keys(rootOf(templateCrd).spec.properties.template.properties.spec.properties.image)).toEqual(['type']);
});

test.each([
  [defineInfraMachine, ['capacity', 'nodeInfo'], { status: {} }],
  [defineInfraMachinePool, ['capacity', 'nodeInfo'], { status: {} }],
  [defineInfraCluster, [], undefined],
])('the template of %o has the status fields %j', (define, fields, subresources) => {
  const { templateCrd } = define(common);
  expect(Object.keys(rootOf(templateCrd).status?.properties ?? {})).toEqual(fields);
  expect(templateCrd.spec.versions[0].subresources).toEqual(subresources);
});

test('a pool can tell what its Nodes will be like', () => {
  const { apiVersion, kind, parse, crd } = defineInfraMachinePool(common);
  const status = {
    capacity: { cpu: '4', memory: '16Gi' },
    nodeInfo: { architecture: 'arm64', operatingSystem: 'linux' },
  };
  expect(parse({ apiVersion, kind, spec: {}, status }).value.status).toEqual(status);
  expect(parse({ apiVersion, kind, spec: {}, status: { nodeInfo: { architecture: 'x86' } } }).ok).toBe(false);
  expect(parse({ apiVersion, kind, spec: {}, status: { capacity: { cpu: 4 } } }).ok).toBe(false);
  expect(rootOf(crd).status.properties.capacity.additionalProperties).toEqual({ type: 'string' });
});

test('a pool that has a capacity field of its own keeps it', () => {
  const pool = defineInfraMachinePool({ ...common, status: { capacity: z.int() } });
  expect(rootOf(pool.crd).status.properties.capacity.type).toBe('integer');
  expectTypeOf<NonNullable<z.infer<typeof pool.schema>['status']>['capacity']>().toEqualTypeOf<number>();
});
