// A wrong value at each place of a planner's input gives an error with a path, or a plan that destroys nothing.
import { ClusterApiError, planInfraMachinePool, planRollout } from 'cluster-api-ts/provider';
import { expect, test } from 'vitest';
import { placesIn, replacedAt } from '../support/arbitraries.js';
import { frozen } from '../support/assert.js';
import { inTemplate, merged, NOW } from '../support/objects.js';
import {
  DELETING,
  IN_FLIGHT,
  instance,
  linesOf,
  oldStamps,
  plan,
  published,
  withMachines,
  withoutMachines,
} from './scene.js';

const WRONG = [
  null,
  -1.5,
  Number.NaN,
  '',
  'constructor',
  true,
  frozen({ toString: 1, valueOf: 1 }),
  frozen([null]),
  frozen(JSON.parse('{"__proto__": {"polluted": true}}')),
  `${'a-'.repeat(5000)}!`,
  Array.from({ length: 3000 }).reduce((inner) => Object.freeze({ inner }), 1),
];

/** The places at which some wrong value got past `isHarmless`, or gave an error of another kind. */
function faultsOf(call, args, isHarmless) {
  return placesIn(args)
    .slice(1)
    .flatMap((place) =>
      WRONG.flatMap((value, index) => {
        try {
          return isHarmless(call(...replacedAt(args, place, value)), place, value)
            ? []
            : [`${place.join('.')} #${index}`];
        } catch (error) {
          return error instanceof ClusterApiError && error.path ? [] : [`${place.join('.')} #${index}: ${error}`];
        }
      }),
    );
}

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
