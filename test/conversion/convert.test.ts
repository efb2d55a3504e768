import { convert } from 'cluster-api-ts/conversion';
import { describe, expect, test } from 'vitest';
import { frozen, thrownBy } from '../support/assert.js';
import { CLUSTER, down, INFRA, inTemplate, oldPool, pool, up } from '../support/objects.js';

test('the same version gives the input, and another shares what it does not touch', () => {
  const object = pool({ spec: { providerIDList: ['a'] }, status: { nodeRefs: [{ name: 'a' }] }, extra: { a: 1 } });
  expect(up(object)).toBe(object);
  const old = down(object);
  for (const pick of [(o) => o.spec.providerIDList, (o) => o.status.nodeRefs, (o) => o.metadata, (o) => o.extra]) {
    expect(pick(old)).toBe(pick(object));
  }
});

test("a pool's two sets of counters keep their meanings", () => {
  const status = { readyReplicas: 1, upToDateReplicas: 2, deprecated: { v1beta1: { readyReplicas: 3 } }, other: 4 };
  expect(down(pool({ status })).status).toStrictEqual({
    readyReplicas: 3,
    other: 4,
    v1beta2: { readyReplicas: 1, upToDateReplicas: 2 },
    bootstrapReady: false,
    infrastructureReady: false,
  });
});

test('going up drops the zeros that v1beta2 refuses, and keeps those that mean something', () => {
  const spec = { version: '', readinessGates: [], bootstrap: { dataSecretName: '' } };
  const status = { observedGeneration: 0, bootstrapReady: false };
  expect(up(oldPool({ spec: { replicas: 0, template: { metadata: {}, spec } }, status }))).toStrictEqual(
    pool({ spec: { replicas: 0, template: { spec: { version: undefined, bootstrap: { dataSecretName: '' } } } } }),
  );
});

test('a partial object gains nothing but metadata', () => {
  expect(up({ apiVersion: `${CLUSTER}/v1beta1`, kind: 'Machine', status: null })).toStrictEqual({
    apiVersion: `${CLUSTER}/v1beta2`,
    kind: 'Machine',
    metadata: {},
  });
});

describe('references', () => {
  const versionWith = (given) =>
    convert(pool(), 'v1beta1', { referenceVersions: given }).spec.template.spec.infrastructureRef.apiVersion;

  test('take their version from the kind, the group or a function', () => {
    expect(versionWith({ [INFRA]: 'v1', [`AcmeMachinePool.${INFRA}`]: 'v2' })).toBe(`${INFRA}/v2`);
    expect(versionWith({ [INFRA]: 'v1' })).toBe(`${INFRA}/v1`);
    expect(versionWith(({ kind }) => `v${kind.length}`)).toBe(`${INFRA}/v15`);
  });

  test('are never guessed', () => {
    const { path, message } = thrownBy(() => versionWith(undefined));
    expect(path).toBe('spec.template.spec.infrastructureRef');
    expect(message).toMatch(/AcmeMachinePool.*referenceVersions/);
  });
});

test('a list converts item by item, and an error names the item', () => {
  const listOf = (...items) => ({ apiVersion: `${CLUSTER}/v1beta1`, kind: 'MachinePoolList', items });
  expect(up(listOf(oldPool())).items).toEqual([pool()]);
  const broken = oldPool(inTemplate({ nodeDrainTimeout: '5 minutes' }));
  expect(thrownBy(() => up(listOf(oldPool(), broken))).path).toBe('items[1].spec.template.spec.nodeDrainTimeout');
});

describe('a v1 List', () => {
  const listOf = (...items) => frozen({ apiVersion: 'v1', kind: 'List', metadata: { resourceVersion: '' }, items });
  const secret = { apiVersion: 'v1', kind: 'Secret' };
  const foreign = { apiVersion: 'machine.example.com/v1beta1', kind: 'Machine' };
  const devPool = { apiVersion: `${INFRA}/v1beta2`, kind: 'DevMachinePool' };

  test('has our kinds converted, and passes the others through', () => {
    expect(up(listOf(secret, oldPool(), foreign, pool(), null))).toEqual(listOf(secret, pool(), foreign, pool(), null));
    expect(down(listOf(devPool, pool()))).toEqual(listOf(devPool, oldPool()));
  });

  test('is given back if there is nothing to convert', () => {
    const list = listOf(secret, pool());
    expect(up(list)).toBe(list);
  });

  test('has its typed lists converted too', () => {
    const pools = (version, ...items) => ({ apiVersion: `${CLUSTER}/${version}`, kind: 'MachinePoolList', items });
    expect(up(listOf(pools('v1beta1', oldPool())))).toEqual(listOf(pools('v1beta2', pool())));
  });

  test('names an item in a version that is too old', () => {
    expect(thrownBy(() => up(listOf(secret, oldPool({ apiVersion: `${CLUSTER}/v1alpha4` })))).path).toBe(
      'items[1].apiVersion',
    );
  });

  test('is the only place where a kind that v1beta1 lacks can go down', () => {
    expect(thrownBy(() => down(devPool)).message).toMatch('the only one of DevMachinePool');
  });
});
