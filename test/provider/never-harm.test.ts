import { planMachinePool, reconcileMachinePool } from 'cluster-api-ts/machine-pool';
import { planRollout } from 'cluster-api-ts/provider';
import { describe, expect, test } from 'vitest';
import { linesOf as controllerLines, newWorld, settled } from '../machine-pool/planned-world.js';
import { says } from '../support/assert.js';
import {
  CLUSTER,
  clock,
  condition,
  configRef,
  idOf,
  infraPool,
  inTemplate,
  merged,
  node,
  observed,
  pool,
  withConditions,
} from '../support/objects.js';
import {
  annotated,
  DELETING,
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
  withMachines,
  withoutMachines,
} from './scene.js';

const lines = (given, options = {}) => linesOf(plan(given, options));
const removals = (given, options) => lines(given, options).filter((line) => /^(delete|terminate)/.test(line));
const scaled = (given, replicas) => merged(given, { machinePool: { spec: { replicas } } });
const marks = (changes = {}) => {
  const values = {
    'cluster-name': 'demo',
    'cluster-namespace': 'default',
    'owner-kind': 'MachinePool',
    'owner-name': 'workers',
    ...changes,
  };
  const annotations = Object.fromEntries(Object.entries(values).map(([key, value]) => [`${CLUSTER}/${key}`, value]));
  return { metadata: { annotations } };
};
const SILENT = withConditions(condition('Ready', 'Unknown'));
const OTHER_OWNERS = [
  { 'owner-name': 'original' },
  { 'owner-kind': 'MachineSet' },
  { 'cluster-namespace': 'other' },
  { 'cluster-name': 'other' },
];

describe("another's Node", () => {
  const emptied = merged(withoutMachines(['a']), { instances: [], machinePool: { status: undefined } });
  const copied = merged(emptied, { infraMachinePool: { status: undefined } });
  const liveAndDeleted = (given) => [given, merged(given, { infraMachinePool: DELETING })];

  test.each(OTHER_OWNERS)('with %j is not deleted by a provider', (other) => {
    for (const given of liveAndDeleted(merged(emptied, { nodes: [node('a', marks(other))] })))
      expect(removals(given)).toEqual([]);
    for (const given of liveAndDeleted(merged(emptied, { nodes: [node('a', marks())] })))
      expect(removals(given)).toEqual(['delete Node a']);
  });

  test.each(OTHER_OWNERS)('with %j is neither claimed nor retired by a pool controller', (other) => {
    const world = newWorld({ infraMachinePool: { status: { infrastructureMachineKind: undefined } } });
    const foreign = merged(world, { nodes: world.nodes.map((one) => merged(one, marks(other))) });
    const after = settled(foreign);
    expect([after.nodes, after.machinePool.status.nodeRefs]).toEqual([foreign.nodes, undefined]);
    expect(says(after.machinePool, 'MachinesReady')).toContain('annotated with another owner');

    const taken = merged(settled(world), { nodes: foreign.nodes, infraMachinePool: infraPool([]) });
    expect(controllerLines(taken).filter((line) => line.includes('Node'))).toEqual([]);
  });

  test('a list that came with the YAML proves nothing, even of a Node that is silent', () => {
    for (const given of liveAndDeleted(merged(copied, { nodes: [node('a', SILENT)] })))
      expect(removals(given)).toEqual([]);
    expect(removals(merged(copied, { nodes: [node('a', marks())] }))).toEqual(['delete Node a']);
  });

  test('nor does a record that came with it', () => {
    const remembering = merged(copied, { infraMachinePool: annotated(IN_FLIGHT, '{"gone":["acme://a"]}') });
    for (const given of liveAndDeleted(merged(remembering, { instances: [instance('b')] }))) {
      expect(removals(given)).not.toContain('delete Node a');
      expect(removals(merged(published(given), { instances: [] }))).toEqual([]);
    }
  });

  test("a copy that is deleted does not come to own the original's Nodes while it waits", () => {
    const waiting = published(merged(copied, { infraMachinePool: DELETING, instances: [instance('b')] }));
    expect(removals(merged(waiting, { instances: [] }))).toEqual([]);
  });

  test('one that a MachinePool with another infra pool lists is spared', () => {
    const machinePool = merged(
      { spec: { providerIDList: [idOf('a')] } },
      inTemplate({ infrastructureRef: { name: 'next' } }),
    );
    expect(removals(merged(emptied, { infraMachinePool: DELETING, machinePool, nodes: [node('a', marks())] }))).toEqual(
      [],
    );
  });

  test('a pool controller claims no Node by a list that came with the YAML', () => {
    const world = newWorld({
      machinePool: { spec: { providerIDList: [idOf('a')] } },
      infraMachinePool: { status: undefined },
    });
    expect(planMachinePool(world, clock).writes.filter(({ cluster }) => cluster === 'workload')).toEqual([]);
  });
});

