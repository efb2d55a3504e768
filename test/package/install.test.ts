import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { pool } from '../support/objects.js';
import { outputOf, run, scratchFolder } from '../support/run.js';
import { ENTRY_POINTS } from './entry-points.js';

const scratch = scratchFolder();
const names = ENTRY_POINTS.map(({ name }) => name);
const repository = join(scratch, 'repository');
let tarball: string;

function install(name, ...packages) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  outputOf('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...packages], { cwd });
  return cwd;
}

const nodeIn = (cwd, ...args) => outputOf(process.execPath, args, { cwd }).trim();
const tool = (name, ...args) => run(resolve('node_modules/.bin', name), args);

// A copy of the files that git would hold. Packing builds, and must not pull dist/ from under the other tests.
beforeAll(() => {
  const files = outputOf('git', ['ls-files', '--cached', '--others', '--exclude-standard']).trim().split('\n');
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgSign=false'];
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Test']])
    outputOf('git', args, { cwd: repository });
  symlinkSync(resolve('node_modules'), join(repository, 'node_modules'), 'junction');
  const [{ filename }] = JSON.parse(
    outputOf('npm', ['pack', '--json', '--pack-destination', scratch], { cwd: repository }),
  );
  tarball = join(scratch, filename);
});

describe('the tarball, in an empty folder', () => {
  let cwd: string;
  beforeAll(() => {
    cwd = install('tarball', tarball, 'yaml@2');
  });

  test.each([
    ['import', 'module', 'await import'],
    ['require', 'commonjs', 'require'],
  ])('every entry point loads by %s, and a patch can be made', (_, type, load) => {
    const script = `
      for (const name of ${JSON.stringify(names)}) if (!Object.keys(${load}(name)).length) throw new Error(name);
      const before = { metadata: { resourceVersion: '1' } };
      console.log((${load}('cluster-api-ts')).objectPatch(before, { metadata: { 'a/b': 1 } })[1].path);`;
    expect(nodeIn(cwd, `--input-type=${type}`, '-e', script)).toBe('/metadata/a~1b');
  });

  test('the main job runs under plain Node', () => {
    const examples = join(cwd, 'node_modules/cluster-api-ts/docs/examples');
    const outfile = join(cwd, 'main.js');
    buildSync({
      entryPoints: [join(examples, 'main.ts')],
      outfile,
      bundle: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      tsconfigRaw: {},
    });
    expect(nodeIn(cwd, outfile, join(examples, 'sample.yaml'))).toContain('nodeDrainTimeoutSeconds: 90');
    expect(nodeIn(cwd, outfile)).toContain('== Provisioned: Current');
  });

  test('parse works where code may not be generated, as under a Content Security Policy', () => {
    const objects = JSON.stringify([pool(), pool({ spec: { replicas: 'x' } })]);
    const script = `console.log(${objects}.map((one) => require('cluster-api-ts').parse(one).issues?.[0].path).join())`;
    expect(nodeIn(cwd, '--disallow-code-generation-from-strings', '--input-type=commonjs', '-e', script)).toBe(
      ',spec.replicas',
    );
  });

  test('the schemas can be required', () => {
    const script = "console.log(require('cluster-api-ts/schemas/json/machine_v1beta2.json').properties.kind.const)";
    expect(nodeIn(cwd, '--input-type=commonjs', '-e', script)).toBe('Machine');
  });

  test.each(['nodenext', 'preserve'])('its declarations compile on TypeScript 5.9, with module %s', (module) => {
    writeFileSync(join(cwd, 'all.ts'), names.map((name, index) => `export * as m${index} from '${name}';`).join('\n'));
    const options = [
      '--noEmit',
      '--strict',
      '--exactOptionalPropertyTypes',
      '--skipLibCheck',
      'false',
      '--target',
      'es2022',
      '--module',
      module,
    ];
    expect(nodeIn(cwd, resolve('node_modules/typescript-5.9/bin/tsc'), ...options, 'all.ts')).toBe('');
  });
});

test('publint and arethetypeswrong find nothing', () => {
  expect(tool('publint', 'run', '--strict', tarball)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('All good'),
  });
  expect(tool('attw', tarball, '--profile', 'esm-only', '--no-definitely-typed')).toMatchObject({ status: 0 });
});

test('it installs from a git URL', () => {
  const cwd = install('git', `git+${pathToFileURL(repository)}`);
  expect(nodeIn(cwd, '--input-type=commonjs', '-p', "require('cluster-api-ts').health({}).status")).toBe('InProgress');
});
