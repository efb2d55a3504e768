import { ClusterApiError, planMachinePool } from 'cluster-api-ts/machine-pool';
import { describe, expect, test } from 'vitest';
import { placesIn, replacedAt } from '../support/arbitraries.js';
import { frozen, says, thrownBy } from '../support/assert.js';
import { sweep } from '../support/depth.js';
import { CLUSTER, clock, INFRA, idOf, inTemplate, merged, NOW, node, withConditions } from '../support/objects.js';
import { applied, infraMachine, linesOf, MEMBER_LABELS, newWorld, served, settled, TAINT } from './planned-world.js';

const PAUSED = 'cluster.x-k8s.io/paused';
const running = settled(newWorld());
const namesOf = (objects) => objects.map(({ metadata }) => metadata.name);
const meta = (metadata) => ({ metadata });
const owner = (kind, name, more) => ({
  apiVersion: `${CLUSTER}/v1beta2`,
  kind,
  name,
  uid: `uid-${kind}-${name}`,
  ...more,
});
const poolAsController = owner('MachinePool', 'workers', { controller: true, blockOwnerDeletion: true });
const ownedBy = (...ownerReferences) => meta({ ownerReferences });
const onlyA = { spec: { providerIDList: [idOf('a')] }, status: { replicas: 1 } };

describe('a new pool', () => {
  test('stores its finalizer before anything else, and patches no object twice', () => {
    expect(linesOf(newWorld())).toEqual([
      'patch MachinePool workers',
      'patch KubeadmConfig workers',
      'patch AcmeMachinePool workers',
      'create Machine a',
      'create Machine b',
      'patch Node a',
      'patch Node b',
    ]);
    expect(planMachinePool(running, clock)).toEqual({ writes: [] });
  });

  test('is owned by its Cluster, and controls its infra pool and config', () => {
    const labels = { 'cluster.x-k8s.io/cluster-name': 'demo' };
    expect(running).toMatchObject({
      machinePool: {
        metadata: { labels, finalizers: ['machinepool.cluster.x-k8s.io'], ownerReferences: [owner('Cluster', 'demo')] },
        spec: { providerIDList: [idOf('a'), idOf('b')], template: { spec: { bootstrap: { dataSecretName: 'join' } } } },
        status: { replicas: 2 },
      },
      infraMachinePool: meta({ labels, ownerReferences: [poolAsController] }),
      bootstrapConfig: meta({ labels, ownerReferences: [poolAsController] }),
    });
  });

  test.each([
    ['a Cluster', owner('Cluster', 'demo'), poolAsController],
    ['a tool, as the controller', owner('Composite', 'x', { controller: true }), owner('MachinePool', 'workers')],
  ])('adopts what is owned by %s', (_, other, added) => {
    const world = settled(newWorld({ infraMachinePool: ownedBy(other), bootstrapConfig: ownedBy(other) }));
    expect(world.infraMachinePool.metadata.ownerReferences).toEqual([other, added]);
    expect(world.bootstrapConfig.metadata.ownerReferences).toEqual([other, added]);
  });

  test('takes back its objects after a restore has changed its uid', () => {
    const world = settled(merged(running, { machinePool: meta({ uid: 'new' }) }));
    for (const object of [world.infraMachinePool, world.bootstrapConfig, ...world.machines]) {
      expect(object.metadata.ownerReferences).toEqual([{ ...poolAsController, uid: 'new' }]);
    }
  });

  test('comes to the same end if every plan is cut off after one write', () => {
    const { resourceVersion } = running.machinePool.metadata;
    expect(merged(settled(newWorld(), { most: 1 }), { machinePool: meta({ resourceVersion }) })).toEqual(running);
  });

  test('has the same plan for any order of its lists', () => {
    const world = newWorld();
    const reversed = { ...world, nodes: world.nodes.toReversed(), infraMachines: world.infraMachines.toReversed() };
    expect(planMachinePool(reversed, clock)).toEqual(planMachinePool(world, clock));
  });

  test("takes an informer's objects, with Dates and without apiVersion or kind", () => {
    const bare = (object) => ({
      ...merged(object, { apiVersion: undefined, kind: undefined }),
      metadata: { ...object.metadata, creationTimestamp: new Date(object.metadata.creationTimestamp) },
    });
    for (const world of [newWorld(), merged(running, { machinePool: inTemplate({ version: 'v1.35.0' }) })]) {
      const lists = ['machines', 'infraMachines', 'nodes'].map((key) => [key, world[key].map(bare)]);
      const objects = ['machinePool', 'cluster'].map((key) => [key, bare(world[key])]);
      const given = { ...world, ...Object.fromEntries([...lists, ...objects]) };
      expect(planMachinePool(given, clock)).toEqual(planMachinePool(world, clock));
    }
  });

  test.each([
    ['a paused Cluster', { cluster: { spec: { paused: true } } }, 'True'],
    ['its own pause', { machinePool: meta({ annotations: { [PAUSED]: '' } }) }, 'True'],
    ['an unreadable Cluster', { cluster: 'unreadable' }, 'Unknown'],
    ['no Cluster', { cluster: undefined, bootstrapConfig: undefined, infraMachinePool: undefined }, 'False'],
  ])('writes only its status under %s', (_, changes, paused) => {
    expect(linesOf(newWorld(changes))).toEqual(['patch MachinePool workers status']);
    expect(says(settled(newWorld(changes)).machinePool, 'Paused')).toMatch(paused);
  });

  test.each([
    ['cluster.kind', { cluster: { kind: 'Machine' } }],
    ['cluster.metadata.name', { cluster: meta({ name: 'other' }) }],
    ['cluster.metadata.uid', { cluster: meta({ uid: undefined }) }],
    ['infraMachinePool.metadata.namespace', { infraMachinePool: meta({ namespace: 'other' }) }],
    ['machinePool.metadata.resourceVersion', { machinePool: meta({ resourceVersion: undefined }) }],
    [
      'bootstrapConfig.metadata.ownerReferences',
      { bootstrapConfig: ownedBy(owner('MachinePool', 'other', { controller: true })) },
    ],
  ])('refuses a wrong %s', (path, changes) => {
    expect(thrownBy(() => planMachinePool(newWorld(changes), clock)).path).toBe(path);
  });
});

