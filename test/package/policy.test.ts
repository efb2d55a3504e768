// A Content-Security-Policy reports each attempt to generate code, even one that is caught.
import { createContext, runInContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { pool } from '../support/objects.js';
import { ENTRY_POINTS } from './entry-points.js';

const objects = [pool(), pool({ spec: { replicas: 'x' } }), pool({ spec: { replcas: 1 } })];

const COUNT_ATTEMPTS = `
  var attempts = 0;
  const counted = (how) => (...args) => (attempts++, Reflect[how](...args));
  Function = new Proxy(Function, { construct: counted('construct'), apply: counted('apply') });
  eval = new Proxy(eval, { apply: counted('apply') });`;

/** Loads every entry point and parses, in a realm that has only the language's own globals. */
function runInPage(setUp = '') {
  const contents = `
    import * as z from 'zod';
    ${setUp}
    ${ENTRY_POINTS.map(({ name }) => `Object.keys(require('${name}'));`).join('\n')}
    const { parse } = require('cluster-api-ts/parse');
    globalThis.paths = ${JSON.stringify(objects)}.map((one) => parse(one, { strict: true }).issues?.[0].path).join();
    globalThis.jitless = z.config().jitless;`;
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    write: false,
  }).outputFiles;
  const realm = createContext({ TextEncoder }, { codeGeneration: { strings: false } });
  runInContext(COUNT_ATTEMPTS, realm);
  runInContext(text, realm);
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
