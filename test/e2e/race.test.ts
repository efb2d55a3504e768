import {
  defineInfraMachinePool,
  getCondition,
  mergeConditions,
  objectPatch,
  setCondition,
  statusPatch,
} from 'cluster-api-ts';
import { beforeAll, describe, expect, test } from 'vitest';
import * as z from 'zod';
import { CRDS } from '../support/arbitraries.js';
import { clock, INFRA, merged, pool } from '../support/objects.js';
import { JSON_PATCH, pathOf } from './client.js';
import { useCluster } from './cluster.js';

const cluster = useCluster(CRDS);
const ROUNDS = 200;
const WRITERS = ['Left', 'Right'];

const writeStatus = (before, after) =>
  cluster.api.send('PATCH', `${pathOf(before)}/status`, statusPatch(before, after), JSON_PATCH);

/** The codes that one write gets, until it lands. */
async function write(before, type, round) {
  const after = setCondition(before, { type, status: round % 2 ? 'True' : 'False', reason: `Round${round}` }, clock);
  const codes = [(await writeStatus(before, after)).code];
  while (codes.at(-1) === 409) {
    const latest = await cluster.api.get(before);
    codes.push((await writeStatus(latest, mergeConditions({ before, after, latest }, clock).value)).code);
  }
  return codes.join();
}

test('two writers race on one list of conditions, and no update is lost', async () => {
  let object = await cluster.api.create(pool());
  for (let round = 0; round < ROUNDS; round++) {
    const codes = await Promise.all(WRITERS.map((type) => write(object, type, round)));
    expect(codes.sort()).toEqual(['200', '409,200']);
    object = await cluster.api.get(object);
    expect(WRITERS.map((type) => getCondition(object, type).reason)).toEqual([`Round${round}`, `Round${round}`]);
  }
});

test('a stale patch gets 409 even when what it changes or removes is gone', async () => {
  const { api } = cluster;
  const extras = {
    metadata: { name: 'stale', labels: { a: 'b' } },
    spec: { failureDomains: ['a'] },
    status: { replicas: 1 },
  };
  const before = await api.create(pool(extras));
  const bare = merged(before, {
    metadata: { labels: undefined },
    spec: { failureDomains: undefined },
    status: undefined,
  });
  const patched = await api.must('PATCH', pathOf(before), objectPatch(before, bare), JSON_PATCH);
  const { body: latest } = await writeStatus(patched, bare);
  expect([latest.metadata.labels, latest.spec, latest.status]).toEqual([undefined, bare.spec, undefined]);

  for (const after of [bare, merged(before, { metadata: { labels: { c: 'd' } }, status: { replicas: 2 } })]) {
    expect((await writeStatus(before, after)).code).toBe(409);
    expect((await api.send('PATCH', pathOf(before), objectPatch(before, after), JSON_PATCH)).code).toBe(409);
  }
});

describe("a provider's object", () => {
  const Acme = defineInfraMachinePool({ group: INFRA, kind: 'AcmeMachinePool', version: 'v1', spec: { v: z.any() } });
  const { apiVersion, kind, crd } = Acme;
  // As in most providers' CRDs, the spec may be left out.
  const optionalSpec = structuredClone(crd);
  delete optionalSpec.spec.versions[0].schema.openAPIV3Schema.required;
  beforeAll(() => cluster.install([optionalSpec]));

  const create = (name, v) =>
    cluster.api.create({ apiVersion, kind, metadata: { name, namespace: 'default' }, spec: { v } });
  const patch = (before, v) =>
    cluster.api.send('PATCH', pathOf(before), objectPatch(before, { ...before, spec: { v } }), JSON_PATCH);

  test.each([
    ['null', '{"b":1,"keep":null}', '{"b":2,"keep":null}'],
    ['proto', '{"__proto__":{}}', '{"a":{}}'],
  ])('keeps its free-form data through a patch: %s', async (name, from, to) => {
    const before = await create(name, JSON.parse(from));
    expect(JSON.stringify(before.spec.v)).toBe(from);
    expect(JSON.stringify((await patch(before, JSON.parse(to))).body.spec.v)).toBe(to);
  });

  test('refuses a stale patch after another writer removed its spec', async () => {
    const before = await create('no-spec', 1);
    expect((await cluster.api.merge(before, { spec: null })).spec).toBeUndefined();
    expect((await patch(before, 2)).code).toBe(422);
  });
});
