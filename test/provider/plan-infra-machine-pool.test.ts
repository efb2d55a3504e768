import { checkInfraMachinePool, getConditions } from 'cluster-api-ts';
import { describe, expect, test } from 'vitest';
import { says, thrownBy } from '../support/assert.js';
import {
  CLUSTER,
  condition,
  configRef,
  idOf,
  inTemplate,
  merged,
  NOW,
  node,
  withConditions,
} from '../support/objects.js';
import {
  annotated,
  DELETING,
  FINALIZER,
  IN_FLIGHT,
  infraMachine,
  instance,
  LABELS,
  later,
  linesOf,
  machineOf,
  newPool,
  oldStamps,
  patched,
  plan,
  published,
  stamps,
  withFirst,
  withMachines,
  withoutMachines,
} from './scene.js';

const PAUSED = annotated(`${CLUSTER}/paused`);
const MARKED = annotated(`${CLUSTER}/delete-machine`);
const PATCH = 'patch AcmeMachinePool workers';
const STATUS = `${PATCH} status`;

const lines = (observed, options = {}) => linesOf(plan(observed, options));
const readyOf = (observed, options = {}) => says(published(observed, options).infraMachinePool, 'Ready');
const scaled = (observed, replicas) => merged(observed, { machinePool: { spec: { replicas } } });
const deleted = (observed) => merged(observed, { infraMachinePool: DELETING });

test.each([withoutMachines(), withMachines(), withMachines([])])('a settled pool needs nothing (%#)', (observed) => {
  expect(plan(observed)).toEqual({ writes: [], launch: [], terminate: [] });
  expect(checkInfraMachinePool(observed.infraMachinePool)).toEqual([]);
});

describe('what it publishes', () => {
  test('the sorted IDs, the count, both flags and Ready, and no failure', () => {
    const failed = { infraMachinePool: { status: { failureMessage: 'no quota', failureReason: 'Quota' } } };
    const { spec, status } = published(merged(withoutMachines(['b', 'a']), failed)).infraMachinePool;
    expect(spec.providerIDList).toEqual(['acme://a', 'acme://b']);
    expect(status).toEqual({
      replicas: 2,
      ready: true,
      initialization: { provisioned: true },
      observedGeneration: 1,
      conditions: [
        expect.objectContaining({ type: 'Ready', status: 'True' }),
        expect.objectContaining({ type: 'Paused' }),
      ],
    });
  });

  test('it is provisioned from its first instance on, so that a quota cannot keep that Node tainted', () => {
    expect(published(newPool()).infraMachinePool.status.ready).toBeUndefined();
    const partial = published(merged(newPool(), { instances: [instance('a')] }));
    expect(partial.infraMachinePool.status.ready).toBe(true);
    expect(published(merged(partial, { instances: [] })).infraMachinePool.status.ready).toBe(true);
  });

  test('Ready names the instances that it waits for', () => {
    expect(readyOf(merged(withoutMachines(), { nodes: [node('a')] }))).toBe(
      'False | WaitingForReplicasReady | 1 of 2 instances available. Waiting for instance b to get a Node with the same provider ID',
    );
  });

  test.each([withoutMachines(), withMachines()])('an instance is available after minReadySeconds (%#)', (settled) => {
    const observed = merged(settled, { machinePool: inTemplate({ minReadySeconds: 3700 }) });
    expect([readyOf(observed).slice(0, 5), plan(observed).requeueAfterSeconds]).toEqual(['False', 100]);
    expect(readyOf(observed, later(100))).toBe('True | Ready');
  });
});

describe('a pause', () => {
  const causes = [
    { infraMachinePool: PAUSED },
    { machinePool: PAUSED },
    { cluster: { spec: { paused: true } } },
    { infraMachinePool: annotated('clusterctl.cluster.x-k8s.io/delete-for-move') },
    { cluster: 'unreadable' },
    { machinePool: 'unreadable' },
  ];
  test.each(causes)('%j stops all but the condition, even in a deletion', (cause) => {
    for (const busy of [newPool(), scaled(withMachines(), 0), deleted(withoutMachines())]) {
      expect(lines(merged(busy, cause))).toEqual([STATUS]);
    }
    const { status } = published(merged(newPool(), cause)).infraMachinePool;
    expect(Object.keys(status)).toEqual(['conditions']);
    expect(getConditions({ status })).toMatchObject([
      { type: 'Paused', status: expect.stringMatching(/True|Unknown/) },
    ]);
  });

  test('of one InfraMachine spares its instance', () => {
    expect(plan(withFirst(withMachines(), 'infraMachines', merged(DELETING, PAUSED))).terminate).toEqual([]);
  });
});

