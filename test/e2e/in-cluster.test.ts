// The example's client as it runs in a Pod. The Pod's variables and files are the test's own, and name its API server.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { planUpdate } from 'cluster-api-ts/patch';
import { afterEach, expect, test, vi } from 'vitest';
import { CLOUD_OPTIONS } from '../../docs/examples/cloud/pretend-cloud.js';
import { Cache } from '../../docs/examples/kube/cache.js';
import { Client } from '../../docs/examples/kube/client.js';
import { CONFIG_OPTIONS, inClusterConfig, workloadConfig } from '../../docs/examples/kube/config.js';
import { AcmeCluster, AcmeMachine } from '../../docs/examples/provider/kind.js';
import { writeRelease } from '../support/example-release.js';
import { pathOf } from './client.js';
import { eventually, useCluster } from './cluster.js';
import { named } from './lifecycle/world.js';
import { HOST } from './processes.js';

const cluster = useCluster([]);
afterEach(() => vi.unstubAllEnvs());

test("the release installs, and its Deployment's account can watch its kinds and publish a template's capacity", async () => {
  const { api, folder, port } = cluster;
  const { components } = writeRelease(folder, '--image', 'registry.example/acme:v0.1.0');
  const isCrd = ({ kind }) => kind === 'CustomResourceDefinition';
  await cluster.install(components.filter(isCrd));
  for (const object of components.filter((one) => !isCrd(one))) await api.create(object);

  const { metadata, spec } = components.find(({ kind }) => kind === 'Deployment');
  const {
    serviceAccountName: name,
    containers: [{ args }],
  } = spec.template.spec;
  const { values } = parseArgs({ args, options: { ...CONFIG_OPTIONS, ...CLOUD_OPTIONS } });
  expect(values).toEqual({ 'in-cluster': true, cloud: '/tmp/acme-cloud.json' });

  const account = { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name, namespace: metadata.namespace } };
  const { status } = await api.must('POST', `${pathOf(account)}/token`, { spec: {} });
  const mount = join(folder, 'var/run/secrets/kubernetes.io/serviceaccount');
  mkdirSync(mount, { recursive: true });
  writeFileSync(join(mount, 'token'), status.token);
  copyFileSync(join(folder, 'tls.crt'), join(mount, 'ca.crt'));
  vi.stubEnv('KUBERNETES_SERVICE_HOST', HOST);
  vi.stubEnv('KUBERNETES_SERVICE_PORT', String(port));

  const cache = new Cache(new Client(inClusterConfig(folder)), () => {});
  await eventually(async () => expect(await cache.list(AcmeCluster)).toEqual([]));
  await api.create({ ...named(AcmeCluster, 'demo'), spec: {} });
  await eventually(async () => expect(await cache.list(AcmeCluster)).toHaveLength(1));
  await cache.stop();

  const given = {
    ...named({ ...AcmeMachine, kind: 'AcmeMachineTemplate' }, 'small'),
    spec: { template: { spec: { image: 'a' } } },
  };
  const [template, node] = [await api.create(given), { capacity: { cpu: '2' }, nodeInfo: { architecture: 'arm64' } }];
  for (const write of planUpdate(template, { ...template, status: node })) await cache.client.send(write);
  expect((await api.get(template)).status).toEqual(node);
  await expect(cache.client.request('GET', '/api/v1/secrets')).rejects.toMatchObject({ code: 403 });
});

test('outside a Pod, the client says so', () => {
  vi.stubEnv('KUBERNETES_SERVICE_HOST', undefined);
  expect(() => inClusterConfig(cluster.folder)).toThrow('This is no Pod');
});

test("a workload cluster's kubeconfig can run no command and read no file", () => {
  const user = { exec: { command: 'true' }, 'client-key': 'some.key', token: 'inline' };
  const config = workloadConfig(
    JSON.stringify({
      clusters: [{ name: 'a', cluster: { server: 'https://127.0.0.1', 'insecure-skip-tls-verify': true } }],
      users: [{ name: 'a', user }],
      contexts: [{ name: 'a', context: { cluster: 'a', user: 'a' } }],
      'current-context': 'a',
    }),
  );
  expect(config.getCurrentUser()).toEqual({ name: 'workload', token: 'inline' });
  expect(config.getCurrentCluster().skipTLSVerify).toBe(false);
});
