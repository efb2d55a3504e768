import { objectPatch, planUpdate, statusPatch } from 'cluster-api-ts/patch';
import { expect, test } from 'vitest';
import { thrownBy } from '../support/assert.js';
import { merged } from '../support/objects.js';

const target = { apiVersion: 'acme.example/v1', kind: 'AcmeCluster', namespace: 'default', name: 'demo' };
const { apiVersion, kind, ...names } = target;
const before = { apiVersion, kind, metadata: { ...names, resourceVersion: '7' }, spec: {} };
const write = { cluster: 'management', verb: 'patch', target };

test('the object is written first, then its status, and then nothing', () => {
  const held = merged(before, { metadata: { finalizers: ['acme.example/network'] } });
  const after = merged(held, { status: { ready: true } });
  expect(planUpdate(before, after)).toEqual([{ ...write, patch: objectPatch(before, after) }]);
  expect(planUpdate(held, after)).toEqual([{ ...write, subresource: 'status', patch: statusPatch(held, after) }]);
  expect(planUpdate(after, structuredClone(after))).toEqual([]);
});

test.each([
  ['before.kind', { kind: undefined }],
  ['before.metadata.name', { metadata: { name: undefined } }],
  ['before.metadata.resourceVersion', { metadata: { resourceVersion: undefined } }],
])('a write needs %s', (path, changes) => {
  const given = merged(before, changes);
  expect(thrownBy(() => planUpdate(given, { ...given, status: { ready: true } })).path).toBe(path);
});
