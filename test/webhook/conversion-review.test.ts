import { readdirSync, readFileSync } from 'node:fs';
import { handleConversionReview } from 'cluster-api-ts/webhook';
import { expect, test } from 'vitest';
import { frozen } from '../support/assert.js';
import {
  CLUSTER,
  conversionReview,
  INFRA,
  infraPool,
  inTemplate,
  oldPool,
  pool,
  referenceVersions,
} from '../support/objects.js';

const FOLDER = 'test/fixtures/reviews';
const answerTo = (body, options) => handleConversionReview(body, { referenceVersions, ...options }).response;

test('converts many objects in mixed versions, in order', () => {
  const other = { metadata: { name: 'other' } };
  expect(handleConversionReview(conversionReview(`${CLUSTER}/v1beta2`, [oldPool(), pool(other)]))).toEqual({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'ConversionReview',
    response: { uid: 'u-1', result: { status: 'Success' }, convertedObjects: [pool(), pool(other)] },
  });
});

test.each(readdirSync(FOLDER))('answers the real request %s', (file) => {
  const body = frozen(JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8')));
  const { uid, desiredAPIVersion, objects } = body.request;
  const response = answerTo(body);
  expect(response.uid).toBe(uid);
  if (file.includes('bad-duration')) return expect(response.result.message).toMatch(/Timeout: must be a duration/);
  const { annotations: _, ...identity } = objects[0].metadata ?? {};
  expect(response.convertedObjects).toMatchObject([{ apiVersion: desiredAPIVersion, metadata: identity }]);
});

test('a failure names the object and the field', () => {
  const objects = [oldPool(), oldPool(inTemplate({ nodeDrainTimeout: 'soon' }))];
  const { result, convertedObjects } = answerTo(conversionReview(`${CLUSTER}/v1beta2`, objects));
  expect([result.status, convertedObjects]).toEqual(['Failure', undefined]);
  expect(result.message).toMatch('objects[1] (MachinePool default/workers): spec.template.spec.nodeDrainTimeout');
});

test("uses a provider's converter, and reports what it throws", () => {
  const body = conversionReview(`${INFRA}/v2`, [infraPool([])]);
  const using = (converter) => answerTo(body, { converters: { [`AcmeMachinePool.${INFRA}`]: converter } });
  expect(using((object, to) => ({ ...object, to })).convertedObjects).toMatchObject([
    { apiVersion: `${INFRA}/v2`, to: 'v2' },
  ]);
  expect(using(() => expect.fail('no such zone')).result.message).toMatch('no such zone');
});

test.each([
  [null, 'body: must be an object'],
  [{ kind: 'AdmissionReview' }, 'kind: must be ConversionReview'],
  [{ ...conversionReview(), request: undefined }, 'request: must be an object'],
  [conversionReview(`${CLUSTER}/v1beta2`), 'request.objects: must be a list'],
  [conversionReview(`${INFRA}/v2`, [infraPool([])]), `converters has no "AcmeMachinePool.${INFRA}"`],
  [conversionReview(`${CLUSTER}/v1`, [pool()]), 'desiredAPIVersion'],
])('says what is wrong with a body (%#)', (body, message) => {
  expect(answerTo(body).result).toEqual({ status: 'Failure', message: expect.stringContaining(message) });
});
