import {
  getConditions,
  legacy,
  MACHINE_POOL_CONDITION_TYPES,
  MACHINE_POOL_LEGACY_CONDITION_TYPES,
  managedBootstrap,
  reconcileMachinePool,
} from 'cluster-api-ts';
import { describe, expect, test } from 'vitest';
import { expectValid, legacySays, says, stored, thrownBy } from '../support/assert.js';
import {
  clock,
  condition,
  configRef,
  idOf,
  infraPool,
  inTemplate,
  machine,
  merged,
  NOW,
  node,
  observed,
  oldPool,
  pool,
  withConditions,
} from '../support/objects.js';

const UNREAD = 'Unknown | InternalError | Please check controller logs for errors';
const deleted = (deletionTimestamp = NOW) => ({ metadata: { deletionTimestamp } });

/** One pass, whose result must be valid and final. */
function pass(changes) {
  const result = reconcileMachinePool(observed(changes), clock);
  const machinePool = stored(result.machinePool);
  expectValid(machinePool);
  expect(reconcileMachinePool(observed({ ...changes, machinePool }), clock).machinePool).toBe(machinePool);
  return { ...result, machinePool };
}

const poolAfter = (changes) => pass(changes).machinePool;
const settled = poolAfter();
const withMachines = (...machines) => ({
  machines,
  nodes: undefined,
  infraMachinePool: infraPool(
    machines.map(({ metadata }) => metadata.name),
    { status: { infrastructureMachineKind: 'AcmeMachine' } },
  ),
});

test('a settled pool has every condition that we own, in both styles', () => {
  const typesOf = (conditions) => new Set(conditions.map(({ type }) => type));
  expect(typesOf(getConditions(settled))).toEqual(new Set(MACHINE_POOL_CONDITION_TYPES));
  expect(typesOf(legacy.getConditions(settled))).toEqual(new Set(MACHINE_POOL_LEGACY_CONDITION_TYPES));
  expect(settled.status).toMatchObject({
    phase: 'Running',
    observedGeneration: 1,
    initialization: { bootstrapDataSecretCreated: true, infrastructureProvisioned: true },
    ...{ replicas: 2, readyReplicas: 2, availableReplicas: 2, upToDateReplicas: 2 },
    versions: [{ version: 'v1.34.1', replicas: 2 }],
    nodeRefs: ['a', 'b'].map((name) => ({ apiVersion: 'v1', kind: 'Node', name, uid: `uid-${name}` })),
  });
});

test("leaves others' conditions alone", () => {
  expect(says(poolAfter({ machinePool: pool(withConditions(condition('Billed', 'True'))) }), 'Billed')).toBe(
    'True | Because',
  );
});

test('points a v1beta1 pool to convert', () => {
  expect(thrownBy(() => pass({ machinePool: oldPool() })).message).toMatch('convert');
});

test.each([
  [{ cluster: { spec: { paused: true } } }, 'True | Paused | Cluster spec.paused is set to true'],
  [
    { machinePool: pool({ metadata: { annotations: { 'cluster.x-k8s.io/paused': '' } } }) },
    'True | Paused | MachinePool has the cluster.x-k8s.io/paused annotation',
  ],
  [{ cluster: 'unreadable' }, UNREAD],
])('a pause changes nothing but Paused (%#)', (changes, expected) => {
  const { status, spec } = poolAfter(changes);
  expect([says({ status }, 'Paused'), status.conditions.length]).toEqual([expected, 1]);
  expect([Object.keys(status), spec]).toEqual([['conditions'], pool().spec]);
});

