// The annotation is a stored format. The texts here stand for what clusters hold, so none of them may ever change.
import { convert, keepFields, restoreFields, toV1Beta1Layout, toV1Beta2Layout } from 'cluster-api-ts/conversion';
import { expect, test } from 'vitest';
import { stored } from '../support/assert.js';
import {
  condition,
  docker,
  infraPool,
  KEPT,
  machine,
  merged,
  oldPool,
  pool,
  referenceVersions,
  up,
} from '../support/objects.js';

const down = (object) => stored(convert(object, 'v1beta1', { referenceVersions }));
const annotated = (object, text) => merged(object, { metadata: { annotations: { [KEPT]: text } } });
const ready = condition('Ready', 'True');

test.each([
  [
    pool({ status: { initialization: { bootstrapDataSecretCreated: true, infrastructureProvisioned: false } } }),
    '{"status":{"initialization":{"infrastructureProvisioned":false}}}',
  ],
  [
    machine('a', { spec: { minReadySeconds: 0 }, status: { failureDomain: 'z', phase: 'Pending' } }),
    '{"spec":{"minReadySeconds":0},"status":{"failureDomain":"z","phase":"Pending"}}',
  ],
  [machine('a', { status: { phase: 'Updating' } }), '{"status":{"phase":"Updating"}}'],
  [
    docker('DockerMachine', { status: { failureDomain: 'z', initialization: { provisioned: false } } }),
    '{"status":{"initialization":{"provisioned":false},"failureDomain":"z"}}',
  ],
  [
    docker('DockerMachinePool', { status: { conditions: [ready], initialization: { provisioned: true } } }),
    `{"status":{"initialization":{"provisioned":true},"conditions":[${JSON.stringify(ready)}]}}`,
  ],
  [
    docker('DockerMachineTemplate', { spec: { template: { spec: {} } }, status: { capacity: { cpu: '2' } } }),
    '{"status":{"capacity":{"cpu":"2"}}}',
  ],
])('$kind: the stored text is written and read (%#)', (object, text) => {
  expect(down(object).metadata.annotations).toEqual({ [KEPT]: text });
  expect(up(annotated(down(object), text))).toEqual(object);
});

test('a pool of 10,000 instances needs no annotation, or a tiny one', () => {
  const names = Array.from({ length: 10_000 }, (_, index) => `node-${index}`);
  const large = pool({ spec: { providerIDList: names }, status: { nodeRefs: names.map((name) => ({ name })) } });
  expect(down(large).metadata.annotations).toBeUndefined();
  const flagged = merged(large, { status: { initialization: { infrastructureProvisioned: false } } });
  expect(down(flagged).metadata.annotations[KEPT].length).toBeLessThan(1000);
});

test("reads the Go webhook's copy of the whole object, where live fields win", () => {
  const initialization = { bootstrapDataSecretCreated: false, infrastructureProvisioned: false };
  const stale = JSON.stringify(pool({ spec: { replicas: 9 }, status: { initialization } }));
  expect(up(annotated(oldPool({ status: { bootstrapReady: true } }), stale))).toEqual(
    pool({ status: { initialization: { ...initialization, bootstrapDataSecretCreated: true } } }),
  );
});

test('restores the phase Updating only over Running', () => {
  const old = down(machine('a', { status: { phase: 'Updating' } }));
  expect(old.status.phase).toBe('Running');
  expect(up(merged(old, { status: { phase: 'Deleting' } })).status.phase).toBe('Deleting');
});

test("a DockerMachinePool's conditions survive a CRD that prunes status.v1beta2", () => {
  const old = down(docker('DockerMachinePool', { status: { conditions: [ready] } }));
  expect(up(merged(old, { status: { v1beta2: undefined } })).status.conditions).toEqual([ready]);
});

test.each([
  docker('DockerMachinePool', { status: { conditions: [] } }),
  docker('DockerMachineTemplate', { status: {} }),
])('$kind: an empty value that means nothing is not worth an annotation', (object) => {
  expect(down(object).metadata.annotations).toBeUndefined();
});

test('conditions too long for an annotation stay out of it', () => {
  const conditions = ['A', 'B', 'C'].map((type) => condition(type, 'False', 'Long', '界'.repeat(32_768)));
  const old = down(docker('DockerMachinePool', { status: { conditions } }));
  expect(old.metadata.annotations).toBeUndefined();
  expect(up(old).status.conditions).toEqual(conditions);
});

test.each(['', '{', '[]', 'null', '"text"'])('the annotation %j is ignored and removed', (text) => {
  expect(up(annotated(oldPool(), text))).toEqual(pool());
  expect(down(annotated(pool(), text))).toEqual(oldPool());
});

test("a provider's kind goes down and up with the shared steps", () => {
  const mapping = { flags: { ready: 'provisioned' }, deprecated: ['failureMessage'] };
  const status = { conditions: [ready], deprecated: { v1beta1: { failureMessage: 'no quota' } } };
  const object = infraPool(['a'], { spec: { spot: false }, status });
  const old = stored(toV1Beta1Layout(keepFields(object, ['spec.spot']), mapping));
  expect(old.spec).not.toHaveProperty('spot');
  expect(old.status).toEqual({
    replicas: 1,
    ready: true,
    failureMessage: 'no quota',
    v1beta2: { conditions: [ready] },
  });
  expect(restoreFields(toV1Beta2Layout(old, mapping), ['spec.spot'])).toEqual(object);
});

test('a status with nothing to move keeps its identity', () => {
  const object = infraPool(['a']);
  expect(toV1Beta2Layout(object)).toBe(object);
});
