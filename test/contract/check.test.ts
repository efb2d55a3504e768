import {
  checkInfraMachinePool,
  checkInfraMachinePoolCrd,
  readBootstrapConfig,
  readInfraMachinePool,
  referenceVersionsFromCrds,
} from 'cluster-api-ts/contract';
import { expect, test } from 'vitest';
import { crdOf } from '../support/arbitraries.js';
import { BREAKS, broken } from '../support/contract-breaks.js';
import { condition, INFRA, infraPool, merged, withConditions } from '../support/objects.js';

const converting = (plain) => merged(plain, { spec: { conversion: { strategy: 'Webhook' } } });
const [crd, templateCrd] = ['DockerMachinePool', 'DockerMachinePoolTemplate'].map(crdOf).map(converting);
const brief = (findings) => findings.map(({ rule, level }) => [rule, level]);

test('our own CRDs have no findings, once they have their webhook', () => {
  expect([crd, templateCrd].flatMap(checkInfraMachinePoolCrd)).toEqual([]);
});

test.each([
  ['another description or limit', { schema: { openAPIV3Schema: { description: 'Old.', maxProperties: 9 } } }, []],
  [
    'another field',
    { schema: { openAPIV3Schema: { properties: { description: { type: 'string' } } } } },
    [['conversion', 'warning']],
  ],
  ['other fields that it does not serve', { schema: undefined, served: false }, []],
])('without a webhook, a second version with %s gives %j', (_, changes, expected) => {
  const stored = crd.spec.versions.find(({ storage }) => storage);
  const versions = [merged({ ...stored, name: 'v1beta1', storage: false }, changes), stored];
  const metadata = { labels: { 'cluster.x-k8s.io/v1beta1': undefined } };
  expect(brief(checkInfraMachinePoolCrd(merged(crd, { metadata, spec: { versions, conversion: undefined } })))).toEqual(
    expected,
  );
});

test.each(BREAKS)('finds %s, as a(n) %s, and nothing else', (rule, level, change) => {
  expect(brief(checkInfraMachinePoolCrd(broken(crd, 'v1beta2', change)))).toEqual([[rule, level]]);
});

test('a template needs spec.template.spec', () => {
  const empty = broken(templateCrd, 'v1beta2', (_, version) => delete version.schema);
  expect(brief(checkInfraMachinePoolCrd(empty))).toEqual([['template', 'error']]);
});

test.each([
  [{ v1beta1: 'v1', v1beta2: 'v1alpha1' }, 'v1alpha1'],
  [{ v1beta1: 'v1beta10_v1beta9_v2alpha1' }, 'v1beta10'],
  [{ v1beta2: 'v1_v2beta1' }, 'v1'],
  [{}, undefined],
])('the labels %j give the reference version %s', (contracts, version) => {
  const labels = Object.fromEntries(
    Object.entries(contracts).map(([key, value]) => [`cluster.x-k8s.io/${key}`, value]),
  );
  const versions = referenceVersionsFromCrds([{ ...crd, metadata: { labels } }]);
  expect(versions).toEqual({ [`DockerMachinePool.${INFRA}`]: version });
});

test.each([
  [{}, []],
  [{ spec: { providerIDList: ['a', 'a'] } }, ['error spec.providerIDList[1]']],
  [{ spec: { providerIDList: ['', 'a'] } }, ['error spec.providerIDList[0]']],
  [{ status: { ready: 'true' } }, ['error status.ready']],
  [{ status: { initialization: { provisioned: true }, ready: undefined } }, ['error status.ready']],
  [{ status: { initialization: { provisioned: true }, ready: false } }, ['error status.ready']],
  [{ status: { initialization: { provisioned: false }, ready: false } }, []],
  [
    { status: { failureReason: 'A', failureMessage: 'b' } },
    ['error status.failureReason', 'error status.failureMessage'],
  ],
  [{ status: { failureMessage: '' } }, []],
  [{ status: { replicas: 3 } }, ['warning status.replicas']],
  [withConditions({ ...condition('Ready', 'True'), observedGeneration: 1 }), ['error status.conditions']],
])('a live pool with %j has the findings %j', (changes, expected) => {
  const object = merged(infraPool(['a', 'b'], { metadata: { generation: 2 }, status: { ready: true } }), changes);
  expect(checkInfraMachinePool(object).map(({ level, path }) => `${level} ${path}`)).toEqual(expected);
});

test('the readers give one view of either contract', () => {
  const spec = { providerIDList: ['b', '', 'a', 'b'] };
  const view = { provisioned: true, providerIDList: ['b', 'a'], failureMessage: 'no quota' };
  const v1beta1 = { failureMessage: 'no quota' };
  expect(readInfraMachinePool({ spec, status: { ready: true, ...v1beta1 } })).toStrictEqual(view);
  const status = { initialization: { provisioned: true }, deprecated: { v1beta1 } };
  expect(readInfraMachinePool({ spec, status })).toStrictEqual(view);
  const overruled = { status: { ready: true, initialization: { dataSecretCreated: false }, dataSecretName: 's' } };
  expect(readBootstrapConfig(overruled)).toStrictEqual({ dataSecretCreated: false, dataSecretName: 's' });
});
