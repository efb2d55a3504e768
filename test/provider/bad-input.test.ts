// A wrong value at each place of a planner's input gives an error with a path, or a plan that destroys nothing.
import { planInfraMachinePool, planRollout, planScalingGroup } from 'cluster-api-ts/provider';
import { describe, expect, test } from 'vitest';
import { sweep } from '../support/depth.js';
import { inTemplate, merged, NOW } from '../support/objects.js';
import { planGroup, recorded, withGroup } from './group-scene.js';
import {
  annotated,
  DELETING,
  IN_FLIGHT,
  instance,
  linesOf,
  oldStamps,
  plan,
  published,
  withFirst,
  withMachines,
  withoutMachines,
} from './scene.js';
import { faultsOf } from './wrong-values.js';

const options = {
  now: NOW,
  maxSurge: 1,
  maxUnavailable: 0,
  deleteOrder: 'Oldest',
  maxLagSeconds: 30,
  finalizer: undefined,
};
const details = {
  machinePool: merged({ spec: { failureDomains: ['x'] } }, inTemplate({ minReadySeconds: 5 })),
};

function destroysNothing(result) {
  const [write] = result.writes.filter(({ target }) => target?.kind === 'AcmeMachinePool');
  const text = JSON.stringify(write?.patch ?? [], (key, value) => (key === 'inner' ? undefined : value));
  const isLettingGo = write?.patch.some(({ op, path }) => op === 'remove' && path === '/metadata/finalizers');
  return (
    !linesOf(result).some((line) => /^(delete|terminate)/.test(line)) && !text.includes('removing') && !isLettingGo
  );
}

const outdated = merged(withMachines(), { instances: ['a', 'b'].map((name) => instance(name, { stamps: oldStamps })) });

test.each([
  ['without Machines', merged(withoutMachines(), details), options],
  ['with Machines', merged(withMachines(), details), { ...options, machineKind: 'AcmeMachine' }],
  ['that waits for a new instance', published(outdated), options],
])('a pool %s', (_, observed, given) => {
  expect(faultsOf(planInfraMachinePool, [observed, given], destroysNothing)).toEqual([]);
});

test('a paused pool that is being deleted', () => {
  const observed = merged(withoutMachines(), { infraMachinePool: DELETING, cluster: { spec: { paused: true } } });
  // A null, or a spec that has no `paused`, is how a Cluster says that it is not paused.
  const liftsThePause = (place, value) =>
    /^0,cluster(,spec(,paused)?)?$/.test(place) &&
    (value === null || (place.length === 3 && typeof value === 'object'));
  const isHarmless = (result, place, value) => destroysNothing(result) || liftsThePause(place, value);
  expect(faultsOf(planInfraMachinePool, [observed, options], isHarmless)).toEqual([]);
});

test('a pool that is being deleted throws nothing but a ClusterApiError', () => {
  const observed = merged(withMachines(), { infraMachinePool: DELETING, instances: [] });
  expect(faultsOf(planInfraMachinePool, [observed, options], () => true)).toEqual([]);
});

test('the record of what is in flight', () => {
  const record = {
    launching: [{ at: NOW, failureDomain: 'x', suffixes: ['s'] }],
    removing: ['gone'],
    gone: ['acme://gone'],
  };
  const settled = published(merged(withoutMachines(), { machinePool: { spec: { replicas: 3 } } }));
  const withRecord = (text) =>
    plan(merged(settled, { infraMachinePool: { metadata: { annotations: { [IN_FLIGHT]: text } } } }));
  expect(faultsOf((value) => withRecord(JSON.stringify(value)), [record], destroysNothing)).toEqual([]);
  expect(() => withRecord('{')).toThrow(`${IN_FLIGHT}: is not JSON; remove the annotation`);
});

test('planRollout', () => {
  const facts = { isAvailable: true, isOutdated: false, isDeleting: false, createdAt: NOW, annotations: { a: 'b' } };
  const state = { desired: 2, instances: ['a', 'b'].map((name) => ({ name, ...facts })) };
  expect(faultsOf(planRollout, [state, options], ({ remove }) => remove.length === 0)).toEqual([]);
});

describe('planScalingGroup', () => {
  const keepsTheGroup = (size) => (result) =>
    destroysNothing({ ...result, launch: [] }) && !result.deleteGroup && (result.setSize ?? size) >= size;
  const more = { ...options, joinTimeoutSeconds: 600, rollManagedReplicas: true, capacity: { cpu: '4' } };
  const managed = { machinePool: annotated('cluster.x-k8s.io/replicas-managed-by', 'acme') };

  test.each([
    ['without Machines', withGroup(merged(withoutMachines(), details)), options],
    ...sweep([
      ['with Machines', withGroup(merged(withMachines(), details)), { ...more, machineKind: 'AcmeMachine' }],
      ['under an autoscaler', merged(withGroup(), managed), options],
      ['that waits for its surge', recorded(withGroup(outdated)), options],
    ]),
  ])('for a pool %s', (_, observed, given) => {
    expect(faultsOf(planScalingGroup, [observed, given], keepsTheGroup(2))).toEqual([]);
  });

  test('for a pool that is being deleted, and whose Machines are not drained yet', () => {
    const draining = withGroup(withMachines(['a']));
    const observed = merged(withFirst(draining, 'machines', DELETING), { infraMachinePool: DELETING });
    const sparesTheInstance = ({ terminate, deleteGroup, setSize }) =>
      !terminate.length && !deleteGroup && setSize !== 0;
    const given = { ...options, machineKind: 'AcmeMachine' };
    expect(faultsOf(planScalingGroup, [observed, given], sparesTheInstance)).toEqual([]);
  });

  test('for the record of what is in flight', () => {
    const dated = { at: NOW, digest: 'x' };
    const record = {
      template: dated,
      mismatch: dated,
      sizeStep: { at: NOW, size: 2, terminated: ['gone'] },
      joinFailures: 1,
      deletingSince: NOW,
    };
    const settled = withGroup();
    const withRecord = (value) =>
      planGroup(merged(settled, { infraMachinePool: annotated(IN_FLIGHT, JSON.stringify(value)) }));
    expect(faultsOf(withRecord, [record], keepsTheGroup(2))).toEqual([]);
  });
});