describe('conditions', () => {
  const sized = (replicas) => ({ machinePool: pool({ spec: { replicas } }) });
  const configured = { machinePool: pool(inTemplate({ bootstrap: { configRef, dataSecretName: undefined } })) };
  const upgraded = { machinePool: pool(inTemplate({ version: 'v1.35.0' })) };
  const noQuota = infraPool(['a', 'b'], withConditions(condition('Ready', 'False', 'No quota', 'ask for more')));
  const unhealthy = (...more) => machine('a', withConditions(condition('HealthCheckSucceeded', 'False'), ...more));
  const gone = { machinePool: merged(settled, deleted()), infraMachinePool: undefined };

  test.each([
    ['Available', {}, 'True | Available'],
    ['Available', sized(3), 'False | NotAvailable | 2 available replicas, at least 3 required'],
    ['Available', sized(undefined), 'Unknown | WaitingForReplicasSet | Waiting for spec.replicas set'],
    ['Available', { infraMachinePool: noQuota }, 'False | NotAvailable | * InfrastructureReady: ask for more'],
    ['Available', { nodes: undefined }, UNREAD],
    ['BootstrapConfigReady', {}, 'True | DataSecretProvided'],
    [
      'BootstrapConfigReady',
      { machinePool: pool(inTemplate({ bootstrap: managedBootstrap() })) },
      'True | ManagedByProvider',
    ],
    ['BootstrapConfigReady', configured, 'False | DoesNotExist | KubeadmConfig does not exist'],
    ['BootstrapConfigReady', { ...configured, bootstrapConfig: 'unreadable' }, UNREAD],
    [
      'BootstrapConfigReady',
      { ...configured, bootstrapConfig: {} },
      'False | NotReady | KubeadmConfig status.initialization.dataSecretCreated is false',
    ],
    ['InfrastructureReady', { infraMachinePool: noQuota }, 'False | NoQuota | ask for more'],
    ['InfrastructureReady', gone, 'False | Deleted | AcmeMachinePool has been deleted'],
    ['MachinesReady', {}, 'True | Ready'],
    ['MachinesReady', { infraMachinePool: infraPool([]) }, 'True | NoReplicas'],
    [
      'MachinesReady',
      { nodes: [node('a', withConditions(condition('Ready', 'False', 'Down', 'no CNI'))), node('B')] },
      "False | NotReady | * Instance acme://b: Waiting for a Node with this provider ID (a Node's ID differs from it only in letter case)\n* Node a: no CNI",
    ],
    ['MachinesUpToDate', upgraded, 'False | NotUpToDate | * Nodes a, b:\n  * Version v1.34.1, v1.35.0 required'],
    [
      'RollingOut',
      upgraded,
      'True | RollingOut | Rolling out 2 not up-to-date replicas\n* Version v1.34.1, v1.35.0 required',
    ],
    ['ScalingUp', sized(3), 'True | ScalingUp | Scaling up from 2 to 3 replicas'],
    [
      'ScalingDown',
      { ...sized(0), ...withMachines(machine('a', deleted('2026-07-01T11:44:59Z'))) },
      'True | ScalingDown | Scaling down from 1 to 0 replicas\n* Machine a is in deletion since more than 15m',
    ],
    [
      'Remediating',
      withMachines(unhealthy()),
      'False | NotRemediating | Machine a is not healthy (not to be remediated by MachinePool)',
    ],
    [
      'Remediating',
      withMachines(unhealthy(condition('OwnerRemediated', 'False', 'Waiting', 'replacing'))),
      'True | Remediating | * Machine a: replacing',
    ],
    ['Deleting', { ...gone, ...withMachines(machine('a')) }, 'True | Deleting | Deleting 1 Machine'],
    ['Deleting', { machinePool: pool(deleted()) }, 'True | Deleting | Waiting for AcmeMachinePool to be deleted'],
    ['Deleting', gone, 'True | Deleting | Deletion completed'],
    ['Deleting', { ...gone, machines: 'unreadable' }, UNREAD],
  ])('%s (%#)', (type, changes, expected) => {
    expect(says(poolAfter(changes), type)).toBe(expected);
  });

  test.each([
    ['Ready', {}, 'True'],
    ['Ready', configured, 'False | Info | WaitingForDataSecret'],
    ['Ready', { nodes: 'unreadable' }, undefined],
    ['InfrastructureReady', gone, 'False | Error | IncorrectExternalRef'],
    ['InfrastructureReady', { machinePool: settled, infraMachinePool: 'unreadable' }, 'True'],
    ['ReplicasReady', { nodes: [] }, 'False | Info | WaitingForReplicasReady'],
    ['Resized', sized(1), 'False | Warning | ScalingDown | Scaling down from 2 to 1 replicas'],
    ['ReplicasSpecUpToDate', upgraded, 'False | Warning | RollingUpdateInProgress'],
  ])('legacy %s (%#)', (type, changes, expected) => {
    expect(legacySays(poolAfter(changes), type)).toBe(expected);
  });

  test("copies a config's Secret name once it is created", () => {
    const nameWith = (ready) =>
      poolAfter({ ...configured, bootstrapConfig: { status: { ready, dataSecretName: 's' } } }).spec.template.spec
        .bootstrap.dataSecretName;
    expect([nameWith(false), nameWith(true)]).toEqual([undefined, 's']);
  });
});

