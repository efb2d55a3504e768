import { getCondition } from 'cluster-api-ts/conditions';
import { expect, test } from 'vitest';
import { thrownBy } from '../support/assert.js';
import { merged } from '../support/objects.js';
import { instance, newPool, plan, published, withoutMachines } from './scene.js';

const launchError = 'quota exceeded';
const readyOf = (observed, options = {}) => getCondition(published(observed, options).infraMachinePool, 'Ready');

test('Ready says why a launch failed, until the cloud lists the instance', () => {
  const [{ name }] = plan(newPool(1)).launch;
  const failed = published({ ...newPool(1), launchError });
  const waiting = `0 of 1 instance available. Waiting for instance ${name}`;
  expect(readyOf(failed).message).toBe(`${waiting} to be listed by the cloud. The last launch failed: quota exceeded`);
  expect(readyOf({ ...failed, instances: [instance(name)] }).message).toBe(
    `${waiting} to get a Node with the same provider ID`,
  );
});

test('a rollout that cannot launch says so, and the pool stays ready', () => {
  const ready = readyOf({ ...withoutMachines(), launchError }, { extra: 'new image' });
  expect(ready).toMatchObject({ status: 'True', message: expect.stringMatching(/failed: quota exceeded$/) });
});

test('the error must be text', () => {
  expect(thrownBy(() => plan({ ...newPool(), launchError: new Error(launchError) })).path).toBe('launchError');
});

test("a plan keeps the provider's own status fields and conditions", () => {
  const { infraMachinePool, ...rest } = withoutMachines();
  const own = { ...getCondition(infraMachinePool, 'Ready'), type: 'QuotaAvailable' };
  const status = { hourlyCost: 3, replicas: 0, conditions: [own] };
  const after = published({ ...rest, infraMachinePool: merged(infraMachinePool, { status }) }).infraMachinePool;
  expect(after.status).toMatchObject({ hourlyCost: 3, replicas: 2, conditions: expect.arrayContaining([own]) });
});
