import { convert } from 'cluster-api-ts/conversion';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KINDS, validObjects } from '../support/arbitraries.js';
import { expectValid, stored, thrownBy, withoutEmpties } from '../support/assert.js';
import { CLUSTER, down, INFRA, inTemplate, KEPT, oldPool, pool, up } from '../support/objects.js';

describe.each(KINDS)('%s', (kind) => {
  test('down and up again gives the same object, and each step is valid', () => {
    fc.assert(
      fc.property(validObjects(kind, 'v1beta2'), (object) => {
        const old = stored(down(object));
        const again = up(old);
        expectValid(old);
        expectValid(again);
        expect(withoutEmpties(again)).toEqual(withoutEmpties(object));
      }),
    );
  });

  test('up and down again loses only zeros and the extra fields of references', () => {
    const essence = (object) =>
      withoutEmpties(
        JSON.parse(JSON.stringify(object), (key, value) =>
          /^(config|infrastructure|node)Ref$/.test(key) ? value.name : value,
        ),
        (value, key) => !value || key === KEPT,
      );
    // v1beta1's schema lets a pool's template be empty, which v1beta2's does not.
    const objects = validObjects(kind, 'v1beta1').filter(({ spec }) => kind !== 'MachinePool' || spec.template.spec);
    fc.assert(
      fc.property(objects, (object) => {
        const converted = stored(up(object));
        expectValid(converted);
        expect(essence(down(converted))).toEqual(essence(object));
      }),
    );
  });
});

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