test.each([
  [{ machinePool: undefined }, 'False | WaitingForMachinePool'],
  [{ infraMachinePool: { metadata: { ownerReferences: undefined } } }, 'False | WaitingForMachinePool'],
  [{ machinePool: inTemplate({ infrastructureRef: { name: 'next' } }) }, 'False | WaitingForMachinePool'],
  [{ cluster: undefined }, 'False | WaitingForCluster |'],
  [{ cluster: { status: undefined } }, 'False | WaitingForClusterInfrastructure'],
  [
    { machinePool: inTemplate({ bootstrap: { configRef, dataSecretName: undefined } }) },
    'False | WaitingForBootstrapData',
  ],
  [{ machinePool: inTemplate({ bootstrap: { configRef } }), bootstrapConfig: {} }, 'False | WaitingForBootstrapData'],
  [
    { machinePool: inTemplate({ bootstrap: { configRef } }), bootstrapConfig: 'unreadable' },
    'False | WaitingForBootstrapData',
  ],
  [{ machinePool: { spec: { replicas: undefined } } }, 'False | WaitingForReplicasSet'],
  [{ machinePool: DELETING }, 'False | Deleting'],
  [{ instances: 'unreadable' }, "Unknown | InternalError | The cloud's instances could not be read"],
  [{ instances: undefined }, 'Unknown | InternalError'],
])('with %j it neither launches nor removes, and Ready says %s', (change, ready) => {
  for (const replicas of [1, 3]) {
    const observed = merged(scaled(withoutMachines(), replicas), change);
    expect(lines(observed)).toEqual([STATUS]);
    expect(readyOf(observed)).toContain(ready);
  }
});

describe('launches', () => {
  const namesOf = ({ launch }) => launch.map(({ name }) => name);

  test('wait until the finalizer is stored', () => {
    const observed = merged(newPool(), { infraMachinePool: { metadata: { finalizers: undefined } } });
    expect(lines(observed)).toEqual([PATCH]);
    expect(lines(patched(observed, plan(observed)))).toEqual([PATCH, 'launch', 'launch']);
  });

  test('have all that an instance is made from', () => {
    expect(plan(newPool(1)).launch).toEqual([
      { name: expect.stringMatching(/^workers-[a-z\d]{8}$/), version: 'v1.34.1', dataSecretName: 'join', stamps },
    ]);
    const managed = merged(newPool(1), { machinePool: inTemplate({ bootstrap: { dataSecretName: '' } }) });
    expect(plan(managed).launch[0]).not.toHaveProperty('dataSecretName');
    const bootstrapConfig = { status: { ready: true, dataSecretName: 'newer' } };
    const configured = merged(newPool(1), { machinePool: inTemplate({ bootstrap: { configRef } }), bootstrapConfig });
    expect(plan(configured).launch[0].dataSecretName).toBe('newer');
  });

  test('are recorded in a format that later releases must read', () => {
    const observed = merged(newPool(2), { machinePool: { spec: { failureDomains: ['a'] } } });
    const record = JSON.parse(published(observed).infraMachinePool.metadata.annotations[IN_FLIGHT]);
    const suffixes = namesOf(plan(observed)).map((name) => name.slice('workers-'.length));
    expect(record).toEqual({ launching: [{ at: NOW, failureDomain: 'a', suffixes }] });
  });

  test('are not repeated while the listing lags, even if the template changes, and then keep their names', () => {
    const first = plan(newPool());
    const recorded = patched(newPool(), first);
    expect(plan(recorded, { ...later(29), extra: 'new' })).toMatchObject({ launch: [], requeueAfterSeconds: 2 });
    expect(namesOf(plan(recorded, later(30)))).toEqual(namesOf(first));
    expect(namesOf(plan(scaled(recorded, 3)))).toEqual([expect.not.stringMatching(namesOf(first).join('|'))]);
  });

  test('of the largest pool have host names, and their record fits in an annotation', () => {
    const name = `${'a.b'.repeat(80)}`;
    const observed = merged(newPool(10_000), {
      infraMachinePool: { metadata: { name } },
      machinePool: inTemplate({ infrastructureRef: { name } }),
    });
    const first = plan(observed);
    expect(new Set(namesOf(first).filter((one) => /^[a-z][-a-z\d]{0,61}[a-z\d]$/.test(one))).size).toBe(10_000);
    expect(patched(observed, first).infraMachinePool.metadata.annotations[IN_FLIGHT].length).toBeLessThan(140_000);
    expect(thrownBy(() => plan(newPool(10_001)))).toMatchObject({ code: 'TooMany', path: 'machinePool.spec.replicas' });
  });

  test.each([
    [{ machinePool: { spec: { failureDomains: ['x', 'y', 'z'] } } }, 'y z x'],
    [{ machinePool: inTemplate({ failureDomain: 'z' }) }, 'z z z'],
    [{ cluster: { status: { failureDomains: [{ name: 'x' }, { name: 'y' }] } } }, 'y x y'],
    [{ cluster: { status: { failureDomains: { y: {}, x: {} } } } }, 'y x y'],
  ])('with %j are spread over %s', (change, domains) => {
    const observed = merged(merged(newPool(4), change), { instances: [instance('a', { failureDomain: 'x' })] });
    expect(plan(observed).launch.map(({ failureDomain }) => failureDomain)).toEqual(domains.split(' '));
  });

  test('in a rollout are spread among the instances that stay', () => {
    const instances = [instance('a', { failureDomain: 'x', stamps: oldStamps }), instance('b', { failureDomain: 'y' })];
    const observed = merged(withoutMachines(), { instances, machinePool: { spec: { failureDomains: ['y', 'x'] } } });
    expect(plan(observed).launch).toMatchObject([{ failureDomain: 'x' }]);
  });
});

