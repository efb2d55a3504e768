import { reconcileDockerMachine } from 'cluster-api-ts/docker';
import { expect, test } from 'vitest';
import { expectValid, frozen, legacySays, says, stored, thrownBy } from '../support/assert.js';
import { clock, cluster, docker, inTemplate, machine, merged, NOW, pool } from '../support/objects.js';

const FINALIZER = 'dockermachine.infrastructure.cluster.x-k8s.io';
const addresses = [{ type: 'InternalIP', address: '172.18.0.2' }];
const running = { state: 'running', providerID: 'docker:////d', addresses };

function pass(changes) {
  const observed = {
    dockerMachine: docker('DockerMachine'),
    cluster,
    machine: machine('m'),
    container: running,
    bootstrap: { state: 'pending' },
    ...changes,
  };
  const result = reconcileDockerMachine(frozen(observed), clock);
  const dockerMachine = stored(result.dockerMachine);
  expectValid(dockerMachine);
  expect(reconcileDockerMachine({ ...observed, dockerMachine }, clock).dockerMachine).toBe(dockerMachine);
  return { ...result, dockerMachine };
}

const provisioned = pass({ bootstrap: { state: 'succeeded' } }).dockerMachine;
const deleting = merged(provisioned, { metadata: { deletionTimestamp: NOW } });
const noData = { bootstrap: { dataSecretName: '' } };

test.each([
  ['paused', { cluster: { spec: { paused: true } } }, 'wait', undefined, undefined],
  ['deleting', { dockerMachine: deleting }, 'deleteContainer', 'False | Info | Deleting', 'True'],
  [
    'gone',
    { dockerMachine: provisioned, container: { state: 'stopped' } },
    'none',
    'False | Error | ContainerDeleted',
    'True',
  ],
  ['no cluster', { cluster: {} }, 'wait', 'False | Info | WaitingForClusterInfrastructure', undefined],
  ['no data', { machine: machine('m', { spec: noData }) }, 'wait', 'False | Info | WaitingForBootstrapData', undefined],
  [
    'no pool data',
    { machinePool: pool(inTemplate(noData)) },
    'wait',
    'False | Info | WaitingForBootstrapData',
    undefined,
  ],
  ['unreadable Machine', { machine: 'unreadable' }, 'wait', undefined, undefined],
  ['absent', { container: { state: 'absent' } }, 'createContainer', undefined, undefined],
  ['stopped', { container: { state: 'stopped' } }, 'deleteContainer', undefined, undefined],
  [
    'creation failed',
    { container: { state: 'failed', error: new Error('no image') } },
    'createContainer',
    'False | Error | ContainerProvisioningFailure | no image',
    undefined,
  ],
  ['pending', {}, 'wait', 'True', 'False | Info | InProgress'],
  ['pending, and stored', { dockerMachine: pass().dockerMachine }, 'runBootstrap', 'True', 'False | Info | InProgress'],
  ['failed', { bootstrap: { state: 'failed', error: 'exit 1' } }, 'wait', 'True', 'False | Error | Failed | exit 1'],
  ['succeeded', { bootstrap: { state: 'succeeded' } }, 'none', 'True', 'True'],
])('%s', (_, changes, expectedAction, container, bootstrap) => {
  const { dockerMachine, action } = pass(changes);
  const [ofContainer, ofBootstrap, ready] = ['ContainerProvisioned', 'BootstrapExecSucceeded', 'Ready'].map((type) =>
    legacySays(dockerMachine, type),
  );
  expect([action, ofContainer, ofBootstrap]).toEqual([expectedAction, container, bootstrap]);
  const isDone = container === 'True' && bootstrap === 'True';
  expect([ready === 'True', says(dockerMachine, 'Ready') === 'True | Ready']).toEqual([isDone, isDone]);
});

test('counts the steps until there is a provider ID', () => {
  expect(legacySays(pass().dockerMachine, 'Ready')).toBe('False | Info | InProgress | 1 of 2 completed');
  expect(provisioned).toMatchObject({
    spec: { providerID: running.providerID },
    status: { addresses, initialization: { provisioned: true } },
  });
});

test('rebuilds a lost status, and never bootstraps twice', () => {
  expect(pass({ dockerMachine: merged(provisioned, { status: undefined }) })).toEqual({
    dockerMachine: provisioned,
    action: 'none',
  });
});

test('holds its finalizer until the container is gone', () => {
  const finalizersWith = (changes) => pass(changes).dockerMachine.metadata.finalizers;
  expect(finalizersWith({ container: { state: 'absent' } })).toEqual([FINALIZER]);
  expect(finalizersWith({ dockerMachine: deleting })).toEqual([FINALIZER]);
  expect(finalizersWith({ dockerMachine: deleting, container: { state: 'absent' } })).toBeUndefined();
});

test('refuses an address that the API server would', () => {
  const container = { ...running, addresses: [{ type: 'IP', address: '::1' }] };
  expect(thrownBy(() => pass({ container })).path).toBe('container.addresses[0].type');
});

test("a machine that has a container reports its Machine's failure domain", () => {
  const placed = machine('m', { spec: { failureDomain: 'zone-a' } });
  const domainOf = (changes) => pass({ machine: placed, ...changes }).dockerMachine.status.failureDomain;
  expect([domainOf({}), domainOf({ container: { state: 'absent' } })]).toEqual(['zone-a', undefined]);
});
