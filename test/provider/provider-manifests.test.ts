import { defineInfraCluster, defineInfraMachine, defineInfraMachinePool } from 'cluster-api-ts/contract';
import { providerManifests } from 'cluster-api-ts/provider';
import { expect, test } from 'vitest';
import { thrownBy } from '../support/assert.js';

const common = { group: 'acme.example', version: 'v1', spec: {} };
const kinds = [
  defineInfraCluster({ ...common, kind: 'AcmeCluster' }),
  defineInfraMachinePool({ ...common, kind: 'AcmeMachinePool' }),
  defineInfraMachine({ ...common, kind: 'AcmeMachine' }),
];
const { components } = providerManifests({ name: 'acme', kinds });
const ofKind = (wanted) => components.filter(({ kind }) => kind === wanted);
const [aggregated, own] = ofKind('ClusterRole');
const verbsOf = ({ rules }, resource) => rules.find(({ resources }) => resources.includes(resource))?.verbs;

test('labels each CRD for clusterctl, and leaves the kinds as they were', () => {
  const labels = ofKind('CustomResourceDefinition').map(({ metadata }) => metadata.labels);
  expect(labels).toEqual(
    Array(6).fill({
      'cluster.x-k8s.io/v1beta2': 'v1',
      'cluster.x-k8s.io/provider': 'infrastructure-acme',
      'clusterctl.cluster.x-k8s.io': '',
    }),
  );
  expect(kinds[0].crd.metadata.labels).toEqual({ 'cluster.x-k8s.io/v1beta2': 'v1' });
});

test('lets Cluster API manage every kind and template', () => {
  expect(aggregated.metadata.labels['cluster.x-k8s.io/aggregate-to-manager']).toBe('true');
  for (const { spec } of ofKind('CustomResourceDefinition')) {
    expect(verbsOf(aggregated, spec.names.plural)).toEqual(expect.arrayContaining(['watch', 'create', 'delete']));
  }
});

test('lets the provider create and delete its InfraMachines, but not its pools', () => {
  expect(verbsOf(own, 'acmemachines')).toEqual(expect.arrayContaining(['create', 'delete']));
  expect(verbsOf(own, 'acmemachinepools')).toEqual(['get', 'list', 'watch', 'patch']);
  expect(verbsOf(own, 'secrets')).toEqual(['get']);
});

test('binds the role, with any extra rules, to a ServiceAccount in the namespace', () => {
  const extra = { apiGroups: [''], resources: ['events'], verbs: ['create'] };
  const all = providerManifests({ name: 'acme', kinds, namespace: 'ops', extraRules: [extra] }).components;
  const [role, account, binding] = all.slice(-3);
  expect(all[0]).toMatchObject({ kind: 'Namespace', metadata: { name: 'ops' } });
  expect(role.rules).toContainEqual(extra);
  expect(account.metadata).toMatchObject({ name: 'acme-provider', namespace: 'ops' });
  expect(binding).toMatchObject({
    roleRef: { name: role.metadata.name },
    subjects: [{ kind: 'ServiceAccount', name: 'acme-provider', namespace: 'ops' }],
  });
});

test("names each release series once in clusterctl's metadata", () => {
  const options = { name: 'acme', kinds, version: 'v1.2.3-rc.1', earlierVersions: ['1.2.0', 'v0.9'] };
  expect(providerManifests(options).metadata).toEqual({
    apiVersion: 'clusterctl.cluster.x-k8s.io/v1alpha3',
    kind: 'Metadata',
    releaseSeries: [
      { major: 1, minor: 2, contract: 'v1beta2' },
      { major: 0, minor: 9, contract: 'v1beta2' },
    ],
  });
});

test.each([
  ['name', { name: 'Acme Cloud' }],
  ['namespace', { namespace: 'a.b' }],
  ['version', { version: 'latest' }],
  ['earlierVersions[0]', { earlierVersions: [1] }],
  ['kinds', { kinds: [] }],
  ['kinds[0]', { kinds: [kinds[0].crd] }],
  ['kinds[1]', { kinds: [kinds[0], kinds[0]] }],
  ['extraRules', { extraRules: {} }],
])('a mistake at %s is named', (path, changes) => {
  expect(thrownBy(() => providerManifests({ name: 'acme', kinds, ...changes })).path).toBe(path);
});
