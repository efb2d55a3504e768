import { parse } from 'cluster-api-ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPath } from '../../src/json/errors.js';
import { CRDS, crdOf, KIND_VERSIONS, placesIn, replacedAt, validObjects } from '../support/arbitraries.js';
import { stored } from '../support/assert.js';
import { machine, merged, pool } from '../support/objects.js';
import { collectionOf, pathOf } from './client.js';
import { useCluster } from './cluster.js';

const cluster = useCluster(CRDS, { converts: false });

const WRONG = [
  undefined,
  null,
  '',
  'two words!',
  'x'.repeat(300),
  '2026-02-30T00:00:00Z',
  0,
  -1,
  1.5,
  true,
  [],
  [{}],
  {},
];
const OBJECTS_PER_VERSION = Number(process.env.RUNS ?? 60);

/** As docs/conversion.md lists them. The last test shows that they still differ. */
const KNOWN_DIFFERENCE = /^MachinePool (spec|status)\.replicas = -1$|(Time|Date|lastUpdated) = \[/;

function candidates(kind, version) {
  const damaged = validObjects(kind, version).chain((object) => {
    const places = placesIn(object).filter(([section]) => section === 'spec' || section === 'status');
    return fc
      .tuple(fc.constantFrom(...places), fc.constantFrom(...WRONG))
      .map(([place, value]) => [
        `${formatPath(place)} = ${JSON.stringify(value)}`,
        stored(replacedAt(object, place, value)),
      ]);
  });
  const valid = validObjects(kind, version).map((object) => ['valid', object]);
  return fc.sample(fc.oneof(valid, { arbitrary: damaged, weight: 4 }), OBJECTS_PER_VERSION);
}

/** A status has its own endpoint, so an object takes two dry runs. */
async function refusalOf(object, existing) {
  const created = await cluster.api.send('POST', `${collectionOf(object)}?dryRun=All`, object);
  if (created.code !== 201) return created.body.message;
  if (!existing) return undefined;
  const updated = await cluster.api.send('PUT', `${pathOf(existing)}/status?dryRun=All`, {
    ...existing,
    status: object.status,
  });
  return updated.code === 200 ? undefined : updated.body.message;
}

test.each(KIND_VERSIONS)("the server's verdict on a %s %s is that of parse", async (kind, version) => {
  const hasStatus = crdOf(kind).spec.versions.find(({ name }) => name === version).subresources?.status;
  const base = merged(fc.sample(validObjects(kind, version), 1)[0], { metadata: { name: version }, status: undefined });
  const existing = hasStatus && (await cluster.api.create(base));
  const verdicts = new Set();
  const disagreements = [];
  for (const [change, object] of candidates(kind, version)) {
    const [refusal, { ok, issues }] = [await refusalOf(object, existing), parse(object)];
    verdicts.add(ok);
    if (ok === Boolean(refusal) && !KNOWN_DIFFERENCE.test(`${kind} ${change}`))
      disagreements.push({ change, refusal, issues });
  }
  expect(disagreements).toEqual([]);
  expect(verdicts).toEqual(new Set([true, false]));
});

test('the known differences: the scale subresource refuses a negative size, and a list passes for a time', async () => {
  const negative = pool({ spec: { replicas: -1 } });
  expect([await refusalOf(negative), parse(negative).ok]).toEqual([expect.stringContaining('non-negative'), true]);
  const existing = await cluster.api.create(machine('listed'));
  const listed = machine('other', { status: { certificatesExpiryDate: [] } });
  expect([await refusalOf(listed, existing), parse(listed).ok]).toEqual([undefined, false]);
});
