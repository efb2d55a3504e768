import * as root from 'cluster-api-ts';
import { admit } from 'cluster-api-ts/admission';
import { parse } from 'cluster-api-ts/parse';
import { handleMutatingReview, handleValidatingReview } from 'cluster-api-ts/webhook';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { CASES } from '../admission/cases/index.js';
import {
  annotated,
  classWith,
  cluster,
  clusterClass,
  clusterWith,
  controlPlane,
  dockerMachineTemplate,
  kubeadmConfigTemplate,
} from '../admission/objects.js';
import { sweep } from '../support/depth.js';
import { admissionReview, merged } from '../support/objects.js';

function patched(object, { patch }) {
  return patch
    ? jsonPatch.applyPatch(structuredClone(object), JSON.parse(Buffer.from(patch, 'base64'))).newDocument
    : object;
}

test('the two handlers together answer as admit does', () => {
  // The API server itself checks the schema, the metadata and the size, and gives a CEL rule its reason.
  const isForWebhooks = ({ object, name }) =>
    parse(object).ok &&
    !/^Cluster: (no name|capitals|an owner|two controllers|a bad (label|annotation|finalizer)$)|negative|Class: a CEL/.test(
      name,
    );
  for (const { name, object, old, objects } of sweep(CASES.filter(isForWebhooks))) {
    const mutation = handleMutatingReview(admissionReview(object, { oldObject: old }), { objects }).response;
    const defaulted = patched(object, mutation);
    const { allowed, status } = mutation.allowed
      ? handleValidatingReview(admissionReview(defaulted, { oldObject: old }), { objects }).response
      : mutation;
    const expected = admit(object, { old, objects });
    expect(status?.details.causes.map(({ field }) => field) ?? [], name).toEqual(
      expected.issues.map(({ path }) => path),
    );
    if (allowed) expect(defaulted, name).toEqual(expected.object);
  }
});

test('what could not be checked comes back as a warning', () => {
  const { response } = handleValidatingReview(admissionReview(cluster()));
  expect(response).toMatchObject({
    allowed: true,
    warnings: [expect.any(String), expect.stringContaining('was not given')],
  });
});

test("the package root leaves a variable's pattern unchecked, and says so", () => {
  const objects = [classWith({ type: 'string', pattern: '^a' })];
  const review = admissionReview(clusterWith('b'));
  expect(handleValidatingReview(review, { objects }).response.allowed).toBe(false);
  for (const body of [review, admissionReview(objects[0])]) {
    expect(root.handleValidatingReview(body, { objects }).response).toMatchObject({
      allowed: true,
      warnings: [expect.stringContaining('cluster-api-ts/webhook')],
    });
  }
});

test('a class that is in use cannot be deleted', () => {
  const review = admissionReview(null, { operation: 'DELETE', oldObject: clusterClass() });
  const answers = [[cluster()], [cluster({ classRef: { name: 'other' } })]].map(
    (objects) => handleValidatingReview(review, { objects }).response,
  );
  expect(answers).toMatchObject([{ allowed: false }, { allowed: true }]);
});

test.each([
  [undefined, false],
  [2, false],
  [3, true],
])('scaling a control plane to %s is allowed: %s', (replicas, allowed) => {
  const scale = { apiVersion: 'autoscaling/v1', kind: 'Scale', metadata: { name: 'demo' }, spec: { replicas } };
  const resource = { group: 'controlplane.cluster.x-k8s.io', version: 'v1beta2', resource: 'kubeadmcontrolplanes' };
  const review = admissionReview(scale, { oldObject: scale, resource, subResource: 'scale' });
  expect(handleValidatingReview(review, { objects: [controlPlane()] }).response.allowed).toBe(allowed);
});

const tried = (object) => merged(object, { metadata: annotated('topology.cluster.x-k8s.io/dry-run') });

test.each([true, false])('the topology controller may try an edit of a template, if dryRun is true (%s)', (dryRun) => {
  const review = admissionReview(tried(dockerMachineTemplate({ customImage: 'a' })), {
    oldObject: dockerMachineTemplate(),
    dryRun,
  });
  expect(handleValidatingReview(review).response.allowed).toBe(dryRun);
});

test('its dry run of a KubeadmConfigTemplate gets the defaults of earlier releases', () => {
  const object = tried(kubeadmConfigTemplate());
  const { response } = handleMutatingReview(admissionReview(object, { dryRun: true }));
  expect(patched(object, response).spec.template.spec).toMatchObject({
    format: 'cloud-config',
    joinConfiguration: { nodeRegistration: { imagePullPolicy: 'IfNotPresent' } },
  });
});