describe('Machines', () => {
  const template = (metadata) => ({ machinePool: { spec: { template: { metadata } } } });

  test("take their InfraMachine's name, the template's metadata and their Node's version", () => {
    const world = newWorld(template({ labels: { tier: 'web' }, annotations: { note: 'x' } }));
    expect(planMachinePool(world, clock).writes.find(({ verb }) => verb === 'create').object).toEqual({
      apiVersion: `${CLUSTER}/v1beta2`,
      kind: 'Machine',
      metadata: {
        name: 'a',
        namespace: 'default',
        labels: { tier: 'web', ...MEMBER_LABELS },
        annotations: { note: 'x' },
        finalizers: ['machine.cluster.x-k8s.io'],
        ownerReferences: [poolAsController],
      },
      spec: {
        clusterName: 'demo',
        bootstrap: { dataSecretName: '' },
        infrastructureRef: { apiGroup: INFRA, kind: 'AcmeMachine', name: 'a' },
        version: 'v1.34.1',
      },
    });
  });

  test('follow a later change to the template, and a Node that joins later', () => {
    const early = settled(newWorld({ nodes: [] }));
    expect(early.machines[0].spec.version).toBeUndefined();
    const { machines } = settled(merged(early, { nodes: running.nodes, ...template({ labels: { tier: 'web' } }) }));
    expect(machines[0]).toMatchObject({ metadata: { labels: { tier: 'web' } }, spec: { version: 'v1.34.1' } });
    expect(says(machines[0], 'UpToDate')).toBe('True | UpToDate');
  });

  test.each([
    ['lacks a label', meta({ labels: { 'cluster.x-k8s.io/pool-name': undefined } })],
    ['is in another namespace', meta({ namespace: 'other' })],
    ['is being deleted', meta({ deletionTimestamp: NOW })],
    ['has another apiVersion', { apiVersion: `${INFRA}/v2` }],
    ['has another kind', { kind: 'OtherMachine' }],
  ])('are not made for an InfraMachine that %s', (_, changes) => {
    expect(linesOf({ ...running, infraMachines: [...running.infraMachines, infraMachine('c', changes)] })).toEqual([]);
  });

  test.each(['machines', 'infraMachines'])('are not made while the %s are unreadable', (list) => {
    expect(linesOf(newWorld({ [list]: 'unreadable' })).join()).not.toContain('create');
  });

  test('take no stamp from an InfraMachine of the same name in another namespace', () => {
    const annotations = { 'cluster-api-ts/revision': 'x:old' };
    const infraMachines = [...running.infraMachines, infraMachine('a', meta({ namespace: 'other', annotations }))];
    expect(linesOf({ ...running, infraMachines, revision: 'x:new' })).toEqual([]);
  });

  test('of others are neither counted nor written, and keep their names', () => {
    const theirs = merged(running.machines[0], {
      metadata: { name: 'c', ownerReferences: [owner('MachineSet', 'x', { controller: true })] },
      spec: { infrastructureRef: { name: 'x' } },
      status: undefined,
    });
    const infraMachines = [...running.infraMachines, infraMachine('c')];
    expect(linesOf({ ...running, infraMachines, machines: [...running.machines, theirs] })).toEqual([]);
  });
});

