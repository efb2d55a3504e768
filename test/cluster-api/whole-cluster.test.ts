// The example's ClusterClass under Cluster API's core manager and kubeadm's two, each with the roles that it ships.
// A second API server plays the workload cluster.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect } from 'vitest';
import { AcmeCluster, AcmeScalingGroup } from '../../docs/examples/provider/kind.js';
import { JSON_PATCH, pathOf } from '../e2e/client.js';
import { eventually, useCluster } from '../e2e/cluster.js';
import { stepsWith } from '../e2e/lifecycle/steps.js';
import { allNodes, allOf, CORE, installProvider, named, SECRET } from '../e2e/lifecycle/world.js';
import { HOST } from '../e2e/processes.js';
import { says } from '../support/assert.js';
import { objectsInYaml } from '../support/example-release.js';
import { merged } from '../support/objects.js';
import { findClusterApi, findKubeadm, startClusterApi, startKubeadm } from './manager.js';

const [clusterApi, kubeadm] = [findClusterApi(process.env), findKubeadm(process.env)];
const [management, workload] = [useCluster([]), useCluster([])];
const programs = {};
const step = stepsWith(programs);

const GIVEN = objectsInYaml(readFileSync('docs/examples/provider/cluster.yaml', 'utf8')).map((object) => ({
  ...object,
  metadata: { ...object.metadata, namespace: 'default' },
}));
const CLUSTER = GIVEN.find(({ kind }) => kind === 'Cluster');
/** The workload cluster exists before its Cluster does, so its certificate is given as the authority. */
const CERTIFICATES = ['ca', 'etcd', 'apiserver-etcd-client'].map((purpose) => `demo-${purpose}`);
const PODS = '/api/v1/namespaces/default/pods';

const namesOf = (objects) => objects.map(({ name, metadata }) => name ?? metadata.name).sort();
const instances = () => programs.provider.cloud.instances();
const group = () => Object.values(programs.provider.cloud.state().groups)[0];
const edit = (path, value) =>
  management.api.must('PATCH', pathOf(CLUSTER), [{ op: 'replace', path: `/spec/topology/${path}`, value }], JSON_PATCH);

beforeAll(async () => {
  const startProvider = await installProvider(management);
  programs.core = await startClusterApi(management, clusterApi);
  Object.assign(programs, await startKubeadm(management, kubeadm, { bootstrap: { 'bootstrap-token-ttl': '2m' } }));
  programs.provider = await startProvider({ endpoint: `https://${HOST}:${workload.port}` });
});

/** The cloud, the Machines and the Nodes agree, and the Cluster is Available and up to date. */
async function expectSettled(image, groupSize) {
  const machines = await allOf(management.api, { apiVersion: CORE, kind: 'Machine' });
  const owners = machines.map(({ metadata, status }) => `${metadata.ownerReferences[0].kind} ${status?.phase}`);
  const pooled = Array(groupSize).fill('MachinePool Running');
  expect(owners.sort()).toEqual(['KubeadmControlPlane Running', ...pooled, 'MachineSet Running']);

  expect(instances().map((one) => one.image)).toEqual(machines.map(() => image));
  expect(group().size).toBe(groupSize);
  const ids = (objects) => objects.map((one) => one.providerID ?? one.spec.providerID).sort();
  expect([ids(machines), ids(await allNodes(workload.api))]).toEqual([ids(instances()), ids(instances())]);

  const cluster = await management.api.get(CLUSTER);
  const wanted = { Available: 'True', TopologyReconciled: 'True', RollingOut: 'False' };
  for (const [type, status] of Object.entries(wanted))
    expect(says(cluster, type), type).toMatch(new RegExp(`^${status}`));
}

