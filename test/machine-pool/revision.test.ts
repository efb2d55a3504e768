import { bootstrapSource, instanceAnnotations, managedBootstrap, templateRevision } from 'cluster-api-ts/machine-pool';
import { expect, test } from 'vitest';
import { fnv1a64 } from '../../src/json/fnv.js';
import { BOOTSTRAP, configRef, inTemplate, merged, pool } from '../support/objects.js';

const configured = pool(inTemplate({ bootstrap: { configRef } }));
const joining = (joinConfiguration) => ({ spec: { joinConfiguration } });
const config = {
  apiVersion: `${BOOTSTRAP}/v1beta2`,
  ...joining({
    discovery: { bootstrapToken: { token: 'abcdef.0123456789abcdef' } },
    nodeRegistration: { kubeletExtraArgs: [{ name: 'max-pods', value: '110' }] },
  }),
};

const revisionWith = ({ inPool = {}, inConfig = {}, extra = { image: 'a', disk: 1 } }) =>
  templateRevision(merged(configured, inPool), { bootstrapConfig: merged(config, inConfig), extra });

// Instances carry these for life. If one changes, every pool that uses revisions is rolled.
test('the stored format', () => {
  expect(revisionWith({})).toBe('fnv1a64:bootstrap.cluster.x-k8s.io/v1beta2:ca190aafa7228bcb');
  expect(templateRevision(pool())).toBe('fnv1a64::1a0b29d11f3a688f');
  expect(templateRevision(pool(inTemplate({ bootstrap: managedBootstrap() })))).toBe('fnv1a64::bfd2e56fa58ba553');
  expect(fnv1a64('foobar')).toBe(0x85944171f73967e8n);
});

test.each([
  [{ configRef }, 'config:bootstrap.cluster.x-k8s.io/KubeadmConfig'],
  [{ dataSecretName: 'join' }, 'secret'],
  [managedBootstrap(), 'managed'],
  [{ dataSecretName: undefined }, 'none'],
])('the stored format of the annotations, with the bootstrap %j', (bootstrap, source) => {
  const machinePool = pool(inTemplate({ bootstrap }));
  const options = { bootstrapConfig: config, extra: 'image' };
  expect(instanceAnnotations(machinePool, options)).toEqual({
    'cluster-api-ts/revision': templateRevision(machinePool, options),
    'cluster-api-ts/bootstrap-source': source,
  });
});

test.each([
  ['a rotated token', { inConfig: joining({ discovery: { bootstrapToken: { token: 'other' } } }) }],
  [
    'old defaults',
    { inConfig: { spec: { format: 'cloud-config', joinConfiguration: { imagePullPolicy: 'IfNotPresent' } } } },
  ],
  ['empty values', { inConfig: { spec: { files: [], ntp: {}, users: null, verbosity: '' } } }],
  ['the order of keys', { extra: { disk: 1, image: 'a' } }],
  ['scaling', { inPool: { spec: { replicas: 9 } } }],
  ["the config's Secret name", { inPool: inTemplate({ bootstrap: { dataSecretName: undefined } }) }],
])('%s: the same revision', (_, changes) => {
  expect(revisionWith(changes)).toBe(revisionWith({}));
});

test.each([
  [
    'a kubelet argument',
    { inConfig: joining({ nodeRegistration: { kubeletExtraArgs: [{ name: 'v', value: '4' }] } }) },
  ],
  ['the format', { inConfig: { spec: { format: 'ignition' } } }],
  ['the version', { inPool: inTemplate({ version: 'v1.35.0' }) }],
  ['the infra pool', { inPool: inTemplate({ infrastructureRef: { name: 'other' } }) }],
  ["the provider's image", { extra: { image: 'b', disk: 1 } }],
])('%s: another hash in the same scheme', (_, changes) => {
  expect(revisionWith(changes)).not.toBe(revisionWith({}));
  expect(revisionWith(changes)).toMatch(/^fnv1a64:bootstrap\.cluster\.x-k8s\.io\/v1beta2:[\da-f]{16}$/);
});

test('an empty item of a list counts', () => {
  expect(revisionWith({ extra: ['--label', ''] })).not.toBe(revisionWith({ extra: ['--label'] }));
});

test('bootstrapSource tells the cases apart', () => {
  const sourceOf = (bootstrap) => bootstrapSource(pool(inTemplate({ bootstrap })));
  expect([{ configRef }, {}, managedBootstrap(), { dataSecretName: undefined }].map(sourceOf)).toEqual([
    { type: 'config', configRef },
    { type: 'secret', dataSecretName: 'join' },
    { type: 'managed' },
    { type: 'none' },
  ]);
});