test('a pool that has no room to surge rolls by one unavailable instance', () => {
  const names = Array.from({ length: 10_000 }, (_, index) => `i${index}`);
  const instances = names.map((name) => ({ name, providerID: idOf(name), stamps: oldStamps }));
  const nodes = names.map((name) => ({
    spec: { providerID: idOf(name) },
    ...withConditions(condition('Ready', 'True')),
  }));
  expect(lines({ ...newPool(10_000), instances, nodes })).toEqual([PATCH, 'terminate i0']);
});

describe('without Machines', () => {
  test('a marked Node goes first, and the choice stands while the listing lags', () => {
    const observed = merged(scaled(withoutMachines(), 1), { nodes: [node('a'), node('b', MARKED)] });
    expect(lines(observed)).toEqual([PATCH, 'terminate b']);
    const chosen = published(observed);
    expect(chosen.infraMachinePool.metadata.annotations[IN_FLIGHT]).toBe('{"removing":["b"]}');
    expect(lines(merged(chosen, { nodes: [node('a', MARKED), node('b')] }))).toEqual(['terminate b']);
    expect(lines(merged(chosen, { instances: [instance('a'), instance('b', { isTerminating: true })] }))).toEqual([]);
  });

  test('an instance that never joined is replaced once its stamps are old', () => {
    const stuck = (dudStamps) => {
      const instances = [instance('a', { stamps: oldStamps }), instance('dud', { stamps: dudStamps })];
      return merged(withoutMachines(['a']), { instances });
    };
    expect(plan(stuck(stamps))).toMatchObject({ launch: [], terminate: [] });
    expect(readyOf(stuck(stamps))).toBe(
      'True | Ready | Waiting for instance dud to get a Node with the same provider ID',
    );
    expect(lines(stuck(oldStamps))).toEqual([PATCH, 'terminate dud']);
  });

  test('an old version is rolled, unless the instance was made from the present template', () => {
    const old = merged(withoutMachines(['a']), {
      nodes: [node('a', { status: { nodeInfo: { kubeletVersion: 'v1.33.0' } } })],
    });
    expect(lines(old)).toEqual([]);
    expect(lines(merged(old, { instances: [{ ...instance('a'), stamps: {} }] }))).toEqual([PATCH, 'launch']);
  });

  test.each([
    [1, [STATUS]],
    [3, [PATCH, 'launch']],
    [0, [PATCH, 'terminate a', 'terminate b']],
  ])('with unreadable Nodes, scaling to %i gives %j', (replicas, expected) => {
    expect(lines(merged(scaled(withoutMachines(), replicas), { nodes: 'unreadable' }))).toEqual(expected);
  });

  test("it deletes a gone instance's Node only if the pool controller never noticed it", () => {
    const gone = merged(scaled(withoutMachines(), 1), { instances: [instance('a')] });
    expect(lines(gone)).toEqual([PATCH]);
    const unnoticed = merged(gone, { machinePool: { status: undefined } });
    expect(lines(unnoticed)).toEqual(['delete Node b', PATCH]);
    const blind = published(merged(unnoticed, { nodes: 'unreadable' }));
    expect(lines(merged(blind, { nodes: gone.nodes }))).toContain('delete Node b');
    const respelled = merged(unnoticed, { instances: [instance('a', { providerID: 'ACME://A' })], nodes: [node('a')] });
    expect(lines(respelled)).toEqual([PATCH]);
  });
});

