import { defineInfraMachine, planUpdate } from 'cluster-api-ts';
import { addFinalizer, removeFinalizer, setOwner } from 'cluster-api-ts/provider';
import {
  applyWrites,
  buildCluster,
  buildMachine,
  buildNode,
  collectGarbage,
  createStore,
  deleteObject,
  getObject,
  listObjects,
  putObject,
} from 'cluster-api-ts/testing';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { thrownBy } from '../support/assert.js';
import { clock, INFRA, merged, NOW } from '../support/objects.js';

const HOLD = 'acme.example/hold';
const start = createStore([buildCluster(), buildMachine(), buildNode()], clock);
const machineIn = (store) => getObject(store, 'Machine', 'worker');
const machine = machineIn(start);
const target = { apiVersion: machine.apiVersion, kind: 'Machine', namespace: 'default', name: 'worker' };

const create = (object) => ({ cluster: 'management', verb: 'create', object });
const patch = (path, value, more) => ({
  cluster: 'management',
  verb: 'patch',
  target,
  patch: [{ op: 'add', path, value }],
  ...more,
});
const after = (store, ...writes) => {
  const result = applyWrites(store, writes, clock);
  expect(result.refusal).toBeUndefined();
  return result.store;
};

describe('applyWrites', () => {
  test('a create gets its bookkeeping from the server, and loses its status', () => {
    const given = buildCluster({ metadata: { name: 'new', generation: 7, deletionTimestamp: NOW, labels: {} } });
    const { metadata, status } = getObject(after(start, create(given)), 'Cluster', 'new');
    const bookkeeping = { uid: 'uid-4', resourceVersion: '4', generation: 1, creationTimestamp: NOW };
    expect([metadata, status]).toEqual([{ name: 'new', namespace: 'default', ...bookkeeping }, undefined]);
  });

  test.each([
    ['spec', patch('/spec/providerID', 'acme://a'), 2],
    ['metadata', patch('/metadata/annotations', { a: 'b' }), 1],
    ['status', patch('/status', { phase: 'Running' }, { subresource: 'status' }), 1],
  ])('a change of %s gives a new resourceVersion, and the right generation', (_, write, generation) => {
    expect(machineIn(after(start, write)).metadata).toMatchObject({ resourceVersion: '4', generation });
  });

  test.each([
    ['the same value', patch('/spec/clusterName', 'demo')],
    ['a null', patch('/spec/providerID', null)],
    ['status through the object', patch('/status', { phase: 'Running' })],
    ['spec through the status', patch('/spec/providerID', 'acme://a', { subresource: 'status' })],
    ['the generation', patch('/metadata/generation', 9)],
  ])('writing %s changes nothing', (_, write) => {
    expect(after(start, write)).toBe(start);
  });

  const controller = (name) => ({ apiVersion: 'v1', kind: 'Pod', name, uid: name, controller: true });
  test.each([
    ['AlreadyExists', create(buildMachine())],
    ['Invalid', create(buildMachine({ metadata: { name: 'Not_A_Name' } }))],
    ['Conflict', patch('/metadata/resourceVersion', '1')],
    ['Invalid', patch('/status/phase', 'Running', { subresource: 'status' })],
    ['Invalid', patch('/metadata/ownerReferences', [controller('a'), controller('b')])],
    ['Invalid', patch('/metadata/deletionTimestamp', NOW)],
    ['BadRequest', patch('/metadata/name', 'other')],
    ['NotFound', patch('/spec/version', 'v1.0.0', { target: { ...target, namespace: 'other' } })],
    ['Conflict', { cluster: 'management', verb: 'delete', target: { ...target, uid: 'other' } }],
  ])('refuses with %s, keeps the writes before and tries none after (%#)', (reason, write) => {
    const [first, last] = ['first', 'last'].map((name) => create(buildCluster({ metadata: { name } })));
    const { store, refusal } = applyWrites(start, [first, write, last], clock);
    expect(refusal).toMatchObject({ reason, write });
    expect(listObjects(store, 'Cluster').map(({ metadata }) => metadata.name)).toEqual(['demo', 'first']);
  });

  test('a finalizer holds a deleted object, which takes no new one and goes with the last', () => {
    const held = after(start, ...planUpdate(machine, addFinalizer(machine, HOLD)));
    const deleting = deleteObject(held, machine, clock);
    const stored = machineIn(deleting);
    expect(stored.metadata).toMatchObject({ deletionTimestamp: NOW, generation: 2 });
    expect(deleteObject(deleting, machine, clock)).toBe(deleting);
    expect(applyWrites(deleting, planUpdate(stored, addFinalizer(stored, 'a/b')), clock).refusal.code).toBe(422);
    expect(machineIn(after(deleting, ...planUpdate(stored, removeFinalizer(stored, HOLD))))).toBeUndefined();
  });

  test("checks a provider's objects against the kinds that it is given", () => {
    const Acme = defineInfraMachine({ group: INFRA, kind: 'AcmeMachine', version: 'v1', spec: { cpus: z.int() } });
    const object = { apiVersion: Acme.apiVersion, kind: Acme.kind, metadata: { name: 'a' }, spec: { cpus: 'two' } };
    expect(listObjects(after(start, create(object)), Acme)).toHaveLength(1);
    const { refusal } = applyWrites(start, [create(object)], { ...clock, kinds: [Acme] });
    expect(refusal.message).toMatch(/^AcmeMachine a is invalid: spec\.cpus: /);
  });

  test('a write to the wrong cluster is a mistake', () => {
    expect(thrownBy(() => applyWrites(start, [create(buildNode())], clock)).path).toBe('writes[0].cluster');
  });
});