describe('retiring Nodes', () => {
  const shrunk = { machinePool: settled, infraMachinePool: infraPool(['a']) };
  const refNames = ({ status }) => status.nodeRefs?.map(({ name }) => name);

  test('a Node whose ID is dropped is named until it is gone', () => {
    const first = pass({ ...shrunk, infraMachinePool: infraPool(['b']) });
    expect([first.retiredNodes, refNames(first.machinePool)]).toEqual([[{ name: 'a', uid: 'uid-a' }], ['b', 'a']]);
    const again = { machinePool: first.machinePool, infraMachinePool: infraPool(['b']) };
    expect(pass(again).retiredNodes).toEqual(first.retiredNodes);
    const last = pass({ ...again, nodes: [node('b')] });
    expect([last.retiredNodes, refNames(last.machinePool)]).toEqual([[], ['b']]);
  });

  test.each([
    ['is missing', undefined],
    ['is unreadable', 'unreadable'],
    ['is not provisioned', infraPool(['a'], { status: { initialization: { provisioned: false }, ready: true } })],
    ['lists nothing, and gives no count', infraPool([], { status: { replicas: undefined } })],
    ['lists nothing, but counts two', infraPool([], { status: { replicas: 2 } })],
    ['has a malformed list', infraPool([], { spec: { providerIDList: idOf('a') } })],
    ['lists the same in another order', infraPool(['b', 'a', 'b'])],
  ])('nothing is dropped while the provider %s', (_, infraMachinePool) => {
    const { machinePool, retiredNodes } = pass({ machinePool: settled, infraMachinePool });
    expect([retiredNodes, machinePool.spec, refNames(machinePool)]).toEqual([[], settled.spec, ['a', 'b']]);
  });

  test.each([
    ['the Nodes are unreadable', 'unreadable'],
    ['another Node has taken its name', [node('a'), node('b', { metadata: { uid: 'new' } })]],
    ['it has no provider ID', [node('a'), node('b', { spec: undefined })]],
  ])('a Node is safe when %s', (_, nodes) => {
    expect(pass({ ...shrunk, nodes }).retiredNodes).toEqual([]);
  });

  test('an empty list is believed with an explicit zero', () => {
    const { machinePool, retiredNodes } = pass({ machinePool: settled, infraMachinePool: infraPool([]) });
    expect([retiredNodes.length, machinePool.spec.providerIDList]).toEqual([2, undefined]);
  });

  test('of two Nodes with one ID, the ready one counts', () => {
    const dead = node('0-dead', { spec: { providerID: idOf('a') }, ...withConditions(condition('Ready', 'Unknown')) });
    expect(refNames(poolAfter({ nodes: [dead, node('a'), node('b')] }))).toEqual(['a', 'b']);
  });

  test('a list that the pool could not store is refused', () => {
    const infraMachinePool = infraPool(Array.from({ length: 10_001 }, (_, index) => index));
    expect(thrownBy(() => pass({ infraMachinePool })).path).toBe('infraMachinePool.spec.providerIDList');
  });
});

test.each([
  [{}, 2],
  [{ nodes: undefined }, 1],
  [{ infraMachinePool: 'unreadable' }, 1],
  [{ ...withMachines(machine('a')) }, 2],
  [{ ...withMachines(machine('a')), machines: undefined }, 1],
])('observedGeneration moves only when all could be read (%#)', (changes, generation) => {
  const machinePool = merged(settled, { metadata: { generation: 2 } });
  expect(poolAfter({ machinePool, ...changes }).status.observedGeneration).toBe(generation);
});

test('returns only the Machines that need writing, by name', () => {
  const old = (name) => machine(name, { spec: { version: 'v1.33.0' } });
  const { changedMachines, outdatedProviderIDs } = pass(withMachines(old('c'), machine('b'), old('a')));
  expect(changedMachines.map((one) => says(one, 'UpToDate'))).toEqual([
    'False | NotUpToDate | * Version v1.33.0, v1.34.1 required',
    'True | UpToDate',
    'False | NotUpToDate | * Version v1.33.0, v1.34.1 required',
  ]);
  expect(outdatedProviderIDs).toEqual([idOf('a'), idOf('c')]);
  expect(pass(withMachines(...changedMachines)).changedMachines).toEqual([]);
});

test('asks for a requeue at the first second that would change the result', () => {
  const { machinePool, requeueAfterSeconds } = pass({ machinePool: pool(inTemplate({ minReadySeconds: 3630 })) });
  const changesAfter = (seconds) =>
    reconcileMachinePool(observed({ machinePool }), { now: new Date(Date.parse(NOW) + seconds * 1000) }).machinePool !==
    machinePool;
  expect([requeueAfterSeconds, changesAfter(30), changesAfter(31)]).toEqual([31, false, true]);
  expect(pass().requeueAfterSeconds).toBeUndefined();
});