describe('with Machines', () => {
  test('an instance gets an InfraMachine that its pool owns and does not control', () => {
    const fresh = instance('a', { machineSpec: { size: 'large' } });
    const observed = merged(withMachines(['a']), { instances: [fresh], machines: [], infraMachines: [] });
    const { apiVersion, kind, metadata } = infraMachine('a');
    const { name, namespace, ownerReferences } = metadata;
    expect(plan(observed).writes[0].object).toEqual({
      apiVersion,
      kind,
      metadata: { name, namespace, labels: LABELS, annotations: stamps, finalizers: [FINALIZER], ownerReferences },
      spec: { providerID: idOf('a'), size: 'large' },
    });
  });

  test("the InfraMachine's status follows its instance", () => {
    const details = { failureDomain: 'x', addresses: [{ type: 'InternalIP', address: '10.0.0.1' }] };
    const [updated] = published(withFirst(withMachines(), 'instances', details)).infraMachines;
    expect(updated.status).toMatchObject({ ...details, initialization: { provisioned: true } });
    expect(says(updated, 'Ready')).toBe('True | Ready');
  });

  test('an InfraMachine that was restored without its owner is taken back', () => {
    const bare = { metadata: { ownerReferences: undefined, labels: undefined, finalizers: undefined } };
    const [restored] = published(withFirst(withMachines(), 'infraMachines', bare)).infraMachines;
    expect(restored.metadata).toMatchObject({ ...infraMachine('a').metadata, resourceVersion: expect.any(String) });
  });

  test('an instance goes by way of its Machine, and its InfraMachine is let go last', () => {
    const start = withFirst(scaled(withMachines(['b', 'a']), 1), 'machines', MARKED);
    expect(lines(start)).toEqual([PATCH, 'delete Machine b']);
    const draining = withFirst(published(start), 'machines', DELETING);
    expect(lines(draining)).toEqual([]);
    const drained = withFirst(draining, 'infraMachines', DELETING);
    expect(lines(drained)).toEqual(['terminate b']);
    const terminated = merged(drained, { instances: [instance('a')] });
    expect(published(terminated).infraMachines[0].metadata.finalizers).toBeUndefined();
  });

  test('a Machine that someone deletes is replaced within the surge', () => {
    const observed = withFirst(withMachines(), 'machines', DELETING);
    expect([lines(observed), lines(observed, { maxSurge: 0 })]).toEqual([[PATCH, 'launch'], [STATUS]]);
  });

  test('a Machine that is not available goes first', () => {
    const observed = withFirst(
      scaled(withMachines(['b', 'a']), 1),
      'machines',
      withConditions(condition('Available', 'False')),
    );
    expect(lines(observed)).toContain('delete Machine b');
  });

  test.each([
    [{}, 'delete Machine a'],
    [{ infraMachines: [] }, 'delete Machine a'],
    [{ machines: [] }, 'delete AcmeMachine a'],
  ])('a vanished instance, with %j, gives %s', (change, line) => {
    expect(lines(merged(withMachines(['a']), { instances: [], ...change }))).toEqual([line, PATCH, 'launch']);
  });

  test("other pools' objects are left alone, even those of the infra pool that its MachinePool had before", () => {
    const settled = withMachines();
    const [owner] = infraMachine('x').metadata.ownerReferences;
    const elsewhere = { metadata: { namespace: 'other' } };
    const infraMachines = [
      merged(infraMachine('x'), { metadata: { ownerReferences: [{ ...owner, name: 'previous' }] } }),
      merged(infraMachine('y'), elsewhere),
    ];
    const machines = [
      machineOf('x'),
      merged(machineOf('y'), elsewhere),
      merged(machineOf('z'), { metadata: { labels: undefined } }),
    ];
    const crowded = {
      machines: [...settled.machines, ...machines],
      infraMachines: [...settled.infraMachines, ...infraMachines],
    };
    expect(lines(merged(settled, crowded))).toEqual([]);
  });

  test.each(['machines', 'infraMachines'])('while %s are unreadable, it only reports', (list) => {
    for (const busy of [scaled(withMachines(), 0), scaled(withMachines(), 3), deleted(withMachines())]) {
      expect(lines(merged(busy, { [list]: 'unreadable' }), later(60))).toEqual([STATUS]);
    }
  });

  test('the kind cannot change', () => {
    expect(thrownBy(() => plan(withMachines(), { machineKind: 'OtherMachine' })).path).toBe('machineKind');
  });
});