test('a write leaves its inputs, earlier stores and other lists as they were', () => {
  const object = buildMachine({ spec: { providerID: 'acme://a' } });
  const next = putObject(start, object, clock);
  expect(machineIn(start).spec.providerID).toBeUndefined();
  expect(listObjects(next, 'Node')).toBe(listObjects(start, 'Node'));
  expect([object.spec, machineIn(next).spec].map(Object.isFrozen)).toEqual([false, true]);
});

test('putObject writes spec and status at once, whatever version it was read in', () => {
  const stale = merged(machine, {
    metadata: { resourceVersion: '0' },
    spec: { version: 'v1.35.0' },
    status: { phase: 'Running' },
  });
  expect(machineIn(putObject(start, stale, clock))).toEqual(
    merged(stale, { metadata: { resourceVersion: '4', generation: 2 } }),
  );
});

test('a kind named like a property of every object has no objects', () => {
  expect(listObjects(start, 'constructor')).toEqual([]);
});

test('garbage collection follows owners down, and spares what has another owner or a finalizer', () => {
  const [gone, stays] = ['gone', 'stays'].map((name) => buildCluster({ metadata: { name } }));
  const owned = (name, owners, metadata) =>
    owners.reduce((object, owner) => setOwner(object, owner), buildMachine({ metadata: { name, ...metadata } }));
  const [child, held] = [owned('child', [gone]), owned('held', [gone], { finalizers: [HOLD] })];
  const others = [
    owned('grandchild', [child]),
    owned('of-held', [held]),
    owned('shared', [gone, stays]),
    owned('abroad', [stays], { namespace: 'other' }),
  ];
  const store = collectGarbage(createStore([stays, child, held, ...others], clock), clock);
  const lineOf = ({ metadata }) => [metadata.name, metadata.ownerReferences.length, metadata.deletionTimestamp];
  expect(listObjects(store, 'Machine').map(lineOf)).toEqual([
    ['held', 1, NOW],
    ['of-held', 1, undefined],
    ['shared', 1, undefined],
  ]);
  expect(collectGarbage(store, clock)).toBe(store);
});
