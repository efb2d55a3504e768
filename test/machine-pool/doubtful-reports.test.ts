// What a pool makes of providers, clouds and kubelets that report in their own ways.
import {
  instanceAnnotations,
  machinePoolPhase,
  outdatedInstances,
  reconcileMachinePool,
} from 'cluster-api-ts/machine-pool';
import { describe, expect, test } from 'vitest';
import { legacySays, says } from '../support/assert.js';
import {
  clock,
  configRef,
  infraPool,
  inTemplate,
  machine,
  merged,
  node,
  observed,
  pool,
  REVISION,
  withConditions,
} from '../support/objects.js';

const reconcile = (changes) => reconcileMachinePool(observed(changes), clock);
const machinePool = reconcile().machinePool;
const namesOf = (list) => list.map(({ name }) => name);
const listing = (providerIDList, replicas) => infraPool([], { spec: { providerIDList }, status: { replicas } });

describe('of the Nodes a and b', () => {
  test.each([
    [['acme://a'], 1, ['b']],
    [['acme://a'], 2, ['b']],
    [['acme://a', ''], 2, []],
    [['acme://a', ' \t'], 1, []],
    [['acme://a', 'pending'], 2, []],
    [['acme://a', 'acme://a'], 2, []],
    [['acme://a', 'acme://a'], 1, ['b']],
    [['ACME://A', 'acme://b\n'], 2, []],
    [['ACME://A'], 1, ['b']],
    [[], 2, []],
    [[], '2', []],
    [[], 0, ['a', 'b']],
  ])('the list %j with the count %j retires %j', (ids, count, retired) => {
    for (const replicas of [0, 2]) {
      const result = reconcile({
        machinePool: merged(machinePool, { spec: { replicas } }),
        infraMachinePool: listing(ids, count),
      });
      expect(namesOf(result.retiredNodes)).toEqual(retired);
      expect(namesOf(result.machinePool.status.nodeRefs).sort()).toEqual(['a', 'b']);
    }
  });

  test('a blank ID is not copied into the pool', () => {
    const result = reconcile({ machinePool, infraMachinePool: listing(['acme://a', ' '], 2) });
    expect(result.machinePool.spec.providerIDList).toEqual(['acme://a', 'acme://b']);
  });

  test.each([
    ['its ID was respelled', { infraMachinePool: listing(['acme://a', 'ACME://B'], 2) }],
    ['the Cluster was missing', { infraMachinePool: infraPool(['a']), cluster: undefined }],
  ])('one that was spared because %s is retired once it is gone', (_, changes) => {
    const spared = reconcile({ machinePool, ...changes });
    expect(spared.retiredNodes).toEqual([]);
    const later = reconcile({ machinePool: spared.machinePool, infraMachinePool: infraPool(['a']) });
    expect(namesOf(later.retiredNodes)).toEqual(['b']);
  });

  test('a dead twin is retired too, even if only its own delete fails; a ready one is spared', () => {
    const twin = (name, changes) => node(name, { spec: { providerID: 'acme://b' }, ...changes });
    const others = [node('a'), twin('dead', withConditions()), twin('ready')];
    const infraMachinePool = infraPool(['a']);
    const first = reconcile({ machinePool, infraMachinePool, nodes: [node('b'), ...others] });
    const second = reconcile({ machinePool: first.machinePool, infraMachinePool, nodes: others });
    expect([first, second].map(({ retiredNodes }) => namesOf(retiredNodes))).toEqual([['b', 'dead'], ['dead']]);
  });
});

test.each([
  // running, wanted, outdated with a Secret, outdated in a managed pool
  ['v1.33.5-eks-0a1b2c3', 'v1.33.0', false, false],
  ['v1.33.0-eks-0a1b2c3', 'v1.33.5', false, false],
  ['v1.32.5-eks-0a1b2c3', 'v1.33.0', true, true],
  ['v1.34.0-eks-0a1b2c3', 'v1.33.0', true, false],
  ['v1.34.0', 'v1.33.9', true, false],
  ['v1.33.0-gke.100', 'v1.33.0', false, false],
  ['v1.33.0-rc.1', 'v1.33.0', true, true],
  ['v1.33.0-rc1+k3s1', 'v1.33.0+k3s1', true, true],
  ['v1.33.0-beta.1', 'v1.33.0-rc.0', true, true],
  ['v1.33.0-rc.2', 'v1.33.0-rc.1', true, false],
  ['v1.33.0-rc.1+abc', 'v1.33.0-rc.1', false, false],
  ['v1.33.0+rke2r1', 'v1.33.0+rke2r2', true, false],
  ['v1.33.0+rke2r1', 'v1.33.0+rke2r10', true, false],
  ['v1.33.0+k0s', 'v1.33.0+k0s.0', false, false],
  ['v1.33.0+k0s.1', 'v1.33.0+k0s.0', true, false],
  ['v1.33.0', 'v1.33.0+k3s1', false, false],
])('a Node on %s, in a pool that wants %s', (kubeletVersion, version, ...expected) => {
  const isOutdated = (dataSecretName) =>
    outdatedInstances(
      observed({
        machinePool: pool(inTemplate({ version, bootstrap: { dataSecretName } })),
        nodes: [node('a', { status: { nodeInfo: { kubeletVersion } } })],
      }),
    ).length > 0;
  expect(['join', ''].map(isOutdated)).toEqual(expected);
});

