// Node takes longer to open the build's two hundred small modules than to run them, so it gets the same code in a few
// files, under dist/node. Bundlers get the small modules, from which they can leave out more.
import { buildSync } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };

buildSync({
  entryPoints: Object.values(manifest.exports).flatMap((target) => (typeof target === 'string' ? [] : target.default)),
  outbase: 'dist',
  outdir: 'dist/node',
  bundle: true,
  // Entry points share their chunks, so that there is one ClusterApiError however a program imports it.
  splitting: true,
  format: 'esm',
  packages: 'external',
  // These lead through the compiler's maps to src/, which the package has too.
  sourcemap: true,
  sourcesContent: false,
});
