// The inputs of planMachinePool as an API server holds them, and a way to apply a plan to them.
import { planMachinePool } from 'cluster-api-ts/machine-pool';
import jsonPatch from 'fast-json-patch';
import { expect } from 'vitest';
import { expectValid, frozen, stored } from '../support/assert.js';
import {
  BOOTSTRAP,
  CLUSTER,
  clock,
  configRef,
  EARLIER,
  INFRA,
  idOf,
  infraPool,
  inTemplate,
  merged,
  NOW,
  node,
  pool,
} from '../support/objects.js';

export const TAINT = { key: 'node.cluster.x-k8s.io/uninitialized', effect: 'NoSchedule' };
export const MEMBER_LABELS = { 'cluster.x-k8s.io/cluster-name': 'demo', 'cluster.x-k8s.io/pool-name': 'workers' };

export const served = (object) =>
  merged(
    {
      metadata: { uid: `uid-${object.kind}-${object.metadata.name}`, resourceVersion: '1', creationTimestamp: EARLIER },
    },
    object,
  );

export const infraMachine = (name, changes = {}) =>
  merged(
    served({
      apiVersion: `${INFRA}/v1alpha1`,
      kind: 'AcmeMachine',
      metadata: { name, namespace: 'default', labels: MEMBER_LABELS },
      spec: { providerID: idOf(name) },
    }),
    changes,
  );

/** A pool that no controller has seen yet, whose provider has made two instances that have joined. */
export const newWorld = (changes = {}) =>
  merged(
    {
      machinePool: served(pool(inTemplate({ bootstrap: { configRef, dataSecretName: undefined } }))),
      cluster: served({
        apiVersion: `${CLUSTER}/v1beta2`,
        kind: 'Cluster',
        metadata: { name: 'demo', namespace: 'default' },
        spec: { paused: false },
      }),
      infraMachinePool: served(infraPool(['a', 'b'], { status: { infrastructureMachineKind: 'AcmeMachine' } })),
      bootstrapConfig: served({
        apiVersion: `${BOOTSTRAP}/v1beta2`,
        kind: 'KubeadmConfig',
        metadata: { name: 'workers', namespace: 'default' },
        status: { initialization: { dataSecretCreated: true }, dataSecretName: 'join' },
      }),
      machines: [],
      infraMachines: [infraMachine('a'), infraMachine('b')],
      nodes: ['a', 'b', 'stranger'].map((name) => served(node(name, { spec: { taints: [TAINT] } }))),
    },
    changes,
  );

const PLACES = {
  MachinePool: 'machinePool',
  AcmeMachinePool: 'infraMachinePool',
  KubeadmConfig: 'bootstrapConfig',
  Machine: 'machines',
  Node: 'nodes',
};

function patched(object, { patch, subresource }) {
  const [guard] = patch;
  expect(guard).toEqual({ op: 'replace', path: '/metadata/resourceVersion', value: object.metadata.resourceVersion });
  const result = jsonPatch.applyPatch(structuredClone(object), stored(patch), true).newDocument;
  expect(subresource ? result.spec : result.status).toEqual(subresource ? object.spec : object.status);
  if (result.apiVersion === `${CLUSTER}/v1beta2`) expectValid(result);
  return merged(result, { metadata: { resourceVersion: `${Number(guard.value) + 1}` } });
}

function changed(object, write) {
  if (write.verb === 'delete') expect(write.target.uid).toBe(object.metadata.uid);
  const result =
    write.verb === 'patch' ? patched(object, write) : merged(object, { metadata: { deletionTimestamp: NOW } });
  // The Machine controller lets go at once.
  const isHeld = result.metadata.finalizers?.some((finalizer) => finalizer !== 'machine.cluster.x-k8s.io');
  return result.metadata.deletionTimestamp && !isHeld ? undefined : result;
}

/** Fails where the API server would refuse the write. */
export function applied(world, write) {
  const { kind, name } = write.target ?? write.object;
  expect(write.cluster).toBe(kind === 'Node' ? 'workload' : 'management');
  const place = PLACES[kind];
  if (write.verb === 'create') {
    expectValid(write.object);
    expect(world[place].map((one) => one.metadata.name)).not.toContain(write.object.metadata.name);
    return frozen({ ...world, [place]: [...world[place], served(write.object)] });
  }
  const update = (one) => (one.metadata.name === name ? changed(one, write) : one);
  const next = Array.isArray(world[place]) ? world[place].flatMap((one) => update(one) ?? []) : update(world[place]);
  return frozen({ ...world, [place]: next });
}

/** Plans until nothing is left to write. `most` cuts each plan off after that many writes. */
export function settled(start, { most = Number.POSITIVE_INFINITY, now = clock.now } = {}) {
  let world = start;
  for (let round = 0; world.machinePool; round++) {
    expect(round).toBeLessThan(40);
    const { writes } = planMachinePool(world, { now });
    if (writes.length === 0) break;
    world = writes.slice(0, most).reduce(applied, world);
  }
  return world;
}

/** A plan's writes as lines, such as `patch Machine a status`. */
export const linesOf = (world, options = clock) =>
  planMachinePool(world, options).writes.map(({ verb, target, object, subresource = '' }) =>
    `${verb} ${(target ?? object).kind} ${(target ?? object.metadata).name} ${subresource}`.trim(),
  );