describe.each(['ACME://A', 'acme://a ', 'a'])('an ID that the cloud respells as %j', (providerID) => {
  const respelled = (given) => withFirst(given, 'instances', { providerID });
  const listOf = (given) => published(given).infraMachinePool.spec.providerIDList;

  test('is published as its Node has it, since the Go controller deletes a Node whose exact ID leaves the list', () => {
    for (const given of [withoutMachines(), withMachines()]) expect(lines(respelled(given))).toEqual([]);
    expect(listOf(merged(respelled(withoutMachines(['a'])), { nodes: 'unreadable' }))).toEqual([idOf('a')]);
    const restored = merged(withoutMachines(['a']), { infraMachinePool: { status: undefined } });
    expect(listOf(merged(respelled(restored), { nodes: [node('a', marks())] }))).toEqual([idOf('a')]);
  });

  test('is followed once a Node has it, or if none has the old one', () => {
    for (const nodes of [[], [node('a'), node('new', { spec: { providerID } })]]) {
      expect(listOf(merged(respelled(withoutMachines(['a'])), { nodes }))).toEqual([providerID]);
    }
  });

  test('keeps its Machine drained first, even after a restore', () => {
    const orphaned = withFirst(withMachines(['a']), 'infraMachines', { metadata: { ownerReferences: undefined } });
    const infraMachinePool = merged(DELETING, { metadata: { ownerReferences: undefined }, status: undefined });
    const given = merged(respelled(orphaned), { infraMachinePool, machinePool: undefined });
    expect(lines(given, later(60)).slice(1)).toEqual(['patch AcmeMachine a', 'delete Machine a']);
  });
});

test.each([
  ['Ready', [node('z', SILENT), node('y')]],
  ['not being deleted', [node('x', DELETING), node('y')]],
  ['first by name', [node('z'), node('y')]],
  ['first by name among dead ones', [node('z', SILENT), node('y', SILENT)]],
])('of two Nodes with one ID, the one that is %s counts, in any order', (_, given) => {
  const twins = given.map((one) => merged(one, { spec: { providerID: idOf('a') } }));
  for (const nodes of [twins, twins.toReversed()]) {
    const { machinePool } = reconcileMachinePool(observed({ nodes }), clock);
    expect(machinePool.status.nodeRefs.map(({ name }) => name)).toEqual(['y']);
  }
});

describe('an InfraMachine that was restored without owners', () => {
  const restored = withFirst(withMachines(['a']), 'infraMachines', { metadata: { ownerReferences: undefined } });

  test("is the pool's by its labels, though its instance has gone", () => {
    const gone = merged(restored, { instances: [], machines: [] });
    expect(removals(gone)).toEqual(['delete AcmeMachine a']);
    const infraMachinePool = merged(DELETING, { metadata: { ownerReferences: undefined } });
    expect(removals(merged(gone, { infraMachinePool }))).toEqual(['delete AcmeMachine a']);
    expect(
      removals(withFirst(gone, 'infraMachines', { metadata: { labels: { [`${CLUSTER}/pool-name`]: 'other' } } })),
    ).toEqual([]);
  });
});

describe('a clock that is wrong', () => {
  const finalizersOf = (given, options) => published(given, options).infraMachinePool.metadata.finalizers;

  test('a launch that is dated next year is tried again after the usual time', () => {
    const redated = published(published(newPool(1), later(3e7)));
    expect([lines(redated, later(29)), plan(redated, later(30)).launch.length]).toEqual([[], 1]);
  });

  test('a deletion watches for a launch, however long ago that seems', () => {
    // The MachinePool's deletion comes first, and a plan in between must not forget the launch.
    const ending = published(merged(published(newPool(1)), { machinePool: DELETING }), later(3600));
    const watching = published(merged(ending, { infraMachinePool: DELETING }), later(3600));
    expect([finalizersOf(watching, later(3629))?.length, finalizersOf(watching, later(3630))]).toEqual([1, undefined]);
  });

  test('a wait for the Nodes that is dated next year does not last until then', () => {
    const blind = merged(withoutMachines(), { infraMachinePool: DELETING, instances: [], nodes: 'unreadable' });
    expect(finalizersOf(patched(blind, plan(blind, later(3e7))))).toBeUndefined();
  });
});

