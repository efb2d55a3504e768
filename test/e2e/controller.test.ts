import { setTimeout as sleep } from 'node:timers/promises';
import { checkInfraMachinePool, health, isTrue, legacy, managedBootstrap } from 'cluster-api-ts';
import { expect, test } from 'vitest';
import { AcmeMachinePool } from '../../docs/examples/provider/kind.js';
import { CRDS } from '../support/arbitraries.js';
import { expectValid } from '../support/assert.js';
import { CLUSTER, inTemplate, pool } from '../support/objects.js';
import { collectionOf, inVersion, MERGE_PATCH, pathOf } from './client.js';
import { eventually, useCluster } from './cluster.js';

/** Cluster is not one of our kinds, and the controller reads only spec.paused. */
const clusterCrd = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: `clusters.${CLUSTER}` },
  spec: {
    group: CLUSTER,
    names: { kind: 'Cluster', plural: 'clusters' },
    scope: 'Namespaced',
    versions: [
      {
        name: 'v1beta2',
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
      },
    ],
  },
};

const cluster = useCluster([...CRDS, clusterCrd, AcmeMachinePool.crd, AcmeMachinePool.templateCrd]);

const demo = { apiVersion: `${CLUSTER}/v1beta2`, kind: 'Cluster', metadata: { name: 'demo', namespace: 'default' } };
const workers = pool(inTemplate({ bootstrap: managedBootstrap() }));
const acme = {
  apiVersion: AcmeMachinePool.apiVersion,
  kind: AcmeMachinePool.kind,
  metadata: { name: 'workers', namespace: 'default' },
  spec: { image: 'base-1', spot: true },
};

const nodes = async () => (await cluster.api.must('GET', '/api/v1/nodes')).items;
const versionsOf = (list) => list.map(({ status }) => status.nodeInfo.kubeletVersion);

const settlesAt = (versions) =>
  eventually(async () => {
    const [stored, all] = [await cluster.api.get(workers), await nodes()];
    expect([health(stored).status, versionsOf(all)]).toEqual(['Current', versions]);
    expect(stored.status.nodeRefs?.length ?? 0).toBe(versions.length);
    return stored;
  });

test("the provider's template converts too", async () => {
  const template = { ...acme, kind: `${acme.kind}Template`, spec: { template: { spec: acme.spec } } };
  const older = inVersion(await cluster.api.create(template), 'v1alpha1');
  expect((await cluster.api.merge(older, { metadata: { labels: { a: 'b' } } })).spec.template.spec).toEqual({
    image: 'base-1',
  });
  expect((await cluster.api.get(template)).spec).toEqual(template.spec);
});

test('the controller and the provider take a pool through its life', async () => {
  const { api, kubeconfig, runExample } = cluster;
  const programs = [];
  for (const name of ['controller', 'provider'])
    programs.push(await runExample(`${name}/main.ts`, '--kubeconfig', kubeconfig));
  for (const object of [demo, acme, workers]) await api.create(object);

  const created = await settlesAt(['v1.34.1', 'v1.34.1']);
  expectValid(created);
  expect([isTrue(created, 'Available'), legacy.isTrue(created, 'Ready')]).toEqual([true, true]);
  expect(checkInfraMachinePool(await api.get(acme))).toEqual([]);

  // The provider's kind converts, and a client of its older version drops nothing.
  const older = await api.get(inVersion(acme, 'v1alpha1'));
  expect([older.spec.spot, older.status.v1beta2.conditions[0].type]).toEqual([undefined, 'Ready']);
  await api.merge(older, { metadata: { labels: { edited: 'yes' } } });
  expect((await api.get(acme)).spec.spot).toBe(true);

  for (const replicas of [4, 0, 3]) {
    await api.must('PATCH', `${pathOf(workers)}/scale`, { spec: { replicas } }, MERGE_PATCH);
    await settlesAt(Array(replicas).fill('v1.34.1'));
  }

  // No revision of the pool that a watcher sees is Current before the last old instance has gone.
  const { metadata } = await api.merge(workers, inTemplate({ version: 'v1.35.0' }));
  for await (const { object } of api.watch(
    `${collectionOf(workers)}?watch=true&resourceVersion=${metadata.resourceVersion}`,
  )) {
    if (health(object).status !== 'Current') continue;
    expect(object.status.versions).toEqual([{ version: 'v1.35.0', replicas: 3 }]);
    break;
  }
  const upgraded = await settlesAt(Array(3).fill('v1.35.0'));

  // A new image replaces each instance too.
  await api.merge(acme, { spec: { image: 'base-2' } });
  const isNew = ({ spec }) => !upgraded.spec.providerIDList.includes(spec.providerID);
  await eventually(async () => expect((await nodes()).map(isNew)).toEqual([true, true, true]));
  await settlesAt(Array(3).fill('v1.35.0'));

  // Each change to the Cluster wakes the controller, and each to a Node wakes both programs.
  const versions = () => Promise.all([workers, acme].map(async (one) => (await api.get(one)).metadata.resourceVersion));
  await sleep(1500);
  const settled = await versions();
  for (const node of await nodes()) {
    await api.merge({ ...node, apiVersion: 'v1', kind: 'Node' }, { metadata: { labels: { poked: 'yes' } } });
    await api.merge(demo, { metadata: { labels: { poked: node.metadata.name } } });
    await sleep(600);
  }
  expect(await versions()).toEqual(settled);

  await api.must('DELETE', pathOf(workers));
  await eventually(async () => {
    for (const object of [workers, acme]) expect((await api.send('GET', pathOf(object))).code).toBe(404);
    expect(await nodes()).toEqual([]);
  });
  expect(programs.map(({ stderr }) => stderr)).toEqual(['', '']);
});
