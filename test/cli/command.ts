// The command as a process, in a folder of its own. One bundle starts much sooner than the sources would.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { stringify } from 'yaml';
import { run, scratchFolder } from '../support/run.js';

export const yamlOf = (...objects) => objects.map((object) => stringify(object, { compat: 'yaml-1.1' })).join('---\n');

export function useCommand() {
  const [build, scratch] = [resolve(scratchFolder('test/cli')), scratchFolder()];
  const main = join(build, 'dist/cli/main.js');
  // yaml is CommonJS, and needs a `require`.
  const banner = { js: "const require = (await import('node:module')).createRequire(import.meta.url);" };
  const options = { bundle: true, platform: 'node', format: 'esm', minifyWhitespace: true, banner };
  buildSync({ ...options, entryPoints: ['src/cli/main.ts'], outfile: main });
  copyFileSync('package.json', join(build, 'package.json'));

  /** A new folder with these files. `prelude` is code that runs in the command's process before it. */
  return (files = {}) => {
    const cwd = mkdtempSync(join(scratch, 'repository-'));
    const at = (name) => join(cwd, name);
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(at(name)), { recursive: true });
      writeFileSync(at(name), content);
    }
    const command = (line, { prelude = '', ...rest } = {}) => {
      const preload = `--import=data:text/javascript,${encodeURIComponent(prelude)}`;
      return run(process.execPath, [preload, main, ...line.split(' ').filter(Boolean)], { cwd, ...rest });
    };
    return { main, cwd, at, command, read: (name) => readFileSync(at(name), 'utf8') };
  };
}
