import { beforeAll, describe, expect, test } from 'vitest';
import { CRDS } from '../support/arbitraries.js';
import { CLUSTER, docker, down, INFRA, inTemplate, machine, oldPool, pool } from '../support/objects.js';
import { collectionOf, inVersion, MERGE_PATCH, pathOf } from './client.js';
import { eventually, useCluster } from './cluster.js';

const cluster = useCluster(CRDS);

function configuration(kind, path) {
  const rules = [
    {
      apiGroups: [CLUSTER, INFRA],
      apiVersions: ['*'],
      operations: ['*'],
      resources: ['machinepools', 'machines', 'dockermachines', 'dockermachinetemplates'],
    },
  ];
  const webhook = {
    name: 'pools.example.com',
    clientConfig: cluster.clientConfig(path),
    rules,
    sideEffects: 'None',
    admissionReviewVersions: ['v1'],
  };
  return { apiVersion: 'admissionregistration.k8s.io/v1', kind, metadata: { name: 'pools' }, webhooks: [webhook] };
}

const dryRun = (object) => cluster.api.send('POST', `${collectionOf(object)}?dryRun=All`, object);
const edit = (object, changes) => cluster.api.send('PATCH', pathOf(object), changes, MERGE_PATCH);

function expectRefused({ code, body }, field) {
  expect([code, body.details?.causes?.map((cause) => cause.field)]).toEqual([422, [field]]);
  expect(body.message).toContain(field);
}

beforeAll(async () => {
  await cluster.api.create(configuration('MutatingWebhookConfiguration', '/mutate'));
  await cluster.api.create(configuration('ValidatingWebhookConfiguration', '/validate'));
  await eventually(async () => {
    expect((await dryRun(pool())).body.metadata.labels).toBeDefined();
    expect((await dryRun(pool(inTemplate({ version: 'v1' })))).code).toBe(422);
  });
});

describe.each([
  ['v1beta1', oldPool, { nodeDeletionTimeout: '10s' }],
  ['v1beta2', pool, { deletion: { nodeDeletionTimeoutSeconds: 10 } }],
])('in %s', (name, make, timeout) => {
  test('a pool gets its defaults, and can be scaled and deleted, but not moved to another cluster', async () => {
    const sent = make({ metadata: { name }, spec: { replicas: undefined, template: { spec: { version: '1.34.1' } } } });
    expect(await cluster.api.create(sent)).toMatchObject({
      metadata: { labels: { 'cluster.x-k8s.io/cluster-name': 'demo' } },
      spec: { replicas: 1, template: { spec: { version: 'v1.34.1', ...timeout } } },
    });
    expect((await edit(sent, { spec: { replicas: 3 } })).code).toBe(200);
    expectRefused(
      await edit(sent, { spec: { clusterName: 'b', template: { spec: { clusterName: 'b' } } } }),
      'spec.clusterName',
    );
    expect((await cluster.api.send('DELETE', pathOf(sent))).code).toBe(200);
  });

  test.each([
    ['version', { version: 'v1.34' }],
    ['bootstrap', { bootstrap: { dataSecretName: undefined } }],
  ])('a bad %s is refused by name', async (field, changes) => {
    expectRefused(await dryRun(make(inTemplate(changes))), `spec.template.spec.${field}`);
  });

  const machineWith = (changes) => (name === 'v1beta1' ? down : (same) => same)(machine(name, changes));

  test('a Machine gets its defaults, and cannot be moved to another cluster', async () => {
    const sent = machineWith({ spec: { version: '1.34.1' } });
    expect(await cluster.api.create(sent)).toMatchObject({
      metadata: { labels: { 'cluster.x-k8s.io/cluster-name': 'demo' } },
      spec: { version: 'v1.34.1', ...timeout },
    });
    expectRefused(await edit(sent, { spec: { clusterName: 'b' } }), 'spec.clusterName');
    expect((await cluster.api.send('DELETE', pathOf(sent))).code).toBe(200);
  });

  test.each([
    ['version', { version: 'v1.34' }],
    ['taints[0].key', { taints: [{ key: 'node.kubernetes.io/a', effect: 'NoSchedule', propagation: 'Always' }] }],
    ['bootstrap', { bootstrap: { dataSecretName: undefined } }],
  ])("a Machine's bad %s is refused by name", async (field, spec) => {
    expectRefused(await dryRun(machineWith({ spec })), `spec.${field}`);
  });

  test("a DockerMachine's image is immutable", async () => {
    const sent = docker('DockerMachine', { metadata: { name, namespace: 'default' }, spec: { customImage: 'a' } });
    const created = await cluster.api.create(inVersion(sent, name));
    expectRefused(await edit(created, { spec: { customImage: 'b' } }), 'spec.customImage');
    expect((await edit(created, { spec: { providerID: 'docker:////a' } })).code).toBe(200);
  });

  test("a DockerMachineTemplate's bad label is refused", async () => {
    const template = { metadata: { labels: { 'a b': 'c' } }, spec: { customImage: 'a' } };
    const sent = docker('DockerMachineTemplate', { metadata: { namespace: 'default' }, spec: { template } });
    expectRefused(await dryRun(inVersion(sent, name)), 'spec.template.metadata.labels');
  });

  test('a DockerMachineTemplate is immutable', async () => {
    const template = docker('DockerMachineTemplate', {
      metadata: { name, namespace: 'default' },
      ...inTemplate({ customImage: 'a' }),
    });
    const created = await cluster.api.create(inVersion(template, name));
    expectRefused(await edit(created, inTemplate({ customImage: 'b' })), 'spec.template.spec');
    expect((await edit(created, { metadata: { labels: { a: 'b' } } })).code).toBe(200);
  });
});

test.each([
  [404, 'POST', '/other', {}],
  [405, 'GET', '/convert', undefined],
  [400, 'POST', '/convert', '{'],
  [413, 'POST', '/convert', ' '.repeat(8 * 2 ** 20 + 1)],
])('the webhook server answers %i to a request that is no review', async (code, ...request) => {
  expect((await cluster.webhook.send(...request)).code).toBe(code);
});
