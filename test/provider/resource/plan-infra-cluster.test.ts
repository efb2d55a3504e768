import { planInfraCluster } from 'cluster-api-ts/provider';
import { buildMachine, buildMachinePool } from 'cluster-api-ts/testing';
import { describe, expect, test } from 'vitest';
import { says, thrownBy } from '../../support/assert.js';
import { clock, merged } from '../../support/objects.js';
import { annotated, clusterScene, DELETING, network, secondsLater, settle } from './scene.js';

const requested = settle(clusterScene()).scene;
const ready = settle(clusterScene({ infrastructure: network })).scene;
const changed = (scene, changes) => ({ infrastructure: undefined, ...merged(scene, changes) });

describe('provisioning', () => {
  test('starts once the finalizer is stored, and is asked for again only if nothing shows', () => {
    const fresh = clusterScene({ infraCluster: { metadata: { finalizers: undefined } } });
    expect(planInfraCluster(fresh, clock).provision).toBeUndefined();
    expect(settle(fresh)).toMatchObject({
      calls: ['provision'],
      object: { metadata: { finalizers: ['acme.example/infrastructure'] } },
    });
    expect([29, 30].map((seconds) => settle(requested, secondsLater(seconds)).calls)).toEqual([[], ['provision']]);
  });

  test('goes on while a part is missing, and publishes nothing of it', () => {
    const scene = { ...requested, infrastructure: { ...network, isReady: false }, provisionError: 'no quota' };
    const { object, calls, requeueAfterSeconds } = settle(scene);
    expect([calls.at(-1), requeueAfterSeconds, object.spec, object.status.initialization]).toEqual([
      'provision',
      2,
      {},
      undefined,
    ]);
    expect(says(object, 'Ready')).toMatch(/^False \| WaitingForInfrastructure .*: no quota$/);
  });

  test.each([
    ['WaitingForCluster', { cluster: undefined }],
    ['WaitingForCluster', { infraCluster: { metadata: { name: 'copy' } } }],
    ['Deleting', { cluster: DELETING }],
    ['InternalError', { infrastructure: 'unreadable' }],
  ])('does not start while Ready says %s (%#)', (reason, changes) => {
    const { object, calls } = settle(clusterScene(changes));
    expect([says(object, 'Ready').split(' | ')[1], calls]).toEqual([reason, []]);
  });

  test('mends what vanishes, and the object stays provisioned', () => {
    const { object, calls } = settle({ ...ready, infrastructure: undefined });
    expect([calls, object.status.initialization, object.spec]).toEqual([
      ['provision'],
      { provisioned: true },
      ready.infraCluster.spec,
    ]);
  });
});

describe('what is published', () => {
  test('the endpoint is stored before the object counts as provisioned', () => {
    const { writes } = planInfraCluster({ ...requested, infrastructure: network }, clock);
    expect(writes.map(({ subresource }) => subresource)).toEqual([undefined]);
    expect(ready.infraCluster).toMatchObject({
      spec: { controlPlaneEndpoint: network.endpoint },
      status: { initialization: { provisioned: true } },
    });
    expect(planInfraCluster(ready, clock)).toEqual({ writes: [] });
  });

  test.each([
    [
      { host: 'api.example', port: 443 },
      { host: 'api.example', port: 443 },
    ],
    [{ host: 'api.example' }, { host: 'api.example', port: 6443 }],
  ])('the endpoint %j in the spec becomes %j', (controlPlaneEndpoint, expected) => {
    const { object } = settle(
      clusterScene({ infrastructure: network, infraCluster: { spec: { controlPlaneEndpoint } } }),
    );
    expect(object.spec.controlPlaneEndpoint).toEqual(expected);
  });

  test('failure domains are sorted, and serve the control plane unless they say otherwise', () => {
    const failureDomains = [{ name: 'edge', controlPlane: false, attributes: { tier: 'low' } }, { name: 'a' }];
    const { scene, object } = settle(clusterScene({ infrastructure: { isReady: true, failureDomains } }));
    expect(object.status.failureDomains).toEqual([{ name: 'a', controlPlane: true }, failureDomains[0]]);
    expect(settle({ ...scene, infrastructure: network }).object.status.failureDomains).toBeUndefined();
  });
});

describe('deletion', () => {
  const deleting = merged(ready, { infraCluster: DELETING });

  test('releases the infrastructure, and lets go when none is left', () => {
    const machines = [
      buildMachine({ spec: { clusterName: 'other' } }),
      buildMachine({ metadata: { namespace: 'other' } }),
    ];
    expect(planInfraCluster({ ...deleting, cluster: undefined, machines }, clock).release).toBe(true);
    expect(settle({ ...deleting, infrastructure: undefined })).toEqual({ calls: [] });
  });

  test("waits for the Cluster's Machines and pools", () => {
    const { object, calls } = settle({ ...deleting, machines: [buildMachine()], machinePools: [buildMachinePool()] });
    expect([calls, says(object, 'Ready')]).toEqual([
      [],
      'False | Deleting | Waiting for 1 Machine and 1 MachinePool of the Cluster to go',
    ]);
  });

  test('waits for a request that may yet show', () => {
    const scene = changed(requested, { infraCluster: DELETING });
    expect(settle(scene, secondsLater(29))).toMatchObject({ calls: [], object: DELETING });
    expect(settle(scene, secondsLater(30))).toEqual({ calls: [] });
  });

  test.each([
    ['the cloud is unreadable', { infrastructure: 'unreadable' }],
    ['the Machines are unreadable', { machines: undefined }],
    ['the Cluster is unreadable', { cluster: 'unreadable' }],
    ['the Cluster is paused', { cluster: { spec: { paused: true } } }],
    ['it is being moved', { infraCluster: annotated('clusterctl.cluster.x-k8s.io/delete-for-move') }],
    ['its finalizer was taken off', { infraCluster: { metadata: { finalizers: ['other.example/hold'] } } }],
    [
      'nothing says which cluster it served',
      { infraCluster: { metadata: { labels: undefined, ownerReferences: undefined } }, machines: [buildMachine()] },
    ],
  ])('does nothing while %s', (_, changes) => {
    expect(settle(merged(deleting, changes))).toMatchObject({ calls: [], object: DELETING });
  });
});

test.each(['annotations', 'labels'])('managed-by in its %s leaves an object wholly to that other system', (place) => {
  const infraCluster = { metadata: { [place]: { 'cluster.x-k8s.io/managed-by': '' } } };
  for (const scene of [clusterScene(), merged(ready, { infraCluster: DELETING })]) {
    expect(planInfraCluster(changed(scene, { infraCluster }), clock)).toEqual({ writes: [] });
  }
});

test.each([
  ['infrastructure', { infrastructure: undefined }],
  ['infrastructure.isReady', { infrastructure: { isReady: undefined } }],
  ['infrastructure.endpoint.port', { infrastructure: { endpoint: { port: '6443' } } }],
  ['infrastructure.failureDomains', { infrastructure: { failureDomains: [{ name: 'a' }, { name: 'a' }] } }],
  ['cluster.metadata.name', { cluster: { metadata: { name: 'another' } } }],
])('a mistake at %s is named', (path, changes) => {
  expect(thrownBy(() => planInfraCluster(merged(ready, changes), clock)).path).toBe(path);
});
