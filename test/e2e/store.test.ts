// The store of the testing kit beside a real API server, on generated writes.
import { defineInfraMachine } from 'cluster-api-ts/contract';
import { applyWrites, collectGarbage, createStore, listObjects } from 'cluster-api-ts/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { clock } from '../support/objects.js';
import { collectionOf, JSON_PATCH, pathOf } from './client.js';
import { eventually, useCluster } from './cluster.js';
import { findProgram, flags, HOST, launch } from './processes.js';

const Acme = defineInfraMachine({
  group: 'acme.example',
  kind: 'Acme',
  version: 'v1',
  spec: { cpus: z.int().optional() },
});
const { apiVersion, kind } = Acme;
const cluster = useCluster([Acme.crd], { converts: false });

const owner = (name, controller) => ({ apiVersion: 'v1', kind: 'ConfigMap', name, uid: name, controller });
const VALUES = {
  '/spec': [{}, { cpus: 1 }, { cpus: 2 }],
  '/spec/cpus': [1, 2, null, 'two'],
  '/status': [{ ready: true }, { ready: false }, null],
  '/status/ready': [true, false],
  '/metadata/labels': [{ a: 'b' }, {}, null, { 'not a key': 'b' }],
  '/metadata/labels/a': ['b', 'c'],
  '/metadata/annotations': [{ a: 'b' }, {}],
  '/metadata/finalizers': [['a.example/a'], ['a.example/a'], ['a.example/a', 'a.example/b'], []],
  '/metadata/ownerReferences': [[owner('a', true)], [owner('a', true), owner('b', true)], [{ name: 'a' }], []],
  '/metadata/generation': [9],
  '/metadata/name': ['c'],
  '/metadata/uid': ['another'],
  '/metadata/deletionTimestamp': [clock.now],
};
const operation = fc.constantFrom(
  ...Object.entries(VALUES).flatMap(([path, values]) => values.map((value) => ({ op: 'add', path, value }))),
  ...['/spec/cpus', '/status', '/metadata/finalizers', '/metadata/deletionTimestamp'].map((path) => ({
    op: 'remove',
    path,
  })),
);
const rarely = fc.constantFrom(false, false, false, false, true);
const step = fc.record({
  verb: fc.constantFrom('create', 'create', 'delete', ...Array(7).fill('patch')),
  name: fc.constantFrom('a', 'a', 'a', 'b'),
  operations: fc.array(operation, { minLength: 1, maxLength: 2 }),
  subresource: fc.constantFrom(undefined, undefined, 'status'),
  isStale: rarely,
  isHeld: fc.boolean(),
});

/** Each side has its own uids and resourceVersions, so a write is made from that side's own object. */
function writeOf({ verb, name, operations, subresource, isStale, isHeld }, namespace, objects) {
  const { uid, resourceVersion = '1' } = objects.find(({ metadata }) => metadata.name === name)?.metadata ?? {};
  const target = { apiVersion, kind, namespace, name };
  const metadata = { name, namespace, finalizers: isHeld ? ['a.example/a'] : [] };
  const guard = { op: 'replace', path: '/metadata/resourceVersion', value: isStale ? '99999999' : resourceVersion };
  const fields = {
    create: { object: { apiVersion, kind, metadata, spec: {}, status: { ready: true } } },
    patch: { target, subresource, patch: [guard, ...operations] },
    delete: { target: { ...target, uid: isStale ? 'another' : uid } },
  };
  return { cluster: 'management', verb, ...fields[verb] };
}

function send({ verb, object, target, subresource, patch }) {
  if (verb === 'create') return cluster.api.send('POST', collectionOf(object), object);
  const path = pathOf({ ...target, metadata: target });
  if (verb === 'delete') return cluster.api.send('DELETE', path, { preconditions: { uid: target.uid } });
  return cluster.api.send('PATCH', subresource ? `${path}/status` : path, patch, JSON_PATCH);
}

