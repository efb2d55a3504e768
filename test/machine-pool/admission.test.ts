import { defaultMachinePool, machinePoolLabelValue, validateMachinePool } from 'cluster-api-ts/machine-pool';
import { expect, test } from 'vitest';
import { inTemplate, pool } from '../support/objects.js';

const SIZE = 'cluster.x-k8s.io/cluster-api-autoscaler-node-group';
const autoscaled = (min, max) =>
  pool({
    metadata: { annotations: { [`${SIZE}-min-size`]: min, [`${SIZE}-max-size`]: max } },
    spec: { replicas: undefined },
  });

test('sets each default once', () => {
  const { value } = defaultMachinePool(
    pool({ spec: { replicas: undefined, template: { spec: { version: '1.34.1' } } } }),
  );
  expect(value).toEqual(
    pool({
      metadata: { labels: { 'cluster.x-k8s.io/cluster-name': 'demo' } },
      spec: { replicas: 1, template: { spec: { deletion: { nodeDeletionTimeoutSeconds: 10 } } } },
    }),
  );
  expect(defaultMachinePool(value).value).toBe(value);
});

test.each([
  [undefined, 3],
  [1, 3],
  [5, 5],
  [9, 7],
])('between 3 and 7, an old size of %s becomes %i', (replicas, expected) => {
  const old = replicas && pool({ spec: { replicas } });
  expect(defaultMachinePool(autoscaled('3', '7'), { old }).value.spec.replicas).toBe(expected);
});

test('an autoscaler limit that is no integer is an issue', () => {
  expect(defaultMachinePool(autoscaled('3', '7.0')).issues).toMatchObject([
    { path: 'metadata.annotations', message: expect.stringContaining('max-size') },
  ]);
});

test.each([
  [{}, []],
  [inTemplate({ bootstrap: { dataSecretName: '' } }), []],
  [inTemplate({ bootstrap: { dataSecretName: undefined } }), ['spec.template.spec.bootstrap']],
  [inTemplate({ clusterName: 'other' }), ['spec.clusterName']],
  [{ spec: { clusterName: 'other', template: { spec: { clusterName: 'other' } } } }, ['spec.clusterName']],
  [inTemplate({ version: 'v1.34' }), ['spec.template.spec.version']],
  [inTemplate({ taints: [{ key: 'a' }] }), ['spec.template.spec.taints']],
  [{ spec: { template: { metadata: { labels: { a: 'two words' } } } } }, ['spec.template.metadata.labels']],
  [{ spec: { template: { metadata: { annotations: { 'Example.com/A': '' } } } } }, []],
  [{ spec: { template: { metadata: { annotations: { 'a/b/c': '' } } } } }, ['spec.template.metadata.annotations']],
])('%j has issues at %j', (changes, paths) => {
  expect(validateMachinePool(pool(changes), { old: pool() }).map(({ path }) => path)).toEqual(paths);
});

test('a name that is no label value is hashed', () => {
  expect(machinePoolLabelValue('a'.repeat(63))).toBe('a'.repeat(63));
  expect(machinePoolLabelValue('a'.repeat(64))).toMatch(/^hash_[\w-]{6}_z$/);
});
