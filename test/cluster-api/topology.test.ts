// renderCluster beside the real topology controller. RUNS and SEED choose the generated cases, and RECORD names a
// file for the controller's answers to them, of which test/fixtures/topology-answers.jsonl is a sample.
import { writeFileSync } from 'node:fs';
import { renderCluster } from 'cluster-api-ts/topology';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { inVersion } from '../e2e/client.js';
import { useCluster } from '../e2e/cluster.js';
import { asStored, expectSameAnswer, partsAsStored } from '../topology/as-stored.js';
import { generateCase } from '../topology/generate.js';
import { TOY_CRDS } from '../topology/providers.js';
import { findClusterApi, findKubeadm, startClusterApi, startKubeadm } from './manager.js';
import { caseOf, dockerCrds, PUBLIC_CLASSES, providerCrds } from './public-classes.js';
import { createAll, PATIENT, partsOf, stallOf } from './topologies.js';

const SEEDS = Array.from(
  { length: Number(process.env.RUNS ?? 40) },
  (_, index) => Number(process.env.SEED ?? 1) + index,
);

const CRDS = [...TOY_CRDS, ...providerCrds()];

const cluster = useCluster(CRDS, { converts: false });

beforeAll(async () => {
  await cluster.install(dockerCrds(), cluster.clientConfig('/convert'));
  await startClusterApi(cluster, findClusterApi(process.env));
  await startKubeadm(cluster, findKubeadm(process.env));
});

/** Puts `xxxxx` wherever a real name has the random part that the rendered name stands for. */
function withoutRandom(real, rendered) {
  let text = JSON.stringify(real);
  for (const [id, { metadata }] of Object.entries(real)) {
    const name = rendered[id]?.metadata.name ?? '';
    if (new RegExp(`^${name.replaceAll('xxxxx', '[a-z0-9]{5}')}$`).test(metadata.name))
      text = text.replaceAll(metadata.name, name);
  }
  return JSON.parse(text);
}

async function ask({ cluster: given, objects }) {
  const { api } = cluster;
  const refusal = await createAll(api, [...objects, given]);
  if (refusal) return { given, fault: refusal };
  const fault = await stallOf(api, given);
  const parts = fault ? {} : await partsOf(api, given);
  // A paused Cluster costs the managers nothing more.
  const { metadata } = await api.merge(inVersion(given, 'v1beta2'), { spec: { paused: true } });
  const stored = Object.entries(parts).map(([id, object]) => [id, asStored(object)]);
  return {
    given: { ...given, metadata: { ...given.metadata, uid: metadata.uid } },
    fault,
    parts: Object.fromEntries(stored),
  };
}

async function answerTo(one) {
  const { given, fault, parts } = await ask(one);
  const rendered = partsAsStored(renderCluster(given, [...one.objects, ...CRDS]));
  return { cluster: given, objects: one.objects, fault, parts: fault ? undefined : withoutRandom(parts, rendered) };
}

const answers = [];

afterAll(() => {
  if (process.env.RECORD) writeFileSync(process.env.RECORD, answers.map((one) => `${JSON.stringify(one)}\n`).join(''));
});

test.concurrent.each(SEEDS)('the generated class %i', PATIENT, async (seed) => {
  const answer = await answerTo(generateCase(seed));
  answers.push(answer);
  expectSameAnswer(answer, CRDS);
});

describe.each([false, true])('with every variable set: %s', (isFull) => {
  test.concurrent.for(PUBLIC_CLASSES.map((one) => [one.title, one]))('%s', PATIENT, async ([, one], { annotate }) => {
    const answer = await answerTo(
      caseOf(one, { namespace: `public-${PUBLIC_CLASSES.indexOf(one)}-${isFull}`, isFull }),
    );
    await annotate(answer.fault ?? `${Object.keys(answer.parts).length} objects`);
    expectSameAnswer(answer, CRDS);
  });
});
