import { describe, expect, test } from 'vitest';
import { thrownBy } from '../support/assert.js';
import { CLUSTER, EARLIER, merged, NOW, node } from '../support/objects.js';
import { callsOf, planGroup, recorded, withGroup } from './group-scene.js';
import {
  annotated,
  IN_FLIGHT,
  instance,
  later,
  linesOf,
  newPool,
  oldStamps,
  patched,
  plan,
  published,
  withFirst,
  withoutMachines,
} from './scene.js';

test('a launch that a failure domain keeps refusing is tried in another, under the same name', () => {
  let observed = merged(newPool(1), { machinePool: { spec: { failureDomains: ['x', 'y'] } } });
  const tries = [0, 30, 60, 90, 120].map((seconds) => {
    const result = plan(observed, later(seconds));
    observed = patched(observed, result);
    return result.launch[0];
  });
  expect(tries.map(({ failureDomain }) => failureDomain)).toEqual(['x', 'x', 'y', 'y', 'x']);
  expect(new Set(tries.map(({ name }) => name)).size).toBe(1);
});

describe('an instance that has no Node', () => {
  const unjoined = merged(withoutMachines(), {
    instances: [instance('a'), instance('b', { createdAt: NOW })],
    nodes: [node('a')],
  });
  const after = (seconds) => ({ ...later(seconds), joinTimeoutSeconds: 600 });
  const doomed = (observed, options) => plan(observed, options).terminate.map(({ name }) => name);

  test('is replaced after joinTimeoutSeconds, and never without it', () => {
    expect([doomed(unjoined, later(1e6)), doomed(unjoined, after(599)), doomed(unjoined, after(600))]).toEqual([
      [],
      [],
      ['b'],
    ]);
    expect(plan(unjoined, after(100)).requeueAfterSeconds).toBe(500);
    expect(callsOf(planGroup(withGroup(unjoined), after(600)))).toEqual(['shrink by b']);
  });

  test('gives the next one twice as long, until all have joined', () => {
    const failed = patched(unjoined, plan(unjoined, after(600)));
    const [{ name }] = plan(unjoined, after(600)).launch;
    const next = merged(failed, { instances: [instance('a'), instance(name, { createdAt: later(600).now })] });
    expect([doomed(next, after(1799)), doomed(next, after(1800))]).toEqual([[], [name]]);
    const joined = published(merged(next, { nodes: [node('a'), node(name)] }), after(700));
    expect(joined.infraMachinePool.metadata.annotations?.[IN_FLIGHT]).toBeUndefined();
  });

  test.each([
    ['the Nodes are unreadable', { nodes: 'unreadable' }],
    ['a Node has its ID in another spelling', { nodes: [node('a'), node('b', { spec: { providerID: 'ACME://B' } })] }],
    [
      'a newer Node has no ID yet',
      { nodes: [node('a'), node('b', { spec: undefined, metadata: { creationTimestamp: NOW } })] },
    ],
    ['the cloud does not say how old it is', { instances: [instance('a'), instance('b', { createdAt: undefined })] }],
  ])('stays if %s', (_, change) => {
    expect(doomed(merged(unjoined, change), after(1e6))).toEqual([]);
  });

  test('is replaced beside an older Node that has no ID', () => {
    const old = node('old', { spec: undefined, metadata: { creationTimestamp: EARLIER } });
    expect(doomed(merged(unjoined, { nodes: [node('a'), old] }), after(600))).toEqual(['b']);
  });
});

test('a pool whose size is managed elsewhere rolls one instance at a time, and keeps its size', () => {
  const managed = merged(withoutMachines(), { machinePool: annotated(`${CLUSTER}/replicas-managed-by`, 'acme') });
  const options = { extra: 'new image' };
  const first = plan(managed, options);
  expect(linesOf(first)).toEqual(['patch AcmeMachinePool workers', 'launch', 'terminate a']);
  const waiting = published(merged(patched(managed, first), { instances: [instance('b')] }), options);
  expect(linesOf(plan(waiting, options))).toEqual([]);
  expect(plan(waiting, { ...options, ...later(30) })).toMatchObject({ launch: first.launch, terminate: [] });
  expect(
    plan(withFirst(managed, 'instances', { stamps: oldStamps }), { rollManagedReplicas: false }).terminate,
  ).toEqual([]);
});

test('capacity and nodeInfo are published, even by an empty pool', () => {
  const options = { capacity: { cpu: '4', memory: '16Gi' }, nodeInfo: { architecture: 'arm64' } };
  const empty = withoutMachines([]);
  expect(published(empty, options).infraMachinePool.status).toMatchObject(options);
  expect(recorded(withGroup(empty), options).infraMachinePool.status).toMatchObject(options);
  expect(thrownBy(() => plan(empty, { capacity: { cpu: 4 } })).path).toBe('capacity.cpu');
});
