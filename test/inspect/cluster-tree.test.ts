import { clusterTree, formatClusterTree } from 'cluster-api-ts';
import { describe, expect, test } from 'vitest';
import { CLUSTER, clock, condition, merged, withConditions } from '../support/objects.js';
import { inV1Beta1, ofKind, recorded, recordedPool } from '../support/recordings.js';

const settled = recorded('settled');
const without = (...kinds) => settled.filter(({ kind }) => !kinds.includes(kind));
const pathsOf = (nodes, above = '') =>
  nodes.flatMap(({ kind, name, children }) => [
    `${above}${kind}/${name}`,
    ...pathsOf(children, `${above}${kind}/${name} > `),
  ]);
const paths = (objects) => pathsOf(clusterTree(objects));

const core = (kind, name, metadata, spec) => ({
  apiVersion: `${CLUSTER}/v1beta2`,
  kind,
  metadata: { name, namespace: 'a', ...metadata },
  spec,
});
const foreign = (...parts) => ({ ...core(...parts), apiVersion: 'example.com/v1' });
const ownedBy = ({ apiVersion, kind, metadata }) => ({ ownerReferences: [{ apiVersion, kind, name: metadata.name }] });
const cluster = core('Cluster', 'c', {}, { controlPlaneRef: { apiGroup: 'example.com', kind: 'Brain', name: 'b' } });

describe('clusterTree', () => {
  test('arranges a recorded cluster, and steps over its MachineSet', () => {
    const roots = clusterTree(settled);
    expect(roots.map(({ name, namespace, overall }) => [name, namespace, overall])).toEqual([
      ['lab', 'default', 'Current'],
    ]);
    expect(roots[0].object).toBe(ofKind(settled, 'Cluster')[0]);
    expect(JSON.parse(JSON.stringify(roots))).toStrictEqual(roots);
    const machine = 'MachineDeployment/md-0 > Machine/md-0-ntdzq-6vqw2';
    expect(pathsOf(roots[0].children).filter((path) => !/8rk4p|qxl67/.test(path))).toEqual([
      'LabCluster/lab',
      'LabControlPlane/lab',
      'MachineDeployment/md-0',
      machine,
      ...['LabMachine', 'KubeadmConfig', 'Node'].map((kind) => `${machine} > ${kind}/md-0-ntdzq-6vqw2`),
      'MachinePool/pool-0',
      ...['LabMachinePool/pool-0', 'Node/pool-0-a', 'Node/pool-0-b'].map((part) => `MachinePool/pool-0 > ${part}`),
      'LabMachineTemplate/md-0',
      'MachineHealthCheck/md-0',
    ]);
  });

  test.each([
    { apiVersion: 'v1', kind: 'Status', metadata: {}, status: 'Failure', code: 403 },
    { apiVersion: 'v1', kind: 'List', metadata: {}, items: settled },
    { apiVersion: `${CLUSTER}/v1beta2`, kind: 'MachineList', metadata: {}, items: [] },
  ])('a $kind that is passed in place of objects is not Current', (response: unknown) => {
    expect(clusterTree([response]).map(({ overall }) => overall)).toEqual(['InProgress']);
  });

  test('a pool whose provider lists no instances has none that are up to date', () => {
    const { machinePool, infraMachinePool } = recordedPool('without-quota');
    const [{ counters }] = clusterTree([machinePool, { ...infraMachinePool, spec: {} }]);
    expect(counters).toMatchObject({ desiredReplicas: 2, replicas: 0, upToDateReplicas: 0 });
  });

  test('a missing parent makes a root, and labels stand in for missing owners', () => {
    expect(paths(without('Cluster'))).toContain('MachineDeployment/md-0');
    expect(paths(without('Machine'))).toContain('LabMachine/md-0-ntdzq-6vqw2');
    expect(paths(without('MachineSet'))).toEqual(paths(settled));
    expect(paths(without('MachineDeployment'))).toContain(
      'Cluster/lab > MachineSet/md-0-ntdzq > Machine/md-0-ntdzq-6vqw2',
    );
  });

  test('a control plane of any kind has its Machines, and a lone Machine goes under its Cluster', () => {
    const brain = foreign('Brain', 'b');
    const machine = (name, metadata) => core('Machine', name, metadata, { clusterName: 'c' });
    const labelled = machine('labelled', { labels: { [`${CLUSTER}/control-plane`]: '' } });
    expect(paths([machine('owned', ownedBy(brain)), labelled, machine('lone'), brain, cluster])).toEqual([
      'Cluster/c',
      'Cluster/c > Brain/b',
      'Cluster/c > Brain/b > Machine/labelled',
      'Cluster/c > Brain/b > Machine/owned',
      'Cluster/c > Machine/lone',
    ]);
  });

  test('links stay within a namespace and an API group', () => {
    const elsewhere = core('Machine', 'm', { namespace: 'b', ...ownedBy(cluster) }, { clusterName: 'c' });
    const namesake = { ...foreign('Brain', 'b'), apiVersion: 'other.io/v1' };
    expect(paths([cluster, elsewhere, namesake])).toEqual(['Cluster/c', 'Machine/m', 'Brain/b']);
  });

  test('two clusters with the same names keep their own Nodes', () => {
    const twin = JSON.parse(JSON.stringify(settled).replaceAll('"default"', '"other"'));
    const roots = clusterTree([...settled, ...twin]);
    expect(roots.map((root) => pathsOf([root]))).toEqual([paths(settled), paths(settled)]);
  });

  test('a cycle of owners, and a long chain of them, lose nothing', () => {
    const name = (index) => `m${index % 5000}`;
    const link = (index) => core('MachineSet', name(index), ownedBy(core('MachineSet', name(index + 1))));
    expect(clusterTree(Array.from({ length: 5000 }, (_, index) => link(index)))).toHaveLength(5000);
  });

  test('an object that is given twice shows once, by the copy that is not Current', () => {
    expect(paths([...settled, ...settled.map(inV1Beta1)])).toEqual(paths(settled));
    const broken = merged(ofKind(settled, 'Node')[0], withConditions(condition('Ready', 'False')));
    expect(
      [
        [broken, ...settled],
        [...settled, broken],
      ].map((objects) => clusterTree(objects)[0].overall),
    ).toEqual(['InProgress', 'InProgress']);
  });

  test('overall is the worst verdict at or below a node', () => {
    const failed = settled.map((one) =>
      one.kind === 'LabMachine' ? merged(one, { status: { failureMessage: 'gone' } }) : one,
    );
    expect(clusterTree(failed)[0]).toMatchObject({ health: { status: 'Current' }, overall: 'Failed' });
  });

  test("a pool's Nodes are missing only if other Nodes of its cluster were listed", () => {
    const verdict = (objects) =>
      clusterTree(objects)[0].children.find(({ kind }) => kind === 'MachinePool').health.message;
    expect(verdict(without('Node'))).toBe('MachinePool is ready');
    expect(verdict(settled.filter(({ metadata }) => !metadata.name.startsWith('pool-0-')))).toBe(
      '0 of 2 instances have a Node',
    );
  });

  test('a pool is counted from its instances', () => {
    const [root] = clusterTree(Object.values(recordedPool('nodes-not-ready')).flat());
    expect(root).toMatchObject({ health: { status: 'InProgress' }, counters: { replicas: 2, readyReplicas: 0 } });
  });
});