const comparable = ({ metadata, ...rest }) => {
  const { uid, resourceVersion, managedFields, creationTimestamp, deletionTimestamp, ...others } = metadata;
  return { ...rest, metadata: { ...others, isDeleting: !!deletionTimestamp } };
};
const versionsOf = (objects) => objects.map(({ metadata }) => metadata.resourceVersion).join();
const writersOf = (objects) => JSON.stringify(objects.map(({ metadata }) => metadata.managedFields));

let namespaces = 0;
async function newNamespace() {
  const name = `run-${namespaces++}`;
  await cluster.api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } });
  return [
    name,
    async () => (await cluster.api.must('GET', collectionOf({ ...Acme, metadata: { namespace: name } }))).items,
  ];
}

test('each write gets the same answer from both, and leaves the same objects', async () => {
  const codes = new Set();
  const agree = async (steps) => {
    const [namespace, list] = await newNamespace();
    let [store, real] = [createStore([], clock), []];
    for (const one of steps) {
      const before = [real, listObjects(store, Acme)];
      const { code, body } = await send(writeOf(one, namespace, real));
      const result = applyWrites(store, [writeOf(one, namespace, before[1])], { ...clock, kinds: [Acme] });
      [store, real] = [result.store, await list()];
      codes.add(code);
      const about = `${JSON.stringify(one)}: ${body.message}`;
      expect(result.refusal?.code, about).toBe(code < 300 ? undefined : code);
      expect(listObjects(store, Acme).map(comparable), about).toEqual(real.map(comparable));
      // A write that the server otherwise ignores can still change its record of who wrote what, which the store lacks.
      if (writersOf(real) !== writersOf(before[0])) continue;
      expect(versionsOf(listObjects(store, Acme)) === versionsOf(before[1]), about).toBe(
        versionsOf(real) === versionsOf(before[0]),
      );
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 30 }), agree), {
    numRuns: 60,
    endOnFailure: true,
  });
  expect([...codes].sort()).toEqual([200, 201, 400, 404, 409, 422]);
});

test("garbage collection leaves what Kubernetes' own collector leaves", async () => {
  const options = {
    controllers: 'garbage-collector-controller',
    'bind-address': HOST,
    'secure-port': 0,
    'leader-elect': false,
  };
  cluster.keep(launch(findProgram('kube-controller-manager'), flags({ ...options, kubeconfig: cluster.kubeconfig })));
  const member = fc.record({ owners: fc.uniqueArray(fc.nat(7), { maxLength: 2 }), isHeld: rarely, isDeleted: rarely });
  for (const family of fc.sample(fc.array(member, { minLength: 8, maxLength: 8 }), 10)) {
    const [namespace, list] = await newNamespace();
    const created = [];
    for (const [index, { owners, isHeld }] of family.entries()) {
      const ownerReferences = owners
        .flatMap((one) => created[one] ?? [])
        .map(({ metadata: { name, uid } }) => ({ apiVersion, kind, name, uid }));
      const metadata = { name: `n${index}`, namespace, ownerReferences, finalizers: isHeld ? ['a.example/a'] : [] };
      created.push(await cluster.api.create({ apiVersion, kind, metadata, spec: {} }));
    }
    const deletions = created
      .filter((_, index) => index === 0 || family[index].isDeleted)
      .map(({ metadata: { name } }) => ({
        cluster: 'management',
        verb: 'delete',
        target: { apiVersion, kind, namespace, name },
      }));
    for (const write of deletions) await send(write);
    const store = collectGarbage(applyWrites(createStore(created, clock), deletions, clock).store, clock);
    // The collector may drop a reference from an object on its way out, if it gets there first.
    const fateOf = ({ metadata }) => [
      metadata.name,
      metadata.deletionTimestamp ? 'deleting' : metadata.ownerReferences,
    ];
    await eventually(async () => expect((await list()).map(fateOf)).toEqual(listObjects(store, Acme).map(fateOf)));
  }
});