describe('when replicas are managed elsewhere', () => {
  const managedBy = (value) =>
    merged(scaled(withoutMachines(), 5), { machinePool: annotated(`${CLUSTER}/replicas-managed-by`, value) });

  test("the MachinePool follows the cloud's size, and an option keeps it from rolling", () => {
    const result = plan(managedBy('autoscaler'), { extra: 'new image', rollManagedReplicas: false });
    expect(linesOf(result)).toEqual(['patch MachinePool workers']);
    expect(result.writes[0].patch.at(-1)).toEqual({ op: 'add', path: '/spec/replicas', value: 2 });
  });

  test('`false` means that they are not', () => {
    expect(plan(managedBy('false')).launch).toHaveLength(3);
  });
});

describe('deletion', () => {
  const finalizersAfter = (observed, options = {}) =>
    patched(observed, plan(observed, options)).infraMachinePool.metadata.finalizers;

  test.each([{}, { machinePool: undefined }, { machinePool: undefined, cluster: undefined }])(
    'with %j terminates all, then deletes the Nodes, and drops the finalizer last',
    (change) => {
      const observed = merged(deleted(withoutMachines()), {
        nodes: ['a', 'b', 'stranger'].map((name) => node(name)),
        ...change,
      });
      expect(lines(observed)).toEqual([STATUS, 'terminate a', 'terminate b']);
      const emptied = merged(published(merged(observed, { instances: [instance('b')] })), { instances: [] });
      expect(lines(emptied)).toEqual(['delete Node a', 'delete Node b', PATCH]);
      expect(finalizersAfter(emptied)).toBeUndefined();
    },
  );

  test('drains Machines first, and waits for them to go', () => {
    const observed = merged(deleted(withMachines(['a'])), { machinePool: undefined });
    expect(lines(observed)).toEqual([STATUS, 'delete Machine a']);
    expect(readyOf(merged(observed, { instances: [] }))).toBe('False | Deleting | Waiting for 1 Machine to go');
  });

  test.each([
    [{ machines: [] }, 'delete AcmeMachine a'],
    [{ machines: [], infraMachines: [] }, 'terminate a'],
  ])('with %j gives the caches their time before it does %s', (change, line) => {
    const observed = merged(deleted(withMachines(['a'])), change);
    expect([lines(observed, later(29)), lines(observed, later(30))]).toEqual([[STATUS], [STATUS, line]]);
  });

  test('waits for a launch that the cloud does not list yet', () => {
    const observed = published(deleted(published(newPool())));
    expect([finalizersAfter(observed, later(29)), finalizersAfter(observed, later(30))]).toEqual([
      [FINALIZER],
      undefined,
    ]);
  });

  test('waits for a listing', () => {
    expect(lines(merged(deleted(withoutMachines()), { instances: 'unreadable' }), later(9999))).toEqual([STATUS]);
  });

  test.each([
    [{}, 9, [FINALIZER]],
    [{}, 10, undefined],
    [{ machinePool: inTemplate({ deletion: { nodeDeletionTimeoutSeconds: 0 } }) }, 9999, [FINALIZER]],
    [{ cluster: DELETING }, 0, undefined],
  ])('with unreadable Nodes and %j, after %i s leaves the finalizers %j', (change, seconds, finalizers) => {
    const observed = merged(deleted(withoutMachines()), { instances: [], nodes: 'unreadable', ...change });
    const waiting = patched(observed, plan(observed, later(100)));
    expect(finalizersAfter(waiting, later(100 + seconds))).toEqual(finalizers);
  });

  test('does nothing once someone has taken the finalizer off', () => {
    expect(
      lines(merged(deleted(withoutMachines()), { infraMachinePool: { metadata: { finalizers: ['other'] } } })),
    ).toEqual([]);
  });
});