describe('while the bootstrap config has an edit that its controller has not seen', () => {
  const configOf = (command, generation, observedGeneration) => ({
    metadata: { generation },
    spec: { preKubeadmCommands: [command] },
    status: { ready: true, dataSecretName: 'join', observedGeneration },
  });
  const configured = merged(withoutMachines(['a']), {
    machinePool: inTemplate({ bootstrap: { configRef } }),
    bootstrapConfig: configOf('one', 1, 1),
  });
  const [{ stamps }] = plan(merged(configured, { instances: [] })).launch;
  const running = withFirst(configured, 'instances', { stamps });

  test('no rollout starts', () => {
    const edited = merged(running, { bootstrapConfig: configOf('two', 2, 1) });
    expect(plan(edited, { maxUnavailable: 1 })).toMatchObject({ launch: [], terminate: [] });
    expect(says(published(edited).infraMachinePool, 'Ready')).toContain('to see its last edit');
    expect(plan(merged(running, { bootstrapConfig: configOf('two', 2, 2) })).launch).toHaveLength(1);
  });

  test('a pool still grows if only the token has changed', () => {
    expect(plan(merged(scaled(running, 2), { bootstrapConfig: configOf('one', 2, 1) })).launch).toHaveLength(1);
  });

  test('a pool controller names no instance to replace', () => {
    const machinePool = pool(inTemplate({ version: 'v1.35.0', bootstrap: { configRef } }));
    const outdatedWith = (bootstrapConfig) =>
      reconcileMachinePool(observed({ machinePool, bootstrapConfig }), clock).outdatedProviderIDs.length;
    expect([outdatedWith(configOf('two', 2, 1)), outdatedWith(configOf('two', 2, 2))]).toEqual([0, 2]);
  });
});

test("a new pool under an autoscaler starts with its replicas, and follows the cloud's size from then on", () => {
  const managed = { machinePool: annotated(`${CLUSTER}/replicas-managed-by`, 'acme') };
  expect(lines(merged(newPool(2), managed))).toEqual(['patch AcmeMachinePool workers', 'launch', 'launch']);
  const emptied = merged(withoutMachines(), { ...managed, instances: [] });
  expect(lines(emptied)).toEqual(['patch AcmeMachinePool workers', 'patch MachinePool workers']);
});

test("the cluster autoscaler's taint says which instance goes, and removes none by itself", () => {
  const taints = [{ key: 'ToBeDeletedByClusterAutoscaler', effect: 'NoSchedule' }];
  const nodes = [node('a'), node('b', { spec: { taints } })];
  expect(removals(merged(scaled(withoutMachines(), 1), { nodes }))).toEqual(['terminate b']);
  expect(removals(merged(scaled(withMachines(), 1), { nodes }))).toEqual(['delete Machine b']);
  const rolling = withFirst(withoutMachines(), 'instances', { stamps: oldStamps });
  expect(removals(merged(withoutMachines(), { nodes }))).toEqual([]);
  expect(removals(merged(rolling, { nodes }), { maxUnavailable: 1 })).toEqual(['terminate a']);

  const instances = ['a', 'b'].map((name) => ({
    name,
    isAvailable: true,
    isOutdated: false,
    taints: name === 'b' ? taints : [],
  }));
  expect(planRollout({ desired: 1, instances }).remove).toEqual([instances[1]]);
});

test('an owner reference moves to the served version', () => {
  const inOldVersion = ({ metadata }) => ({
    metadata: {
      ownerReferences: metadata.ownerReferences.map((one) => ({
        ...one,
        apiVersion: one.apiVersion.replace(/\w+$/, 'v0'),
      })),
    },
  });
  const ofProvider = withMachines(['a']);
  expect(
    published(withFirst(ofProvider, 'infraMachines', inOldVersion(ofProvider.infraMachines[0]))).infraMachines[0]
      .metadata.ownerReferences,
  ).toEqual(ofProvider.infraMachines[0].metadata.ownerReferences);
  const world = settled(newWorld());
  expect(
    settled(withFirst(world, 'machines', inOldVersion(world.machines[0]))).machines[0].metadata.ownerReferences,
  ).toEqual(world.machines[0].metadata.ownerReferences);
});

describe('a Machine that fails its health check', () => {
  const failing = (...types) =>
    withFirst(withMachines(), 'machines', withConditions(...types.map((type) => condition(type, 'False'))));
  const unhealthy = failing('HealthCheckSucceeded', 'OwnerRemediated');

  test('is deleted and replaced, if the check leaves that to its owner', () => {
    expect(lines(unhealthy)).toEqual(['patch AcmeMachinePool workers', 'delete Machine a', 'launch']);
    expect(removals(failing('HealthCheckSucceeded'))).toEqual([]);
    expect(removals(failing('OwnerRemediated'))).toEqual([]);
  });

  test('stays while it is paused', () => {
    const paused = published(withFirst(unhealthy, 'machines', annotated(`${CLUSTER}/paused`)));
    expect([removals(paused), paused.infraMachinePool.metadata.annotations?.[IN_FLIGHT]]).toEqual([[], undefined]);
  });
});
