import { planInfraMachine } from 'cluster-api-ts/provider';
import { describe, expect, test } from 'vitest';
import { says, thrownBy } from '../../support/assert.js';
import { clock, configRef, merged, NOW } from '../../support/objects.js';
import { annotated, DELETING, instance, machineScene, REQUESTED_AT, secondsLater, settle } from './scene.js';

const running = settle(machineScene({ instances: [instance()] })).scene;
const launched = settle(machineScene()).scene;

describe('launching', () => {
  test('the finalizer is stored by a plan that launches nothing', () => {
    const plan = planInfraMachine(machineScene({ infraMachine: { metadata: { finalizers: undefined } } }), clock);
    expect(plan.launch).toBeUndefined();
    expect(plan.writes[0].patch.at(-1)).toMatchObject({ value: ['acme.example/instances'] });
  });

  test('a launch says all that the Machine asks for, after a guarded write that records it', () => {
    const machine = { metadata: { labels: { 'cluster.x-k8s.io/control-plane': '' } }, spec: { failureDomain: 'a' } };
    const { writes, launch } = planInfraMachine(machineScene({ machine }), clock);
    expect(launch).toEqual({
      name: 'worker',
      version: 'v1.34.1',
      dataSecretName: 'bootstrap',
      failureDomain: 'a',
      isControlPlane: true,
    });
    expect(writes.flatMap(({ patch }) => patch.map(({ value }) => value))).toEqual(['1', { [REQUESTED_AT]: NOW }]);
  });

  test('a Machine that needs no bootstrap data is launched without', () => {
    const { launch } = planInfraMachine(
      machineScene({ machine: { spec: { bootstrap: { dataSecretName: '' } } } }),
      clock,
    );
    expect(launch).toEqual({ name: 'worker', version: 'v1.34.1', isControlPlane: false });
  });

  test.each([
    ['WaitingForMachine', { machine: undefined }],
    ['WaitingForMachine', { infraMachine: { metadata: { ownerReferences: undefined } } }],
    ['WaitingForMachine', { infraMachine: { metadata: { name: 'copy' } } }],
    ['WaitingForCluster', { cluster: undefined }],
    ['WaitingForClusterInfrastructure', { cluster: { status: undefined } }],
    ['WaitingForBootstrapData', { machine: { spec: { bootstrap: { configRef, dataSecretName: undefined } } } }],
    ['WaitingForBootstrapData', { machine: { spec: { bootstrap: { configRef, dataSecretName: '' } } } }],
    ['WaitingForInstance', { instances: [instance({ isTerminating: true })] }],
    ['Deleting', { machine: DELETING }],
    ['InternalError', { instances: 'unreadable' }],
    ['InternalError', { instances: undefined }],
  ])('nothing is launched while Ready says %s (%#)', (reason, changes) => {
    const { object, calls } = settle(machineScene(changes));
    expect([says(object, 'Ready').split(' | ')[1], calls, object.spec]).toEqual([reason, [], {}]);
  });

  test.each([
    [0, []],
    [29, []],
    [30, ['launch']],
  ])('%i s after a launch that has not shown, the calls are %j', (seconds, expected) => {
    const { object, calls, requeueAfterSeconds } = settle(
      { ...launched, launchError: 'no quota' },
      secondsLater(seconds),
    );
    expect([calls, requeueAfterSeconds]).toEqual([expected, 2]);
    expect(says(object, 'Ready')).toMatch(/^False \| WaitingForInstance .*: no quota$/);
  });

  test('a launch that was recorded in the future counts from now', () => {
    const { scene, calls } = settle(machineScene({ infraMachine: annotated(REQUESTED_AT, '2099-01-01T00:00:00Z') }));
    expect([calls, settle(scene, secondsLater(30)).calls]).toEqual([[], ['launch']]);
  });
});

