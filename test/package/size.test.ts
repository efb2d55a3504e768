// What a user pays for an import: bytes in a browser's bundle, and the packages that Node loads.
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { ENTRY_POINTS } from './entry-points.js';

const CORE = ['date-fns', 'fast-json-patch', 'zod'];
const TEMPLATES = ['@noble/hashes', 're2js', 'yaml', 'zod'];

/** Each entry point's budget in bytes, and the packages that it loads. */
const COSTS = {
  '': [140_000, CORE],
  '/v1beta1': [48_000, ['zod']],
  '/v1beta2': [48_000, ['zod']],
  '/conditions': [6000, []],
  '/conditions/legacy': [5000, []],
  '/conversion': [12_000, []],
  '/parse': [60_000, ['zod']],
  '/contract': [48_000, ['zod']],
  '/patch': [8000, ['fast-json-patch']],
  '/machine-pool': [29_000, ['fast-json-patch']],
  '/docker': [10_000, []],
  '/provider': [34_000, ['fast-json-patch']],
  '/inspect': [10_000, ['date-fns']],
  '/admission': [150_000, ['re2js', 'zod']],
  '/topology': [205_000, TEMPLATES],
  '/changes': [215_000, TEMPLATES],
  '/webhook': [155_000, ['fast-json-patch', 're2js', 'zod']],
  '/manifests': [305_000, TEMPLATES],
  '/testing': [12_000, ['fast-json-patch']],
};

function build(contents, options) {
  const stdin = { contents, resolveDir: process.cwd() };
  return buildSync({ stdin, bundle: true, format: 'esm', write: false, metafile: true, ...options });
}

/** In a browser's bundle, minified and gzipped. */
function bytesOf(program) {
  return gzipSync(build(program, { minify: true }).outputFiles[0].contents, { level: 9 }).length;
}

/** Node leaves nothing out, so this is every package that an import leads to, used or not. */
function packagesOf(program) {
  const { metafile } = build(program, { platform: 'node', conditions: [], ignoreAnnotations: true });
  const files = Object.keys(metafile.inputs);
  const names = files.flatMap((file) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []);
  return [...new Set(names)].sort();
}

test.each(ENTRY_POINTS)('$name keeps to its budget, and loads only the packages that it needs', ({ name }) => {
  const [budget, packages] = COSTS[name.replace('cluster-api-ts', '')];
  const program = `export * from '${name}';`;
  const bytes = bytesOf(program);
  console.log(`${name}: ${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(budget);
  expect(packagesOf(program)).toEqual(packages);
});

test.each([
  ['setCondition', 'cluster-api-ts', 3500],
  ['convert', 'cluster-api-ts', 11_000],
  ['health', 'cluster-api-ts', 6000],
  ['handleConversionReview', 'cluster-api-ts', 12_000],
  ['handleConversionReview', 'cluster-api-ts/webhook', 12_000],
])('a bundler takes %s out of %s, and leaves the rest', (name, entryPoint, budget) => {
  const bytes = bytesOf(`export { ${name} } from '${entryPoint}';`);
  console.log(`${name} from ${entryPoint}: ${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(budget);
});
