// A view neither calls an object Current without cause, nor waits for what will never come.
import { clusterTree, formatClusterTree, health, poolHealth } from 'cluster-api-ts/inspect';
import { describe, expect, test } from 'vitest';
import { CLUSTER, clock, condition, merged } from '../support/objects.js';
import { inV1Beta1, ofKind, recorded } from '../support/recordings.js';

const settled = recorded('settled');
const one = (kind) => ofKind(settled, kind)[0];
const changing = (kind, change) => settled.map((object) => (object === one(kind) ? merged(object, change) : object));
const overallOf = (objects) => clusterTree(objects).map(({ overall }) => overall);
const verdictsOf = (object) => [object, inV1Beta1(object)].map((either) => health(either).status);
const MOVED = { metadata: { annotations: { 'clusterctl.cluster.x-k8s.io/delete-for-move': '' } } };

test.each([...new Set(settled.map(({ kind }) => kind))])('a %s that a move is deleting holds its tree up', (kind) => {
  expect(overallOf(changing(kind, MOVED))).toContain('Paused');
});

test("a pool is paused by its infra pool's move", () => {
  const observed = { machinePool: one('MachinePool'), infraMachinePool: merged(one('LabMachinePool'), MOVED) };
  expect(poolHealth(observed).status).toBe('Paused');
});

test.each([
  [2, 1, 'InProgress'],
  [2, 2, 'Current'],
  [2, 7, 'InProgress'],
  [2, undefined, 'Current'],
  [undefined, 7, 'Current'],
])('generation %s, observed as %s, is %s', (generation, observedGeneration, verdict) => {
  const ready = condition('Ready', 'True');
  for (const status of [
    { observedGeneration, conditions: [ready] },
    { conditions: [{ ...ready, observedGeneration }] },
  ])
    expect(health({ kind: 'Widget', metadata: { generation }, status }).status).toBe(verdict);
});

test.each([
  [`infrastructure.${CLUSTER}`, 'VSphereFailureDomain', 'VSphereFailureDomain has no status'],
  [`infrastructure.${CLUSTER}`, 'FirewallRule', 'FirewallRule has no status'],
  ['acme.example', 'AcmeFailureDomain', 'AcmeFailureDomain has no status'],
  [`infrastructure.${CLUSTER}`, 'VSphereCluster', 'Waiting for a status'],
  [`bootstrap.${CLUSTER}`, 'EKSConfig', 'Waiting for a status'],
  [`ipam.${CLUSTER}`, 'IPAddressClaim', 'Waiting for a status'],
  [`runtime.${CLUSTER}`, 'ExtensionConfig', 'Waiting for a status'],
  [`addons.${CLUSTER}`, 'HelmChartProxy', 'Waiting for a status'],
  [CLUSTER, 'ClusterClass', 'Waiting for a status'],
  ['acme.example', 'Widget', 'Waiting for a status'],
])('without a status, a %s %s says: %s', (group, kind, message) => {
  const status = message.startsWith('Waiting') ? 'InProgress' : 'Current';
  expect(health({ apiVersion: `${group}/v1beta1`, kind, spec: {} })).toEqual({ status, message });
});

describe('Machines that report no UpToDate', () => {
  const UNREPORTED = '* Machines a, b: Condition UpToDate not yet reported';
  function saying(kind, type, message, more) {
    const others = one(kind).status.conditions.filter((other) => other.type !== type);
    const conditions = [...others, condition(type, 'Unknown', 'UpToDateUnknown', message)];
    return merged(one(kind), { status: { conditions, ...more } });
  }

  test.each([
    ['Cluster', 'WorkerMachinesUpToDate', UNREPORTED, 'Current'],
    ['Cluster', 'ControlPlaneMachinesUpToDate', UNREPORTED, 'Current'],
    ['Cluster', 'WorkerMachinesUpToDate', `${UNREPORTED}\n* Machine c: Please check controller logs`, 'InProgress'],
    ['Cluster', 'WorkerMachinesUpToDate', '', 'InProgress'],
    ['Cluster', 'WorkerMachinesReady', '* Machine a: Condition Ready not yet reported', 'InProgress'],
    ['MachineDeployment', 'MachinesUpToDate', UNREPORTED, 'InProgress'],
  ])('a %s whose %s says %j is %s', (kind, type, message, verdict) => {
    expect(verdictsOf(saying(kind, type, message))).toEqual([verdict, verdict]);
  });

  test('a MachineSet without a deployment counts none as up to date, and is Current', () => {
    const set = saying('MachineSet', 'MachinesUpToDate', UNREPORTED, { upToDateReplicas: 0 });
    expect(verdictsOf(set)).toEqual(['Current', 'Current']);
  });
});

describe("a deployment's MachineSet", () => {
  const failed = { deprecated: { v1beta1: { failureMessage: 'The template does not exist' } } };

  test.each([
    [{ status: failed }, 'Failed'],
    [{ metadata: { deletionTimestamp: clock.now } }, 'Terminating'],
    [{ metadata: { generation: 99 }, status: failed }, 'InProgress'],
    [{ metadata: { generation: 99 }, spec: { replicas: 0 } }, 'Current'],
  ])('with %j makes the cluster %s', (change, verdict) => {
    expect(overallOf(changing('MachineSet', change))).toEqual([verdict]);
  });

  test('is drawn when it has failed, beside its Machines', () => {
    const text = formatClusterTree(clusterTree(changing('MachineSet', { status: failed })), clock);
    expect(text).toMatch(/├─MachineSet\/md-0-ntdzq .*Failed.*The template does not exist\n.*└─3 Machines/);
  });
});

test('the tree shows namespaces when there are several', () => {
  const inNamespace = (namespace) => (kind) => merged(one(kind), { metadata: { namespace } });
  const namesIn = (objects) =>
    formatClusterTree(clusterTree(objects), clock)
      .split('\n')
      .slice(1)
      .map((line) => line.split(' ')[0]);
  const { name } = one('Machine').metadata;
  expect(namesIn([inNamespace('a')('Cluster'), one('Node')])[0]).toBe('Cluster/lab');
  expect(namesIn(['a', 'b'].map((at) => inNamespace(at)('Cluster')))).toEqual(['Cluster/a/lab', 'Cluster/b/lab']);
  expect(namesIn(['a', 'b'].map((at) => inNamespace(at)('Machine')))).toEqual([
    `Machine/a/${name}`,
    `Machine/b/${name}`,
  ]);
});
