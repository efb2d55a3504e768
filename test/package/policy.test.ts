// A Content-Security-Policy reports each attempt to generate code, even one that is caught.
import { createHash } from 'node:crypto';
import { createContext, runInContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { pool } from '../support/objects.js';
import { patch, variable, world } from '../topology/world.js';
import { ENTRY_POINTS } from './entry-points.js';

const objects = [pool(), pool({ spec: { replicas: 'x' } }), pool({ spec: { replcas: 1 } })];

const COUNT_ATTEMPTS = `
  var attempts = 0;
  const counted = (how) => (...args) => (attempts++, Reflect[how](...args));
  Function = new Proxy(Function, { construct: counted('construct'), apply: counted('apply') });
  eval = new Proxy(eval, { apply: counted('apply') });`;

/** Bundles a program for a browser, and runs it in a realm that has only the language's own globals. */
function runBundled(contents) {
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    write: false,
  }).outputFiles;
  const realm = createContext({ TextEncoder }, { codeGeneration: { strings: false } });
  runInContext(COUNT_ATTEMPTS, realm);
  runInContext(text, realm);
  return realm;
}

/** Loads every entry point and parses. */
function runInPage(setUp = '') {
  const contents = `
    import * as z from 'zod';
    ${setUp}
    ${ENTRY_POINTS.map(({ name }) => `Object.keys(require('${name}'));`).join('\n')}
    const { parse } = require('cluster-api-ts/parse');
    globalThis.paths = ${JSON.stringify(objects)}.map((one) => parse(one, { strict: true }).issues?.[0].path).join();
    globalThis.jitless = z.config().jitless;`;
  const realm = runBundled(contents);
  expect(realm.paths).toBe(',spec.replicas,spec.replcas');
  return realm;
}

test("nothing tries to generate code, and zod's settings stay as they are", () => {
  const { attempts, jitless } = runInPage();
  expect({ attempts, jitless }).toEqual({ attempts: 0, jitless: undefined });
});

test("the check notices zod's own attempt", () => {
  expect(runInPage('z.object({}).parse({});').attempts).toBeGreaterThan(0);
});

test('a Cluster is admitted and rendered, with patterns, CIDRs, digests and YAML', () => {
  const template = '{ zone: {{ regexReplaceAll "^n" .region "N" }}, hash: "{{ sha256sum .region | trunc 6 }}" }';
  const { cluster, objects } = world({
    variables: [variable('region', { type: 'string', pattern: '^[a-z]+$', default: 'north' })],
    patches: [patch('site', { path: 'seen', valueFrom: { template } })],
  });
  cluster.spec.clusterNetwork = { pods: { cidrBlocks: ['10.0.0.0/99'] } };
  const { attempts, answers } = runBundled(`
    import { admit } from 'cluster-api-ts/admission';
    import { renderCluster } from 'cluster-api-ts/topology';
    const [cluster, objects] = ${JSON.stringify([cluster, objects])};
    const [{ path }] = admit(cluster, { objects }).issues;
    delete cluster.spec.clusterNetwork;
    globalThis.answers = JSON.stringify([path, renderCluster(cluster, objects).objects[1].spec.seen]);`);
  const hash = createHash('sha256').update('north').digest('hex').slice(0, 6);
  expect(JSON.parse(answers)).toEqual(['spec.clusterNetwork.pods.cidrBlocks[0]', { zone: 'North', hash }]);
  expect(attempts).toBe(0);
});
