import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { oldPool, pool } from '../support/objects.js';
import { outputOf, run, scratchFolder } from '../support/run.js';
import { ENTRY_POINTS } from './entry-points.js';

/** What @kinvolk/headlamp-plugin 0.14 compiles with. */
const HEADLAMP_TYPESCRIPT = '5.6.2';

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

const OLD_TEXT = stringify(oldPool());
/** As they can come from any editor. */
const OLD_FILES = {
  'plain.yaml': OLD_TEXT,
  'from windows.yaml': `\ufeff${OLD_TEXT.replaceAll('\n', '\r\n')}`,
  'zürich.json': JSON.stringify(oldPool()),
};

/** The diff, applied by git, and --write must give the same files, and those must pass. */
function expectCommandToMigrate(cwd) {
  const npx = (...args) => outputOf('npx', ['--no', '--', 'cluster-api-ts', ...args], { cwd });
  const textsIn = (folder) => Object.keys(OLD_FILES).map((name) => readFileSync(join(cwd, folder, name), 'utf8'));
  for (const folder of ['patched', 'written']) {
    mkdirSync(join(cwd, folder));
    for (const [name, text] of Object.entries(OLD_FILES)) writeFileSync(join(cwd, folder, name), text);
  }
  outputOf('git', ['apply'], { cwd, input: npx('migrate', './patched') });
  npx('migrate', '--write', 'written');
  expect(textsIn('written')).toEqual(Object.keys(OLD_FILES).map(() => expect.stringContaining('apiGroup')));
  expect(textsIn('patched')).toEqual(textsIn('written'));
  npx('check', 'written');
}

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
    cwd = install('tarball', tarball, `typescript@${HEADLAMP_TYPESCRIPT}`);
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

  test('all entry points share one error class', () => {
    const script = `console.log(new Set(${JSON.stringify(names)}.map((name) => require(name).ClusterApiError).filter(Boolean)).size)`;
    expect(nodeIn(cwd, '--input-type=commonjs', '-e', script)).toBe('1');
  });

  test.each([
    ['dist/node', []],
    ['the small modules', ['--conditions=module']],
  ])('a stack trace from %s names the source file and line', (_, flags) => {
    const script = "try { require('cluster-api-ts').convert({}, 'v1beta2') } catch ({ stack }) { console.log(stack) }";
    const stack = nodeIn(cwd, '--enable-source-maps', ...flags, '--input-type=commonjs', '-e', script);
    const [, file, line] = /at .*?\((.+):(\d+):\d+\)/.exec(stack);
    expect(file).toMatch(/cluster-api-ts.src.kinds.identify\.ts$/);
    expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toContain('throw new ClusterApiError');
  });

  test('each module has a map, which leads to files of the package by relative paths', () => {
    const root = join(cwd, 'node_modules/cluster-api-ts');
    const files = ['dist', 'src'].flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((name) => join(root, folder, name)),
    );
    const lost = files
      .filter((file) => file.endsWith('.js'))
      .flatMap((file) =>
        JSON.parse(readFileSync(`${file}.map`, 'utf8')).sources.map((source) => resolve(dirname(file), source)),
      )
      .filter((source) => !source.endsWith('.ts') || !files.includes(source));
    expect(lost).toEqual([]);
    expect(files.filter((file) => file.includes('presentation'))).toEqual([]);
  });

  test('the command migrates a folder', () => {
    expectCommandToMigrate(cwd);
  });

  test('the command cannot be imported', () => {
    const { stderr } = run(process.execPath, ['-e', "require('cluster-api-ts/dist/cli/main.js')"], { cwd });
    expect(stderr).toContain('ERR_PACKAGE_PATH_NOT_EXPORTED');
  });

  test('parse works where Node may not generate code', () => {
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

  test("its types hold in a Headlamp plugin, with moduleResolution node and that kit's TypeScript", () => {
    const program = `
      ${names.map((name, index) => `export * as m${index} from '${name}';`).join('\n')}
      import { parse } from 'cluster-api-ts/parse';
      const result = parse({}, { kind: 'MachinePool', version: 'v1beta2' });
      export const size: number | undefined = result.ok ? result.value.spec.replicas : 0;
      // @ts-expect-error: this would compile if the types had fallen back to any
      export const text: string = result.ok ? result.value.spec.replicas : '';`;
    writeFileSync(join(cwd, 'plugin.ts'), program);
    const options = '--noEmit --strict --esModuleInterop --target es2017 --moduleResolution node'.split(' ');
    expect(nodeIn(cwd, 'node_modules/typescript/bin/tsc', ...options, 'plugin.ts')).toBe('');
  });
});

test('publint and arethetypeswrong find nothing', () => {
  expect(tool('publint', 'run', '--strict', tarball)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('All good'),
  });
  expect(tool('attw', tarball, '--ignore-rules', 'cjs-resolves-to-esm', '--no-definitely-typed')).toMatchObject({
    status: 0,
  });
});

// npm installs every development dependency to build it.
test('it installs from a git URL', { timeout: 900_000 }, () => {
  const cwd = install('git', `git+${pathToFileURL(repository)}`);
  expect(nodeIn(cwd, '--input-type=commonjs', '-p', "require('cluster-api-ts').health({}).status")).toBe('InProgress');
  expectCommandToMigrate(cwd);
});
