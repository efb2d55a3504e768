import { parse } from 'cluster-api-ts';
import { checkManifests } from 'cluster-api-ts/manifests';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkSchema } from '../../src/manifests/check/check-object.js';
import { CRDS, KIND_VERSIONS, placesIn, replacedAt, validObjects } from '../support/arbitraries.js';
import { stored } from '../support/assert.js';
import { merged, pool } from '../support/objects.js';
import { collectionOf } from './client.js';
import { useCluster } from './cluster.js';

const cluster = useCluster(CRDS, { converts: false });

const OBJECTS_PER_VERSION = Number(process.env.RUNS ?? 16);
/** Some of these are known in one place or version, and unknown in the others. */
const NAMES = ['replcas', 'name', 'namespace', 'apiVersion', 'apiGroup', 'deletion', 'nodeDrainTimeout', 'selfLink'];

const valueAt = (value, path) => path.reduce((parent, key) => parent[key], value);
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

function withStrayField(object) {
  const places = placesIn(object).filter((place) => isRecord(valueAt(object, place)));
  return fc
    .tuple(fc.constantFrom(...places), fc.constantFrom(...NAMES), fc.constantFrom('10s', null))
    .map(([place, name, value]) => {
      const parent = valueAt(object, place);
      const isNamespace = place.join() === 'metadata' && name === 'namespace';
      return name in parent || isNamespace ? object : stored(replacedAt(object, place, { ...parent, [name]: value }));
    });
}

async function verdictOn(object) {
  const path = collectionOf({ ...object, metadata: { namespace: 'default' } });
  const { code, body } = await cluster.api.send('POST', `${path}?dryRun=All&fieldValidation=Strict`, object);
  const unknown = Array.from((body.message ?? '').matchAll(/unknown field "([^"]+)"/g), ([, field]) => field);
  return { isAccepted: code === 201, unknown: unknown.sort(), message: body.message };
}

const errorsIn = (object) =>
  checkManifests([{ path: 'a.json', text: JSON.stringify(object) }])[0].findings.filter(
    ({ level }) => level === 'error',
  );

test.each(KIND_VERSIONS)(
  'the server and strict checking find the same unknown fields in a %s %s',
  async (kind, version) => {
    const valid = validObjects(kind, version);
    const objects = fc.sample(
      fc.oneof(valid, { arbitrary: valid.chain(withStrayField).chain(withStrayField), weight: 3 }),
      OBJECTS_PER_VERSION,
    );
    let unknownFields = 0;
    for (const object of objects) {
      const { isAccepted, unknown, message } = await verdictOn(object);
      const issues = parse(object, { strict: true }).issues ?? [];
      const errors = errorsIn(object);
      const context = JSON.stringify({ message, errors });
      expect(
        issues
          .filter(({ code }) => code === 'Forbidden')
          .map(({ path }) => path)
          .sort(),
        context,
      ).toEqual(unknown);
      // This server has no webhooks. `check` plays them too, and so may refuse more, but never less.
      const passesSchema = checkSchema(object).every(({ level }) => level !== 'error');
      expect(passesSchema, context).toBe(isAccepted);
      if (!isAccepted) expect(errors, context).not.toEqual([]);
      unknownFields += unknown.length;
    }
    expect(unknownFields).toBeGreaterThan(0);
  },
);

const owner = { apiVersion: 'v1', kind: 'Secret', name: 'a', uid: 'a' };

test.each([
  [{ name: undefined }, false],
  [{ name: undefined, generateName: 'a-' }, true],
  [{ generateName: 'A' }, false],
  [{ name: 'a.b-c' }, true],
  [{ name: 'a_b' }, false],
  [{ name: 'a'.repeat(254) }, false],
  [{ labels: { 'example.com/A': '' } }, true],
  [{ labels: { a: 'b'.repeat(64) } }, false],
  [{ labels: { a: true } }, false],
  [{ annotations: { 'Example.com/a': 'b c' } }, true],
  [{ annotations: { 'a b': '' } }, false],
  [{ annotations: { a: 'b'.repeat(262_144) } }, false],
  [{ finalizers: ['machinepool.cluster.x-k8s.io'] }, true],
  [{ finalizers: ['a b'] }, false],
  [{ ownerReferences: [owner] }, true],
  [{ ownerReferences: [{ ...owner, uid: '' }] }, false],
  [{ ownerReferences: [{ ...owner, size: 1 }] }, false],
  [{ ownerReferences: ['a', 'b'].map((uid) => ({ ...owner, uid, controller: true })) }, false],
  [{ creationTimestamp: null, selfLink: '' }, true],
  [
    { managedFields: [{ manager: 'a', operation: 'Update', fieldsType: 'FieldsV1', fieldsV1: { 'f:spec': {} } }] },
    true,
  ],
  [{ managedFields: [{ manger: 'a' }] }, false],
])('they agree on metadata (%#)', async (metadata, isAccepted) => {
  const object = merged(pool(), { metadata });
  expect([(await verdictOn(object)).isAccepted, errorsIn(object).length === 0]).toEqual([isAccepted, isAccepted]);
});

test('they agree that an invalid status does no harm', async () => {
  const object = pool({ status: { phase: 'Busy' } });
  expect([(await verdictOn(object)).isAccepted, errorsIn(object)]).toEqual([true, []]);
});
