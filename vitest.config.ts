import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectConfiguration, type TestUserConfig } from 'vitest/config';

const source: string = fileURLToPath(new URL('src', import.meta.url));

const SUITES: RegExp = /^test\/(long|tools|package|reference|e2e|cluster-api)\//;

const unitTests: string[] = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((name) => `test/${name.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && !SUITES.test(file));

/** Properties and sweeps, of which `npm test` runs only a sample. */
const sampledTests: string[] = unitTests.filter((file) => /fast-check|\/depth\.js/.test(readFileSync(file, 'utf8')));

function project(name: string, options?: TestUserConfig): TestProjectConfiguration {
  return { extends: true, test: { name, include: [`test/${name}/*.test.ts`], ...options } };
}

export default defineConfig({
  resolve: { alias: [{ find: /^cluster-api-ts(\/.*)?$/, replacement: `${source}$1/index.ts` }] },
  test: {
    setupFiles: ['test/support/seed.ts'],
    isolate: false,
    // Time limits only end a hang. Speed is the benchmark's business.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      project('unit', { include: unitTests, pool: 'threads', provide: { isQuick: true } }),
      project('long', { include: ['test/long/*.test.ts', ...sampledTests] }),
      project('tools'),
      project('package', { globalSetup: 'test/package/build.ts' }),
      project('reference'),
      project('e2e'),
      project('cluster-api'),
    ],
  },
});