describe('an instance', () => {
  test('is published once it shows, and the record of its launch goes when its time is up', () => {
    const details = { failureDomain: 'a', addresses: [{ type: 'InternalIP', address: '10.0.0.1' }] };
    const { object, calls, requeueAfterSeconds } = settle(
      { ...launched, instances: [instance(details)] },
      secondsLater(30),
    );
    expect([object.spec, object.metadata.annotations]).toEqual([{ providerID: 'acme://i-1' }, undefined]);
    expect(object.status).toMatchObject({ ...details, initialization: { provisioned: true }, observedGeneration: 2 });
    expect([says(object, 'Ready'), calls, requeueAfterSeconds]).toEqual(['True | Ready', [], undefined]);
  });

  test('that drops out of the listing right after its launch is neither given up nor left behind', () => {
    const flapping = { ...settle({ ...launched, instances: [instance()] }).scene, instances: [] };
    expect(says(settle(flapping, secondsLater(29)).object, 'Ready')).toMatch(/^False \| WaitingForInstance/);
    expect(settle(merged(flapping, { infraMachine: DELETING }), secondsLater(29)).object).toMatchObject(DELETING);
  });

  test('that is still starting has its ID stored, and is not provisioned', () => {
    const { object, requeueAfterSeconds } = settle({ ...launched, instances: [instance({ isPending: true })] });
    expect([object.spec.providerID, object.status.initialization, requeueAfterSeconds]).toEqual([
      'acme://i-1',
      undefined,
      2,
    ]);
  });

  test.each([
    ['has vanished', []],
    ['is being shut down', [instance({ isTerminating: true })]],
    ['has given its name to another', [instance({ providerID: 'acme://i-2' })]],
  ])('that %s is reported, and never replaced', (_, instances) => {
    const { object, calls } = settle({ ...running, instances }, secondsLater(3600));
    expect([calls, object.spec.providerID, object.status.initialization.provisioned]).toEqual([[], 'acme://i-1', true]);
    expect(says(object, 'Ready')).toMatch(/^False \| InstanceGone/);
  });

  test.each(['ACME://I-1', 'i-1'])('is still found when the cloud spells its ID as %s', (providerID) => {
    expect(planInfraMachine({ ...running, instances: [instance({ providerID })] }, clock)).toEqual({
      writes: [],
      terminate: [],
    });
  });

  test('is found again after a move, which drops the status', () => {
    const { object, calls } = settle(merged(running, { infraMachine: { status: undefined } }));
    expect([calls, object.status.initialization]).toEqual([[], { provisioned: true }]);
  });

  test('keeps its place beside a namesake, in either order', () => {
    const both = [instance(), instance({ providerID: 'acme://i-0' })];
    const [first, second] = [both, both.toReversed()].map((instances) => settle({ ...launched, instances }).object);
    expect(first).toEqual(second);
    const { object, calls } = settle({ ...running, instances: both });
    expect([calls, object.spec.providerID]).toEqual([[], 'acme://i-1']);
    expect(says(object, 'Ready')).toBe('True | Ready | The cloud has 1 more instance of this name');
  });
});

describe('deletion', () => {
  const deleting = merged(running, { infraMachine: DELETING });

  test("a Machine's deletion terminates nothing, until Cluster API has drained it and deleted the InfraMachine", () => {
    expect(settle(merged(running, { machine: DELETING })).calls).toEqual([]);
  });

  test.each([[{}], [{ machine: undefined, cluster: undefined }]])(
    'terminates its own instances, and then lets go (%#)',
    (changes) => {
      const scene = merged(deleting, changes);
      const instances = [
        instance({ providerID: 'acme://i-2' }),
        instance(),
        instance({ name: 'other', providerID: 'acme://i-3' }),
      ];
      expect(planInfraMachine({ ...scene, instances }, clock).terminate).toEqual([instances[1], instances[0]]);
      expect(settle({ ...scene, instances: [instance({ isTerminating: true })] })).toMatchObject({
        calls: [],
        object: DELETING,
      });
      expect(settle({ ...scene, instances: [instances[2]] })).toEqual({ calls: [] });
    },
  );

  test("a copy of the InfraMachine takes nothing of the original's with it", () => {
    expect(settle(merged(deleting, { infraMachine: { metadata: { name: 'copy' } } }))).toEqual({ calls: [] });
  });

  test('waits for a launch that may yet show', () => {
    const scene = merged(launched, { infraMachine: DELETING });
    expect(settle(scene, secondsLater(29))).toMatchObject({ calls: [], object: DELETING });
    expect(settle(scene, secondsLater(30))).toEqual({ calls: [] });
  });

  test.each([
    ['the listing is unreadable', { instances: 'unreadable' }],
    ['the Cluster is unreadable', { cluster: 'unreadable' }],
    ['the Machine is unreadable', { machine: 'unreadable' }],
    ['the Cluster is paused', { cluster: { spec: { paused: true } } }],
    ['the Machine is paused', { machine: annotated('cluster.x-k8s.io/paused') }],
    ['it is being moved', { infraMachine: annotated('clusterctl.cluster.x-k8s.io/delete-for-move') }],
    ['its finalizer was taken off', { infraMachine: { metadata: { finalizers: ['other.example/hold'] } } }],
  ])('does nothing while %s', (_, changes) => {
    for (const instances of [[], [instance()]]) {
      expect(settle(merged({ ...deleting, instances }, changes))).toMatchObject({ calls: [], object: DELETING });
    }
  });
});

test.each([
  [{ infraMachine: { metadata: { labels: { 'cluster.x-k8s.io/pool-name': 'workers' } } } }],
  [
    {
      machine: {
        metadata: {
          ownerReferences: [{ apiVersion: 'cluster.x-k8s.io/v1beta2', kind: 'MachinePool', name: 'a', uid: 'u' }],
        },
      },
    },
  ],
])("a pool's InfraMachine is left to the pool (%#)", (changes) => {
  expect(planInfraMachine(machineScene(changes), clock)).toEqual({ writes: [], terminate: [] });
});

test.each([
  ['machine.apiVersion', { machine: { apiVersion: 'cluster.x-k8s.io/v1beta1' } }],
  ['cluster.metadata.name', { cluster: { metadata: { name: 'another' } } }],
  ['instances[1].providerID', { instances: [instance({ name: 'other' }), instance({ providerID: '' })] }],
  [
    'instances[0].addresses[0].address',
    { instances: [instance({ addresses: [{ type: 'ExternalDNS', address: '' }] })] },
  ],
  [`infraMachine.metadata.annotations.${REQUESTED_AT}`, { infraMachine: annotated(REQUESTED_AT, 'soon') }],
])('a mistake at %s is named', (path, changes) => {
  expect(thrownBy(() => planInfraMachine(machineScene(changes), clock)).path).toBe(path);
});
