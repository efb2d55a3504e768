import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

/** All of an entry point, for a browser. */
function bundle(entry) {
  const stdin = { contents: `export * from 'cluster-api-ts/${entry}';`, resolveDir: process.cwd() };
  const { outputFiles, metafile } = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const loadsZod = Object.keys(metafile.inputs).some((file) => file.includes('node_modules/zod/'));
  return { bytes: gzipSync(outputFiles[0].contents, { level: 9 }).length, loadsZod };
}

test.each([
  ['conditions', 6000, false],
  ['conditions/legacy', 5000, false],
  ['conversion', 12_000, false],
  ['patch', 8000, false],
  ['inspect', 9000, false],
  ['machine-pool', 27_000, false],
  ['docker', 10_000, false],
  ['webhook', 20_000, false],
  ['provider', 22_000, false],
  ['parse', 60_000, true],
  ['contract', 48_000, true],
  ['manifests', 125_000, true],
])('%s costs at most %i bytes, minified and gzipped; zod: %s', (entry, budget, loadsZod) => {
  const measured = bundle(entry);
  console.log(`${entry}: ${measured.bytes} bytes`);
  expect(measured.bytes).toBeLessThanOrEqual(budget);
  expect(measured.loadsZod).toBe(loadsZod);
});