describe('Nodes', () => {
  test("get the pool's annotations, and lose only the uninitialized taint", () => {
    const other = { key: 'gpu', effect: 'NoSchedule' };
    const nodes = running.nodes.with(0, served(node('a', { spec: { taints: [TAINT, other] } })));
    const [a, b, stranger] = settled({ ...running, nodes }).nodes;
    expect(a.metadata.annotations).toEqual({
      'cluster.x-k8s.io/cluster-name': 'demo',
      'cluster.x-k8s.io/cluster-namespace': 'default',
      'cluster.x-k8s.io/owner-kind': 'MachinePool',
      'cluster.x-k8s.io/owner-name': 'workers',
    });
    expect([a, b, stranger].map(({ spec }) => spec.taints)).toEqual([[other], undefined, [TAINT]]);
  });

  test('are retired with their dead twins, wherever the plan is cut off', () => {
    const twin = served(node('z', { spec: { providerID: idOf('b') }, ...withConditions() }));
    const world = merged(running, { infraMachinePool: onlyA, nodes: [...running.nodes, twin] });
    expect(linesOf(world)).toEqual(['patch MachinePool workers', 'delete Node z', 'delete Node b']);
    for (const most of [1, 2, 3]) expect(namesOf(settled(world, { most }).nodes)).toEqual(['a', 'stranger']);
  });
});

