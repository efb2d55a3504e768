import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectConfiguration, type TestUserConfig } from 'vitest/config';

const source: string = fileURLToPath(new URL('src', import.meta.url));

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
      project('unit', { include: ['test/**/*.test.ts'], exclude: ['test/{package,reference,e2e,cluster-api}/**'] }),
      project('package', { globalSetup: 'test/package/build.ts' }),
      project('reference'),
      project('e2e'),
      project('cluster-api'),
    ],
  },
});