step('a Cluster from the class gets its control plane, a worker and a scaling group', async () => {
  const { api } = management;
  const stringData = Object.fromEntries(
    ['tls.crt', 'tls.key'].map((name) => [name, readFileSync(join(workload.folder, name), 'utf8')]),
  );
  // The managers see only Secrets with this label.
  const labels = { 'cluster.x-k8s.io/cluster-name': 'demo' };
  for (const name of CERTIFICATES) await api.create(merged(named(SECRET, name), { metadata: { labels }, stringData }));
  for (const object of GIVEN) await api.create(object);
  await eventually(() => expectSettled('linux-1', 2));

  const { spec, status } = await api.get(CLUSTER);
  expect(spec.controlPlaneEndpoint).toEqual({ host: HOST, port: workload.port });
  expect(status.failureDomains).toEqual(['north', 'south'].map((name) => ({ name, controlPlane: true })));
  const [first, ...others] = instances();
  expect(first).toMatchObject({ isControlPlane: true, failureDomain: expect.stringMatching(/north|south/) });
  expect(first.userData).toContain('kubeadm init');
  for (const { userData } of others) expect(userData).toContain('kubeadm join');
  expect((await allOf(api, AcmeScalingGroup))[0].status.capacity).toEqual({ cpu: '2', memory: '8Gi' });
  expect(await allNodes(api), "the management cluster's Nodes").toEqual([]);
});

step('a new join token rolls nothing, and the group still grows once the first has expired', async () => {
  const before = instances();
  const [, id] = /token: (\w+)\./.exec(before.find(({ owner }) => owner.startsWith(AcmeScalingGroup.kind)).userData);
  await eventually(async () => {
    const { data } = await workload.api.must('GET', `/api/v1/namespaces/kube-system/secrets/bootstrap-token-${id}`);
    expect(Date.parse(atob(data.expiration))).toBeLessThan(Date.now());
  });
  expect(instances()).toEqual(before);

  await edit('workers/machinePools/0/replicas', 3);
  await eventually(() => expectSettled('linux-1', 3));
  expect(instances().slice(0, -1)).toEqual(before);
});

step('a new image through the class replaces every instance, each after its drain', async () => {
  const { api } = workload;
  await api.create(named({ apiVersion: 'v1', kind: 'ServiceAccount' }, 'default'));
  for (const { name } of instances()) {
    const spec = { nodeName: name, containers: [{ name: 'app', image: 'app' }], terminationGracePeriodSeconds: 0 };
    await api.must('POST', PODS, { metadata: { name }, spec });
  }
  const [stranded, sizes] = [new Set(), new Set()];

  await edit('variables/0/value', 'linux-2');
  await eventually(async () => {
    // Nothing but a drain removes a Pod here.
    const running = instances();
    for (const pod of namesOf((await api.must('GET', PODS)).items))
      if (!namesOf(running).includes(pod)) stranded.add(pod);
    sizes.add(running.filter(({ owner }) => owner.startsWith(AcmeScalingGroup.kind)).length);
    await expectSettled('linux-2', 3);
  });
  expect([[...stranded], [...sizes].sort()]).toEqual([[], [3, 4]]);
});

step('deleting the Cluster leaves nothing in the cloud, and only what was given', async () => {
  const { api } = management;
  await api.must('DELETE', pathOf(CLUSTER));
  await eventually(async () => expect(await allOf(api, AcmeCluster)).toEqual([]));

  const { items: crds } = await api.must('GET', '/apis/apiextensions.k8s.io/v1/customresourcedefinitions');
  const paths = crds.map(
    ({ spec }) => `/apis/${spec.group}/${spec.versions.find(({ storage }) => storage).name}/${spec.names.plural}`,
  );
  const described = (objects) => objects.map(({ kind = 'Secret', metadata }) => `${kind} ${metadata.name}`).sort();
  const kept = [...GIVEN.filter((one) => one !== CLUSTER), ...CERTIFICATES.map((name) => named(SECRET, name))];
  await eventually(async () => {
    const lists = await Promise.all([...paths, '/api/v1/secrets'].map((path) => api.must('GET', path)));
    expect(described(lists.flatMap(({ items }) => items))).toEqual(described(kept));
  });
  expect(programs.provider.cloud.state()).toEqual({ networks: {}, groups: {}, instances: [] });
});

step('no manager panicked or was forbidden a kind of the provider, and the provider met no error', () => {
  const { provider, ...managers } = programs;
  const lines = Object.values(managers).flatMap(({ stderr }) => stderr.split('\n'));
  expect([lines.filter((line) => /panic|acme\.example.* is forbidden/.test(line)), provider.stderr]).toEqual([[], '']);
});