describe('stamps', () => {
  const stamped = (hash) => ({ metadata: { annotations: { [REVISION]: hash && `x:${hash}` } } });
  const withMachine = (onInfraMachine, onMachine, onNode) => ({
    revision: 'x:new',
    infraMachinePool: infraPool(['a'], { status: { infrastructureMachineKind: 'AcmeMachine' } }),
    infraMachines: [merged({ metadata: { name: 'workers' } }, stamped(onInfraMachine))],
    machines: [machine('a', stamped(onMachine))],
    nodes: [node('a', stamped(onNode))],
  });

  test.each([
    [['old', 'new', 'new'], ['acme://a']],
    [['new', 'old', 'old'], []],
    [[undefined, 'new', 'old'], []],
    [[undefined, undefined, 'old'], ['acme://a']],
    [[], []],
  ])('are read from the InfraMachine, else the Machine, else the Node: %j', (stamps, outdated) => {
    expect(reconcile(withMachine(...stamps)).outdatedProviderIDs).toEqual(outdated);
  });

  test('that could not be read do not end a rollout', () => {
    const result = reconcile({ ...withMachine('old'), infraMachines: 'unreadable' });
    expect([says(result.machinePool, 'RollingOut'), result.changedMachines]).toEqual([
      expect.stringMatching(/^Unknown/),
      [],
    ]);
  });

  test.each([
    [{ dataSecretName: 'join' }, { configRef }, 1],
    [{ configRef }, { configRef: { ...configRef, kind: 'RKE2Config' } }, 1],
    [{ configRef }, { configRef: { ...configRef, name: 'other' } }, 0],
    [{ dataSecretName: 'join' }, { dataSecretName: undefined }, 0],
  ])('tell a change of bootstrap from %j to %j without a revision', (from, to, count) => {
    const [before, after] = [from, to].map((bootstrap) => pool(inTemplate({ bootstrap })));
    const nodes = [node('a', { metadata: { annotations: instanceAnnotations(before) } })];
    expect(outdatedInstances(observed({ machinePool: after, nodes }))).toHaveLength(count);
  });
});

test("a bootstrap config's failure is recorded, kept while it is unreadable, and cleared with it", () => {
  const pass = (from, bootstrapConfig) => reconcile({ machinePool: from, bootstrapConfig }).machinePool;
  const failed = pass(pool(inTemplate({ bootstrap: { configRef } })), { status: { failureMessage: 'no such file' } });
  const messages = [failed, pass(failed, 'unreadable'), pass(failed, {})].map(
    ({ status }) => status.deprecated.v1beta1.failureMessage,
  );
  expect(messages).toEqual(['no such file', 'no such file', undefined]);
});

test.each([
  ['status.ready', { ready: false }],
  ['status.initialization.provisioned', { initialization: { provisioned: false } }],
])('a provider that takes back %s makes the pool unavailable', (field, status) => {
  const result = reconcile({ machinePool, infraMachinePool: infraPool(['a', 'b'], { status }) }).machinePool;
  expect(says(result, 'InfrastructureReady')).toBe(`False | NotReady | AcmeMachinePool ${field} is false`);
  expect([says(result, 'Available'), legacySays(result, 'Ready')]).toEqual(
    Array(2).fill(expect.stringMatching(/^False/)),
  );
});

test.each([
  [{ unavailableReplicas: 2 }, 'ScalingUp'],
  [{ readyReplicas: 1, unavailableReplicas: 1 }, 'ScalingUp'],
  [{ readyReplicas: 2 }, 'Running'],
])("the phase of a Go controller's pool follows its legacy counters %j", (v1beta1, phase) => {
  const status = { initialization: { infrastructureProvisioned: true }, readyReplicas: 2, deprecated: { v1beta1 } };
  expect(machinePoolPhase(pool({ status }))).toBe(phase);
});
