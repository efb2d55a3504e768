import { checkInfraMachinePool, legacy, reconcileDockerMachinePool, setCondition } from 'cluster-api-ts';
import { expect, test } from 'vitest';
import { expectValid, frozen, legacySays, says, stored } from '../support/assert.js';
import { clock, cluster, docker, merged, pool } from '../support/objects.js';

function member(name, status = 'True') {
  const bare = docker('DockerMachine', { metadata: { name }, spec: { providerID: `docker:////${name}` } });
  const ready = status === 'True' ? { reason: 'Ready' } : { reason: 'Failed', severity: 'Error', message: 'exit 1' };
  const condition = { type: 'Ready', status, ...ready };
  return legacy.setCondition(setCondition(bare, condition, clock), condition, clock);
}

const reconcile = (dockerMachinePool, dockerMachines, changes) =>
  reconcileDockerMachinePool(
    frozen({ dockerMachinePool, cluster, machinePool: pool(), dockerMachines, ...changes }),
    clock,
  );

const fresh = docker('DockerMachinePool');
const full = stored(reconcile(fresh, [member('b'), member('a')]));

test('fills in its side of the contract, in order', () => {
  expectValid(full);
  expect(checkInfraMachinePool(full)).toEqual([]);
  expect(full.spec.providerIDList).toEqual(['docker:////a', 'docker:////b']);
  expect(full.status).toMatchObject({
    ready: true,
    initialization: { provisioned: true },
    replicas: 2,
    infrastructureMachineKind: 'DockerMachine',
    instances: [{ instanceName: 'a', ready: true }, { instanceName: 'b' }],
  });
  expect([says(full, 'Ready'), legacySays(full, 'Ready')]).toEqual(['True | Ready', 'True']);
  expect(reconcile(full, [member('a'), member('b')])).toBe(full);
});

test('is not ready before the desired count is, and stays provisioned after', () => {
  const early = reconcile(fresh, [member('a')]);
  expect([early.status.ready, says(early, 'Ready')]).toEqual([false, expect.stringMatching(/^False/)]);
  const failing = reconcile(full, [member('a'), member('b', 'False')]);
  expect(failing.status.ready).toBe(true);
  expect(says(failing, 'ReplicasReady')).toBe('False | NotReady | * DockerMachine b: exit 1');
  expect(legacySays(failing, 'ReplicasReady')).toBe('False | Error | Failed @ DockerMachine/b | 1 of 2 completed');
});

test('does not write for ever under a CRD that prunes the initialization flag', () => {
  const pruned = merged(full, { status: { initialization: undefined } });
  expect(reconcile(pruned, [member('a'), member('b')])).toBe(pruned);
});

test.each([
  ['Paused', [], { cluster: { spec: { paused: true } } }, /^True/],
  ['Ready', 'unreadable', {}, /^Unknown/],
])('keeps its list when only %s can be said', (type, machines, changes, expected) => {
  const next = reconcile(full, machines, changes);
  expect(says(next, type)).toMatch(expected);
  expect(next.spec).toBe(full.spec);
});
