import { parse } from 'cluster-api-ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPath } from '../../src/json/errors.js';
import { authority, EDGE_CASES, objectOf } from '../kinds/edge-cases.js';
import { CRDS, crdOf, KIND_VERSIONS, placesIn, replacedAt, schemaOf, validObjects } from '../support/arbitraries.js';
import { stored } from '../support/assert.js';
import { machine, merged, pool } from '../support/objects.js';
import { collectionOf, pathOf } from './client.js';
import { useCluster } from './cluster.js';

const cluster = useCluster(CRDS, { converts: false });

const WRONG = [
  ...[undefined, null, true, [], [{}], [null], {}, { unknown: 1 }],
  ...['', 'two words!', 'x'.repeat(300), '2026-02-30T00:00:00Z', 0, -1, 1.5, 70_000],
];
const OBJECTS_PER_VERSION = Number(process.env.RUNS ?? 60);

/** As docs/reference/kinds.md lists them. The last test shows that they still differ. */
const KNOWN_DIFFERENCE = [
  /^(MachinePool|MachineDeployment|MachineSet|KubeadmControlPlane) (spec|status)\.replicas = -1$/,
  /(Time|Date|lastUpdated|[aA]fter|\.expires|\.timeAdded|\.time|\.timestamp|AuthorityData) = \[/,
];

/** Mostly objects with one wrong value, or with a list whose first item is repeated. */
function candidates(kind, version) {
  const damaged = validObjects(kind, version).chain((object) => {
    const places = placesIn(object).filter(([section]) => section === 'spec' || section === 'status');
    return fc
      .constantFrom(...places)
      .chain((place) => {
        const old = place.reduce((value, key) => value[key], object);
        const repeats = Array.isArray(old) && old.length ? Array(4).fill([...old, old[0]]) : [];
        return fc.tuple(fc.constant(place), fc.constantFrom(...WRONG, ...repeats));
      })
      .map(([place, value]) => [
        `${formatPath(place)} = ${JSON.stringify(value)}`,
        stored(replacedAt(object, place, value)),
      ]);
  });
  const valid = validObjects(kind, version).map((object) => ['valid', object]);
  return fc.sample(fc.oneof(valid, { arbitrary: damaged, weight: 4 }), OBJECTS_PER_VERSION);
}

const dryRun = (object) => cluster.api.send('POST', `${collectionOf(object)}?dryRun=All`, object);

/** A status has its own endpoint, so an object takes two dry runs. */
async function refusalOf(object, existing) {
  const created = await dryRun(object);
  if (created.code !== 201) return created.body.message;
  if (!existing) return undefined;
  const updated = await cluster.api.send('PUT', `${pathOf(existing)}/status?dryRun=All`, {
    ...existing,
    status: object.status,
  });
  return updated.code === 200 ? undefined : updated.body.message;
}

test.each(KIND_VERSIONS)("the server's verdict on a %s %s is that of parse", async (kind, version) => {
  const hasStatus = schemaOf(crdOf(kind), version).properties.status;
  const base = merged(fc.sample(validObjects(kind, version), 1)[0], { metadata: { name: version }, status: undefined });
  const existing = hasStatus && (await cluster.api.create(base));
  const verdicts = new Set();
  const disagreements = [];
  for (const [change, object] of candidates(kind, version)) {
    const [refusal, { ok, issues }] = [await refusalOf(object, existing), parse(object)];
    verdicts.add(ok);
    const isKnown = KNOWN_DIFFERENCE.some((pattern) => pattern.test(`${kind} ${change}`));
    if (ok === Boolean(refusal) && !isKnown) disagreements.push({ change, refusal, issues });
  }
  expect(disagreements).toEqual([]);
  expect(verdicts).toEqual(new Set([true, false]));
});

test.each(EDGE_CASES)('the server judges %s as parse does', async (_, object, faults) => {
  const { code, body } = await dryRun(object);
  expect(code, body.message).toBe(faults.length ? 422 : 201);
});

test.each(KIND_VERSIONS)('the server warns of %s %s only if it is deprecated', async (kind, version) => {
  const [object] = fc.sample(validObjects(kind, version), 1);
  const { code, warning = '' } = await cluster.api.send('GET', collectionOf(object));
  expect(code).toBe(200);
  if (kind.startsWith('Docker')) expect(warning).toMatch(`v1beta2 ${kind.replace('Docker', 'Dev')}`);
  else expect(warning).toMatch(version === 'v1beta1' ? /is deprecated; use \S+\/v1beta2/ : /^$/);
});

test('the server keeps the nulls of a free-form value, and fills in defaults', async () => {
  const variables = [{ name: 'a', value: { off: null, items: [{ gone: null }] } }];
  const withVariables = objectOf('Cluster', 'v1beta2', {
    topology: { classRef: { name: 'a' }, version: 'v1', variables },
  });
  expect((await dryRun(withVariables)).body.spec).toEqual(parse(withVariables).value.spec);
  const unnamed = objectOf('DockerCluster', 'v1beta2', { loadBalancer: { customHAProxyConfigTemplateRef: {} } });
  expect((await dryRun(unnamed)).body.spec.loadBalancer.customHAProxyConfigTemplateRef).toEqual({ name: '' });
});

test('the known differences: the scale subresource refuses a negative size, and a list passes for a time or base64', async () => {
  const negative = pool({ spec: { replicas: -1 } });
  expect([await refusalOf(negative), parse(negative).ok]).toEqual([expect.stringContaining('non-negative'), true]);
  const existing = await cluster.api.create(machine('listed'));
  const listed = machine('other', { status: { certificatesExpiryDate: [] } });
  expect([await refusalOf(listed, existing), parse(listed).ok]).toEqual([undefined, false]);
  expect([await refusalOf(authority([])), parse(authority([])).ok]).toEqual([undefined, false]);
});
