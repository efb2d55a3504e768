import { getCondition, mergeConditions, objectPatch, setCondition, statusPatch } from 'cluster-api-ts';
import { expect, test } from 'vitest';
import { CRDS } from '../support/arbitraries.js';
import { clock, merged, pool } from '../support/objects.js';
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