describe('formatClusterTree', () => {
  const drawn = (objects) => formatClusterTree(clusterTree(objects), { now: '2026-12-25T14:40:00Z' });

  test('groups Machines, hides healthy leaves, fills pools in and shows a rollout', async () => {
    await expect(`${drawn(recorded('rolling-out'))}\n`).toMatchFileSnapshot('rolling-out.txt');
  });

  test('shows a pause', () => {
    const paused = settled.map((one) =>
      one.kind === 'MachineDeployment' ? merged(one, { spec: { paused: true } }) : one,
    );
    expect(drawn(paused)).toMatch(/MachineDeployment\/md-0 .* Paused .*spec.paused/);
  });

  test('a Machine whose Node is unwell does not hide in a group', () => {
    const isVictim = ({ kind, metadata }) => kind === 'Node' && metadata.name.endsWith('qxl67');
    const text = drawn(
      settled.map((one) => (isVictim(one) ? merged(one, withConditions(condition('Ready', 'False'))) : one)),
    );
    expect(text).toMatch(/2 Machines\.\.\..*\n.*Machine\/md-0-ntdzq-qxl67.*\n.*Node\/md-0-ntdzq-qxl67 +InProgress/);
  });

  test('text from the cluster cannot forge a row or drive a terminal', () => {
    const hostile = '\u001b[2J\r\u202e';
    const status = { conditions: [condition('Ready', 'False', `R\n${hostile}`, `${hostile}\nCluster/fake`)] };
    const lines = drawn([{ ...foreign(`K\n${hostile}`, `n\n${hostile}`), status }]).split('\n');
    expect(lines).toHaveLength(3);
    expect(lines.join('')).toMatch(/^[ -~]+$/);
    expect(lines[2]).toMatch(/^ +Cluster\/fake$/);
  });

  test('a tree that contains itself ends', () => {
    const node = { kind: 'Machine', name: 'm', children: [] };
    node.children.push(node);
    expect(formatClusterTree([node], clock).split('\n')).toHaveLength(6);
  });
});
