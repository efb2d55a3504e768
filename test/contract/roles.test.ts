import { defineInfraCluster, defineInfraMachine } from 'cluster-api-ts/contract';
import { expect, expectTypeOf, test } from 'vitest';
import * as z from 'zod';
import { schemaOf } from '../support/arbitraries.js';
import { thrownBy } from '../support/assert.js';

const common = { group: 'acme.example', version: 'v1' } as const;
const machine = defineInfraMachine({ ...common, kind: 'AcmeMachine', spec: { disks: z.int32().default(1) } });
const cluster = defineInfraCluster({
  ...common,
  kind: 'AcmeCluster',
  spec: { region: z.string() },
  olderVersions: [
    { version: 'v1alpha1', contract: 'v1beta1', spec: {} },
    { version: 'v1beta1', deprecated: false, spec: {} },
  ],
});
const parse = ({ apiVersion, kind, parse }, fields) => parse({ apiVersion, kind, ...fields });
const pathsOf = ({ issues }) => issues.map(({ path }) => path);

test("a machine has the provider's fields and the contract's", () => {
  const status = { initialization: { provisioned: true }, addresses: [{ type: 'InternalIP', address: '10.0.0.1' }] };
  expect(parse(machine, { spec: { providerID: 'a://1' }, status }).value).toMatchObject({
    spec: { providerID: 'a://1', disks: 1 },
    status,
  });
  expect(pathsOf(parse(machine, { spec: { providerID: '' }, status: { failureDomain: 1 } }))).toEqual([
    'spec.providerID',
    'status.failureDomain',
  ]);
  expectTypeOf<z.infer<typeof machine.schema>['spec']['providerID']>().toEqualTypeOf<string | undefined>();
});

test('a cluster has an endpoint, and failure domains in the shape of each contract', () => {
  const spec = { region: 'eu', controlPlaneEndpoint: { host: 'a', port: 70_000 } };
  expect(pathsOf(parse(cluster, { spec, status: { failureDomains: [{ name: 'a' }, { name: 'a' }] } }))).toEqual([
    'spec.controlPlaneEndpoint.port',
    'status.failureDomains[1]',
  ]);
  const typeIn = (version) => schemaOf(cluster.crd, version).properties.status.properties.failureDomains.type;
  expect(['v1alpha1', 'v1'].map(typeIn)).toEqual(['object', 'array']);
});

test.each([machine, cluster])('the template of $kind holds its spec', ({ kind, crd, templateCrd }) => {
  expect(templateCrd.metadata.name).toBe(`${kind.toLowerCase()}templates.acme.example`);
  expect(templateCrd.metadata.labels).toEqual(crd.metadata.labels);
  expect(schemaOf(templateCrd, 'v1').properties.spec.properties.template.properties.spec).toEqual(
    schemaOf(crd, 'v1').properties.spec,
  );
});

test('older versions are deprecated, unless they say otherwise', () => {
  for (const { spec } of [cluster.crd, cluster.templateCrd]) {
    expect(spec.versions.map(({ deprecated }) => deprecated)).toEqual([true, undefined, undefined]);
  }
});

test("a field that is the contract's is refused", () => {
  const spec = { controlPlaneEndpoint: z.string() };
  expect(thrownBy(() => defineInfraCluster({ ...common, kind: 'A', spec })).path).toBe('spec.controlPlaneEndpoint');
});
