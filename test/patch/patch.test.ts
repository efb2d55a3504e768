import { objectPatch, statusPatch } from 'cluster-api-ts/patch';
import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { validObjects } from '../support/arbitraries.js';
import { thrownBy } from '../support/assert.js';
import { merged, NOW, pool } from '../support/objects.js';

const versioned = (object) => merged(object, { metadata: { resourceVersion: '7' } });
const applied = (object, patch) => jsonPatch.applyPatch(structuredClone(object), patch, true).newDocument;
const guard = { op: 'replace', path: '/metadata/resourceVersion', value: '7' };
const pools = validObjects('MachinePool', 'v1beta2').map(versioned);

test('each patch writes its own half, and together they give the new object', () => {
  fc.assert(
    fc.property(pools, pools, (before, after) => {
      const half = applied(before, objectPatch(before, after));
      expect(half).toEqual({ ...after, status: before.status });
      expect(applied(half, statusPatch(before, after))).toEqual(after);
    }),
  );
});

test('a patch applies to whatever another writer stored, so that the server gets as far as its 409', () => {
  fc.assert(
    fc.property(pools, pools, pools, (before, after, latest) => {
      for (const patch of [objectPatch(before, after), statusPatch(before, after)].filter(({ length }) => length)) {
        expect(patch[0]).toEqual(guard);
        expect(applied(merged(latest, { metadata: { resourceVersion: '8' } }), patch).metadata.resourceVersion).toBe(
          '7',
        );
      }
    }),
  );
});

test('writes a list whole', () => {
  const [before, after] = [['a', 'b'], ['b']].map((providerIDList) => versioned(pool({ spec: { providerIDList } })));
  expect(objectPatch(before, after)).toEqual([guard, { op: 'add', path: '/spec/providerIDList', value: ['b'] }]);
});

test("a client's Dates, nulls and bookkeeping are no change", () => {
  const before = versioned(pool({ metadata: { creationTimestamp: NOW }, status: { since: NOW } }));
  const metadata = { ...before.metadata, creationTimestamp: new Date(NOW), labels: null, generation: 9 };
  const after = { ...before, metadata, status: { since: new Date(NOW), phase: undefined } };
  expect([objectPatch(before, after), statusPatch(before, after)]).toEqual([[], []]);
});

const acme = (fields) => ({ apiVersion: 'acme.example/v1', metadata: { resourceVersion: '7' }, ...fields });

test.each([
  ['{"keep":null,"b":1}', '{"keep":null,"b":2}'],
  ['[{"keep":null},1]', '[{"keep":null},2]'],
  ['{"a":null}', '{}'],
  ['{}', '{"a":null}'],
  ['1', 'null'],
  ['{"__proto__":{}}', '{"a":{}}'],
  ['{"a":{}}', '{"__proto__":{}}'],
])('free-form data goes from %s to %s exactly', (from, to) => {
  for (const apiVersion of ['acme.example/v1', 'cluster.x-k8s.io/v1beta2']) {
    const [before, after] = [from, to].map((text) => {
      const section = { v: JSON.parse(text) };
      return acme({ apiVersion, spec: section, status: section });
    });
    const patched = applied(before, [...objectPatch(before, after), ...statusPatch(before, after)]);
    expect(JSON.stringify(patched)).toBe(JSON.stringify(after));
  }
});

test.each(['acme.example/v1', 'cluster.x-k8s.io/v1beta1', 'v1', 'networking.k8s.io/v1', undefined])(
  "the spec of a %s object is written by field, since a client's model may have dropped some",
  (apiVersion) => {
    const [before, after] = [1, 2].map((a) => acme({ apiVersion, spec: { a, b: 1 } }));
    expect(objectPatch(before, after)).toEqual([guard, { op: 'add', path: '/spec/a', value: 2 }]);
  },
);

test('an unset field of the spec or status that a client fills with null is no change', () => {
  const [before, after] = [{}, { a: null }].map((section) => acme({ spec: section, status: section }));
  expect([objectPatch(before, after), statusPatch(after, before)]).toEqual([[], []]);
});

test('is never unguarded', () => {
  const { path } = thrownBy(() => statusPatch(pool(), pool({ status: { replicas: 1 } })));
  expect(path).toBe('before.metadata.resourceVersion');
});
