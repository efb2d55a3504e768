import { parse } from 'cluster-api-ts/parse';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyValidObject } from '../support/arbitraries.js';
import { CLUSTER, inTemplate, merged, oldPool, pool } from '../support/objects.js';

const strictly = (value) => parse(value, { strict: true });
const unknownIn = (value) =>
  (strictly(value).issues ?? []).filter(({ code }) => code === 'Forbidden').map(({ path, message }) => [path, message]);
const hintsIn = (value) => unknownIn(value).map(([, message]) => message.replace(/^is an unknown field(; )?/, ''));
const object = (kind, version, spec) => ({ apiVersion: `${CLUSTER}/${version}`, kind, metadata: { name: 'a' }, spec });

test('a valid object passes, as itself', () => {
  fc.assert(
    fc.property(anyValidObject, (valid) => {
      expect(strictly(valid).value).toBe(valid);
    }),
  );
});

test('an unknown field is an issue only when asked for, and comes before the other issues', () => {
  const typo = pool({ spec: { replcas: 3 } });
  expect([parse(typo).ok, parse(typo, { strict: false }).ok]).toEqual([true, true]);
  expect(strictly(merged(typo, { spec: { clusterName: undefined } })).issues).toEqual([
    { path: 'spec.replcas', code: 'Forbidden', message: 'is an unknown field; did you mean "replicas"?' },
    { path: 'spec.clusterName', code: 'Required', message: 'is required' },
  ]);
});

test.each([
  ['at the top', { specs: {} }, 'specs'],
  ['in metadata', { metadata: { lables: {} } }, 'metadata.lables'],
  ['in the record of managers', { metadata: { managedFields: [{ manger: 'a' }] } }, 'metadata.managedFields[0].manger'],
  ["in a template's metadata", { spec: { template: { metadata: { name: 'a' } } } }, 'spec.template.metadata.name'],
  ['in a list', { status: { nodeRefs: [{}, { x: 1 }] } }, 'status.nodeRefs[1].x'],
  ['that is null', { spec: { x: null } }, 'spec.x'],
  ['that every object seems to have', { spec: { constructor: 1 } }, 'spec.constructor'],
])('finds one %s', (_, changes, path) => {
  expect(unknownIn(pool(changes)).map(([found]) => found)).toEqual([path]);
});

test("leaves alone a map's keys, free-form values, the server's own metadata and a client's undefined fields", () => {
  const managedFields = [{ manager: 'a', fieldsType: 'FieldsV1', fieldsV1: { 'f:spec': {} } }];
  expect(
    strictly({ ...pool({ metadata: { labels: { any: 'a' }, selfLink: '', managedFields } }), x: undefined }).ok,
  ).toBe(true);
  const topology = {
    classRef: { name: 'a' },
    version: 'v1.34.1',
    variables: [{ name: 'a', value: { any: { x: 1 } } }],
  };
  expect(strictly(object('Cluster', 'v1beta2', { topology })).ok).toBe(true);
});

test('looks into the items of a list', () => {
  const list = { apiVersion: `${CLUSTER}/v1beta2`, kind: 'MachinePoolList', x: 1, items: [pool(), pool({ y: 1 })] };
  expect(unknownIn(list).map(([path]) => path)).toEqual(['x', 'items[1].y']);
});

test.each([
  [pool(inTemplate({ delete: {} })), 'did you mean "deletion"?'],
  [pool({ spec: { ClusterName: 'a' } }), 'did you mean "clusterName"?'],
  [pool({ spec: { colour: 'a' } }), ''],
  [pool({ spec: { ['x'.repeat(1e6)]: 'a' } }), ''],
  [
    pool(inTemplate({ nodeDrainTimeout: '1m' })),
    'it belongs to v1beta1, and in v1beta2 use spec.template.spec.deletion.nodeDrainTimeoutSeconds (a number of seconds)',
  ],
  [
    oldPool(inTemplate({ deletion: { nodeDrainTimeoutSeconds: 60 } })),
    'it belongs to v1beta2, and in v1beta1 use spec.template.spec.nodeDrainTimeout (a duration such as 90s)',
  ],
  [
    pool(inTemplate({ infrastructureRef: { apiVersion: 'a/v1' } })),
    'it belongs to v1beta1, and in v1beta2 use apiGroup, with no version',
  ],
  [
    oldPool(inTemplate({ infrastructureRef: { apiGroup: 'a' } })),
    'it belongs to v1beta2, and in v1beta1 use apiVersion',
  ],
  [
    pool(inTemplate({ infrastructureRef: { namespace: 'a' } })),
    expect.stringMatching(/^in v1beta2 this reference has only .*apiGroup/),
  ],
  [
    object('MachineDeployment', 'v1beta2', { revisionHistoryLimit: 1 }),
    'it belongs to v1beta1, and v1beta2 has dropped it',
  ],
  [
    object('MachineDeployment', 'v1beta2', { rollout: { strategy: { rollingUpdate: { deletePolicy: 'Oldest' } } } }),
    'it belongs to v1beta1, and in v1beta2 use spec.deletion.order',
  ],
  [
    object('ClusterClass', 'v1beta2', { workers: { machinePools: [{}, { namingStrategy: {} }] } }),
    'it belongs to v1beta1, and in v1beta2 use spec.workers.machinePools[1].naming',
  ],
])('gives a hint (%#)', (value, hint) => {
  expect(hintsIn(value)).toEqual([hint]);
});
