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
  expect(aggregated.metadata.labels['kubeadm.controlplane.cluster.x-k8s.io/aggregate-to-manager']).toBe('true');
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
  const options = {
    name: 'acme',
    kinds,
    version: 'v1.2.3-rc.1',
    earlierVersions: ['1.2.0', { version: 'v0.9', contract: 'v1beta1' }],
  };
  expect(providerManifests(options).metadata).toEqual({
    apiVersion: 'clusterctl.cluster.x-k8s.io/v1alpha3',
    kind: 'Metadata',
    releaseSeries: [
      { major: 1, minor: 2, contract: 'v1beta2' },
      { major: 0, minor: 9, contract: 'v1beta1' },
    ],
  });
});

const image = 'registry.example/acme:v1';

test('runs one copy of an image, as the ServiceAccount', () => {
  expect(ofKind('Deployment')).toEqual([]);
  const { kind, metadata, spec } = providerManifests({ name: 'acme', kinds, image, args: ['--fast'] }).components.at(
    -1,
  );
  expect([kind, metadata.namespace, spec.replicas, spec.strategy.type]).toEqual([
    'Deployment',
    'acme-system',
    1,
    'Recreate',
  ]);
  expect(spec.template).toMatchObject({
    metadata: { labels: spec.selector.matchLabels },
    spec: { serviceAccountName: 'acme-provider', containers: [{ name: 'manager', image, args: ['--fast'] }] },
  });
});

test('connects the API server to the webhooks that are named, and to no others', () => {
  const olderVersions = [{ version: 'v1alpha1', spec: {} }];
  const pool = defineInfraMachinePool({ ...common, kind: 'AcmeMachinePool', olderVersions });
  const webhooks = { port: 8443, conversion: '/convert', validating: '/validate' };
  const all = providerManifests({ name: 'acme', kinds: [kinds[0], pool], image, webhooks }).components;
  const [deployment, service, issuer, certificate, validating] = all.slice(-5);
  const address = { name: service.metadata.name, namespace: 'acme-system' };
  const { metadata, spec: pod } = deployment.spec.template;

  expect(service.spec).toEqual({ selector: metadata.labels, ports: [{ port: 443, targetPort: 8443 }] });
  expect(certificate.spec.dnsNames).toContain(`${address.name}.acme-system.svc`);
  expect(certificate.spec.issuerRef.name).toBe(issuer.metadata.name);
  expect(pod.volumes.at(-1).secret.secretName).toBe(certificate.spec.secretName);
  expect(validating.webhooks[0].clientConfig.service).toEqual({ ...address, path: '/validate' });
  expect(validating.webhooks[0].rules.map(({ apiVersions }) => apiVersions)).toEqual(Array(4).fill(['v1']));

  const converted = all.filter(({ spec }) => spec?.conversion);
  expect(converted.map(({ spec }) => spec.names.kind)).toEqual(['AcmeMachinePool', 'AcmeMachinePoolTemplate']);
  for (const { metadata } of [...converted, validating]) {
    expect(metadata.annotations).toEqual({
      'cert-manager.io/inject-ca-from': `acme-system/${certificate.metadata.name}`,
    });
  }
});

test.each([
  ['image', { image: 'two words' }],
  ['image', { webhooks: { conversion: '/convert' } }],
  ['args[0]', { image, args: [1] }],
  ['webhooks', { image, webhooks: {} }],
  ['webhooks.port', { image, webhooks: { port: 0, mutating: '/default' } }],
  ['webhooks.mutating', { image, webhooks: { mutating: 'default' } }],
  ['earlierVersions[0].contract', { earlierVersions: [{ version: 'v0.0.1', contract: 'v1' }] }],
  ['earlierVersions[0]', { version: 'v1.2.1', earlierVersions: [{ version: 'v1.2.0', contract: 'v1beta1' }] }],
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