describe('deletion', () => {
  const deleted = merged(running, { machinePool: meta({ deletionTimestamp: NOW }) });
  const gone = { infraMachinePool: undefined, bootstrapConfig: undefined, machines: [] };
  const lastStep = merged(deleted, gone);
  const timeout = (nodeDeletionTimeoutSeconds) => ({
    machinePool: inTemplate({ deletion: { nodeDeletionTimeoutSeconds } }),
  });
  const later = { now: '2026-07-01T12:00:11Z' };

  test('leaves nothing of the pool behind, wherever the plan is cut off', () => {
    for (const most of [1, 2, 9]) {
      const { nodes, ...rest } = settled(deleted, { most });
      expect(rest).toMatchObject({ ...gone, machinePool: undefined });
      expect(namesOf(nodes)).toEqual(['stranger']);
    }
  });

  test('waits for the provider before it touches a Machine or a Node', () => {
    const world = merged(deleted, { infraMachinePool: meta({ finalizers: ['acme'] }) });
    expect(linesOf(world)).toEqual([
      'patch MachinePool workers status',
      'delete KubeadmConfig workers',
      'delete AcmeMachinePool workers',
    ]);
    expect(settled(world)).toMatchObject({ machines: running.machines, nodes: running.nodes });
  });

  test.each([
    [{ bootstrapConfig: merged(running.bootstrapConfig, meta({ finalizers: ['x'] })) }, 'Waiting for KubeadmConfig'],
    [{ machines: [merged(running.machines[0], meta({ finalizers: ['x'] }))] }, 'Deleting 1 Machine'],
    [{ nodes: 'unreadable' }, 'Waiting for the Nodes'],
    [{ machines: 'unreadable' }, 'InternalError'],
    [{ infraMachinePool: 'unreadable' }, 'InternalError'],
  ])('keeps the finalizer, and says why (%#)', (changes, message) => {
    expect(says(settled(merged(lastStep, changes)).machinePool, 'Deleting')).toContain(message);
  });

  test('waits for the Nodes until nodeDeletionTimeoutSeconds has passed, and 0 means for ever', () => {
    const world = merged(merged(lastStep, timeout(10)), { nodes: 'unreadable' });
    expect(planMachinePool(world, clock).requeueAfterSeconds).toBe(11);
    expect(settled(world).machinePool).toBeDefined();
    expect(settled(world, later).machinePool).toBeUndefined();
    expect(settled(merged(world, timeout(0)), later).machinePool).toBeDefined();
  });

  test('still tries the Nodes after the timeout, but drops the finalizer first', () => {
    const world = merged(lastStep, timeout(10));
    expect(linesOf(world)).toEqual(['delete Node a', 'delete Node b', 'patch MachinePool workers']);
    expect(linesOf(world, later)).toEqual(['patch MachinePool workers', 'delete Node a', 'delete Node b']);
  });

  test.each([
    ['that another pool controls', ownedBy(owner('MachinePool', 'other', { controller: true }))],
    ['of a newer pool with the same name', ownedBy({ ...poolAsController, uid: 'new' })],
    ['created since', meta({ ownerReferences: undefined, creationTimestamp: later.now })],
  ])('spares an infra pool %s, and its Nodes', (_, changes) => {
    const world = merged(lastStep, { infraMachinePool: merged(running.infraMachinePool, changes) });
    expect(linesOf(world)).toEqual(['patch MachinePool workers']);
  });

  test('ends without a Cluster, and deletes no Node', () => {
    expect(settled(merged(deleted, { cluster: undefined }))).toMatchObject({
      machinePool: undefined,
      nodes: running.nodes,
    });
  });

  test('does nothing while paused', () => {
    const world = merged(deleted, { cluster: { spec: { paused: true } } });
    const [only, ...rest] = planMachinePool(world, clock).writes;
    expect([only.subresource, rest, linesOf(applied(world, only))]).toEqual(['status', [], []]);
  });
});

describe('a wrong value at any place gives an error with a path, or a plan that destroys nothing', () => {
  const WRONG = [null, -1.5, 'constructor', '', true, frozen({ toString: 1, valueOf: 1 }), frozen([null]), frozen([])];
  const deleted = merged(running, { machinePool: meta({ deletionTimestamp: NOW }) });
  const withoutMachines = settled(newWorld({ infraMachinePool: { status: { infrastructureMachineKind: undefined } } }));
  const isDestructive = ({ verb, patch }) =>
    verb === 'delete' || patch?.some(({ op, path }) => op === 'remove' && path === '/metadata/finalizers');

  /** `null`, or an object with other keys, on the way to the pause is a valid way to say that there is none. */
  const liftsPause = (pause, place, value) =>
    pause?.startsWith(place.slice(1).join('.')) && (value === null || value?.toString === 1);

  test.each([
    ['a new pool', newWorld()],
    ['a settled pool', merged(running, { machinePool: meta({ deletionTimestamp: null }) })],
    ['a settled pool without Machines', withoutMachines],
    [
      'a deleted pool of a paused Cluster',
      merged(deleted, { cluster: { spec: { paused: true } } }),
      'cluster.spec.paused',
    ],
    [
      'a deleted pool that is paused',
      merged(deleted, { machinePool: meta({ annotations: { [PAUSED]: '' } }) }),
      `machinePool.metadata.annotations.${PAUSED}`,
    ],
  ])('%s', (_, world, pause) => {
    const args = frozen([world, clock]);
    const faultOf = (place, value) => {
      try {
        const { writes } = planMachinePool(...replacedAt(args, place, value));
        return writes.some(isDestructive) && !liftsPause(pause, place, value) ? 'destroys' : undefined;
      } catch (error) {
        return error instanceof ClusterApiError && error.path ? undefined : String(error);
      }
    };
    const faults = sweep(placesIn(args).slice(1))
      .flatMap((place) => WRONG.map((value) => [place.join('.'), value, faultOf(place, value)]))
      .filter(([, , fault]) => fault);
    expect(faults.slice(0, 5)).toEqual([]);
  });
});
