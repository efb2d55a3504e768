import { convert, defaultMachinePool, handleMutatingReview, handleValidatingReview } from 'cluster-api-ts';
import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { describe, expect, test } from 'vitest';
import { validObjects } from '../support/arbitraries.js';
import { admissionReview, docker, inTemplate, machine, merged, oldPool, pool } from '../support/objects.js';

function mutated(object) {
  const { patch = btoa('[]') } = handleMutatingReview(admissionReview(object)).response;
  return jsonPatch.applyPatch(structuredClone(object), JSON.parse(Buffer.from(patch, 'base64').toString()), true)
    .newDocument;
}

const verdictOn = (object, more) => handleValidatingReview(admissionReview(object, more)).response;

describe.each([
  ['v1beta1', oldPool],
  ['v1beta2', pool],
])('%s', (version, make) => {
  test('the patch gives what defaultMachinePool does, and a second review has none', () => {
    fc.assert(
      fc.property(validObjects('MachinePool', version), (object) => {
        const result = mutated(object);
        expect(convert(result, 'v1beta2')).toEqual(defaultMachinePool(convert(object, 'v1beta2')).value);
        expect(handleMutatingReview(admissionReview(result)).response).toEqual({ uid: 'u-1', allowed: true });
      }),
    );
  });

  test('a refusal has a cause for each issue', () => {
    expect(verdictOn(make(inTemplate({ version: 'v1', clusterName: 'other' })))).toMatchObject({
      uid: 'u-1',
      allowed: false,
      status: {
        code: 422,
        reason: 'Invalid',
        details: { name: 'workers', causes: [{ field: 'spec.clusterName' }, { field: 'spec.template.spec.version' }] },
      },
    });
    expect(verdictOn(make()).allowed).toBe(true);
  });
});

test('a mutation is a JSON Patch', () => {
  expect(handleMutatingReview(admissionReview(pool())).response.patchType).toBe('JSONPatch');
});

test('a duration that could never be converted is refused at the door', () => {
  const { causes } = verdictOn(oldPool(inTemplate({ nodeDrainTimeout: '1d' }))).status.details;
  expect(causes).toMatchObject([{ field: 'spec.template.spec.nodeDrainTimeout' }]);
});

test.each([handleMutatingReview, handleValidatingReview])(
  '%o allows deletes and other kinds, and explains a bad body',
  (handle) => {
    for (const body of [admissionReview(null, { operation: 'DELETE' }), admissionReview(machine('a'))]) {
      expect(handle(body).response).toEqual({ uid: 'u-1', allowed: true });
    }
    expect(handle('{}').response).toMatchObject({
      allowed: false,
      status: { code: 400, message: expect.stringContaining('must be an object') },
    });
  },
);

describe('a DockerMachineTemplate', () => {
  const oldObject = docker('DockerMachineTemplate', inTemplate({ customImage: 'a', bootstrapTimeout: '3m' }));
  const changed = merged(oldObject, inTemplate({ customImage: 'b' }));
  const annotated = merged(changed, { metadata: { annotations: { 'topology.cluster.x-k8s.io/dry-run': '' } } });

  test.each([
    ['a new image', changed, false, false],
    ['a dry run alone', changed, true, false],
    ['the annotation alone', annotated, false, false],
    ["the topology controller's dry run", annotated, true, true],
    ['another spelling', merged(oldObject, inTemplate({ bootstrapTimeout: '3m0s', bootstrapped: false })), false, true],
  ])('with %s', (_, object, dryRun, allowed) => {
    expect(verdictOn(object, { oldObject, dryRun }).allowed).toBe(allowed);
  });
});
