// The slips of someone who writes a first provider do no harm, and Ready names them.
import { getCondition } from 'cluster-api-ts/conditions';
import { expect, test } from 'vitest';
import { inTemplate, merged, node } from '../support/objects.js';
import { planGroup, recorded, withGroup } from './group-scene.js';
import { instance, newPool, plan, published, withFirst, withMachines, withoutMachines } from './scene.js';

const messageIn = ({ infraMachinePool }) => getCondition(infraMachinePool, 'Ready').message;
const NO_CONDITIONS = { status: { conditions: [] } };

test("the pool's whole spec as `extra` replaces nothing when its instances are published", () => {
  const { launch } = plan(newPool(2), { extra: { image: 'linux-1' } });
  const instances = launch.map(({ stamps }, index) => instance('ab'[index], { stamps }));
  const observed = { ...withoutMachines(), instances };
  const { spec } = observed.infraMachinePool;
  expect(spec.providerIDList).toHaveLength(2);
  expect(plan(observed, { extra: { ...spec, image: 'linux-1' } }).launch).toEqual([]);
  expect(plan(observed, { extra: { ...spec, image: 'linux-2' } }).launch).toHaveLength(1);
});

test('instances whose stamps were lost are named', () => {
  const observed = { ...withoutMachines(), instances: [{ ...instance('a'), stamps: {} }, instance('b')] };
  expect(messageIn(published(observed))).toBe(
    'A new image or config will not replace instance a, listed without stamps',
  );
});

test.each([
  ['get a Machine', { ...withMachines(['a']), machines: [] }],
  ['have an Available Machine', withFirst(withMachines(['a']), 'machines', NO_CONDITIONS)],
  ['get a Node with the same provider ID', { ...withoutMachines(['a']), nodes: [node('other')] }],
  ['have a Ready Node', withFirst(withoutMachines(['a']), 'nodes', NO_CONDITIONS)],
  [
    'stay ready for minReadySeconds',
    merged(withoutMachines(['a']), { machinePool: inTemplate({ minReadySeconds: 1e9 }) }),
  ],
])('an instance is awaited to %s', (need, observed) => {
  expect(messageIn(published(observed))).toBe(`0 of 1 instance available. Waiting for instance a to ${need}`);
});

test.each([
  ['nodes', withoutMachines(), 'The Nodes'],
  ['machines', withMachines(), 'The Machines or InfraMachines'],
  ['infraMachines', withMachines(), 'The Machines or InfraMachines'],
])('forgetting %s is told from a failed look-up', (list, observed, objects) => {
  const messageFor = (value) => messageIn(published({ ...observed, [list]: value }));
  expect(messageFor(undefined)).toBe(`The provider did not pass ${list} to the planner`);
  expect(messageFor('unreadable')).toBe(`${objects} could not be read`);
});

test.each([
  [undefined, ''],
  ['unreadable', ', which could not be read'],
  [{ metadata: { name: 'join' }, stringData: { value: 'token' } }, ' to have data.value'],
  [{ metadata: { name: 'other' }, data: { value: btoa('token') } }, ', but the provider passed another'],
])('the bootstrap Secret %j is of no use', (bootstrapSecret, detail) => {
  const observed = { ...withGroup(), bootstrapSecret };
  expect(planGroup(observed).putTemplate).toBeUndefined();
  expect(messageIn(recorded(observed))).toBe(`Waiting for the Secret join${detail}`);
});
