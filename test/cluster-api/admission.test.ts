// `admit` beside the real webhooks, on the cases of every rule and on generated requests.
// The Docker and Dev kinds need DOCKER_MANAGER, a binary that serves that provider's webhooks.
// RECORD=1 writes a sample of the real answers to test/fixtures, for `npm test`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { admit } from 'cluster-api-ts/admission';
import { beforeAll, expect, test } from 'vitest';
import { describeIssue, parsePath } from '../../src/json/errors.js';
import { groupBy } from '../../src/json/group-by.js';
import { valueAt } from '../../src/json/path.js';
import { CASES } from '../admission/cases/index.js';
import { essenceOf } from '../admission/essence.js';
import { generateRequests } from '../admission/generate.js';
import { useCluster } from '../e2e/cluster.js';
import { INFRA } from '../support/objects.js';
import { crdsIn, findClusterApi, findKubeadm, installManager, startClusterApi, startKubeadm } from './manager.js';
import { realAdmission, WATCH_FILTER } from './real-admission.js';

const { DOCKER_MANAGER, CLUSTER_API_SOURCE, RECORD, RUNS = 3000, SEED = 1 } = process.env;
const RECORDED = 200;
const LONG = { timeout: 1_800_000 };

const cluster = useCluster([]);
const webhooks = {};

beforeAll(async () => {
  const options = { 'watch-filter': WATCH_FILTER };
  const gates = { 'feature-gates': 'ClusterTopology=true,MachineTaintPropagation=true,RuntimeSDK=true' };
  await startClusterApi(cluster, findClusterApi(process.env), { ...options, ...gates });
  await startKubeadm(cluster, findKubeadm(process.env), { bootstrap: options, controlPlane: options });
  const config = join(CLUSTER_API_SOURCE, 'test/infrastructure/docker/config');
  if (DOCKER_MANAGER) await installManager(cluster, 'docker', { manager: DOCKER_MANAGER, config }, options);
  else await cluster.install(crdsIn(config));
  webhooks.ask = realAdmission(cluster);
});

const says = (remarks, pattern) => remarks.length > 0 && remarks.every((one) => pattern.test(describeIssue(one)));

/** The server drops the null that Go writes for a variable without a value. */
const isFilledIn = (object, path) => path.endsWith('.value') || valueAt(object, parsePath(path)) !== undefined;

/** Why the two may differ. Each test takes our answer, the cluster's and the object. */
const EXPLANATIONS = {
  'the cluster refuses what we leave unchecked': ({ unchecked }, { message = '' }) =>
    [
      [/ClusterClass \S+ not found|could not be retrieved/, /was not given|both classes exist/],
      [/failed to get control plane object|client for workload cluster/, /once all Machines run/],
      [/cannot migrate CoreDNS/, /migration for CoreDNS/],
      [/x-kubernetes-validations|failed rule/, /CEL rules/],
      [/must be of type (uri|email|mac)/, /may not have the format/],
    ].some(([refusal, remark]) => refusal.test(message) && unchecked.some((one) => remark.test(one.message))),
  'the cluster cannot convert a reference to a kind that it lacks': (_, { message }) =>
    /failed to get apiVersion for kind/.test(message),
  "the cluster checks a topology's health checks only once its class exists": ({ issues }, { warning }) =>
    /ClusterClass does not exist/.test(warning) && says(issues, /^spec\.topology\.\S*[hH]ealthCheck\./),
  'v1.13 lacks a field': (ours, { warning }) => ours.warnings.length === 0 && /unknown field/.test(warning),
  'v1.13 takes a version that is not semantic': ({ issues }) =>
    says(issues, /version: must be v and a semantic version.*"v\d+\.\d+\.\d+./),
  'v1.13 ignores the format of a number': ({ issues }) =>
    says(issues, /value.*: must be a (32|64)-bit|(default|example).*: must be a (32|64)-bit/),
  'Go fills in a required field': ({ issues }, { object }) =>
    object && issues.length > 0 && issues.every(({ code, path }) => code === 'Required' && isFilledIn(object, path)),
  "Go's conversion drops a port that is out of range": (ours, real, object) =>
    ours.allowed && real.allowed && /"port":(-|\d{10})/.test(JSON.stringify(object)),
  'Go takes a new empty map or list for an edit of a template': (_, { message }) =>
    /is immutable/.test(message) && /^\+.*\{\},?$/m.test(message),
};

const AGREEMENTS = ['both refuse', 'both give the same object'];

function outcomeOf({ object, old, objects }, real) {
  if (!real) return 'not asked, since the cluster does not store the old object or the class';
  const ours = admit(object, { old, objects });
  if (!ours.allowed && !real.allowed) return AGREEMENTS[0];
  if (ours.allowed && real.allowed && isDeepStrictEqual(essenceOf(ours.object), essenceOf(real.object)))
    return AGREEMENTS[1];
  return Object.keys(EXPLANATIONS).find((name) => EXPLANATIONS[name](ours, real, object));
}

async function compare(requests) {
  const waiting = [
    ...requests.filter(({ object }) => DOCKER_MANAGER || !object.apiVersion.startsWith(INFRA)).entries(),
  ].values();
  const results = [];
  const work = async () => {
    for (const [index, given] of waiting) {
      const { request, real } = await webhooks.ask(given);
      results[index] = { request, real, outcome: outcomeOf(request, real) };
    }
  };
  await Promise.all(Array.from({ length: 6 }, work));
  const counts = [...groupBy(results, ({ outcome }) => outcome ?? 'unexplained')].map(
    ([outcome, { length }]) => `${length}: ${outcome}`,
  );
  console.log(counts.join('\n'));
  expect(results.filter(({ outcome }) => !outcome).slice(0, 3)).toEqual([]);
  return results;
}

function record(results) {
  const small = results.filter(
    ({ request, outcome }) => AGREEMENTS.includes(outcome) && JSON.stringify(request).length < 2500,
  );
  const lines = small
    .filter((_, index) => index % Math.ceil(small.length / RECORDED) === 0)
    .map(({ request, real }) =>
      JSON.stringify({ ...request, answer: real.allowed ? essenceOf(real.object) : 'refused' }),
    );
  writeFileSync('test/fixtures/admission-answers.jsonl', `${lines.join('\n')}\n`);
}

test('the cases of the rules', LONG, () => compare(CASES));

test('generated creates and updates', LONG, async () => {
  const results = await compare(generateRequests(Number(RUNS), Number(SEED)));
  // A cluster that refused everything, or stored nothing, would show no difference either.
  expect(results.filter(({ outcome }) => outcome === AGREEMENTS[1]).length).toBeGreaterThan(results.length / 4);
  if (RECORD) record(results);
});
