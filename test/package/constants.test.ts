import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

/** The files that leave code in a browser bundle of this program. */
function filesInBundleOf(contents) {
  const options = { bundle: true, minify: true, format: 'esm', write: false, metafile: true };
  const { metafile } = buildSync({ stdin: { contents, resolveDir: process.cwd() }, ...options });
  const [{ inputs }] = Object.values(metafile.outputs);
  return Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
}

const holdsZod = (program) => filesInBundleOf(program).some((file) => file.includes('node_modules/zod/'));

test.each(['v1beta1', 'v1beta2'])('a bundle that uses the constants of %s holds no zod', async (version) => {
  const entry = `cluster-api-ts/${version}`;
  const constants = Object.keys(await import(entry)).filter((name) => !name.endsWith('Schema'));
  expect(constants).toContain('ClusterPhase');
  expect(holdsZod(`export { ${constants} } from '${entry}';`)).toBe(false);
  expect(holdsZod(`import * as all from '${entry}'; console.log(all.API_VERSION);`)).toBe(false);
  expect(holdsZod(`export { ClusterSchema } from '${entry}';`)).toBe(true);
});
