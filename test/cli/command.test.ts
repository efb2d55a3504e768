import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { readArguments, UsageError } from '../../src/cli/arguments.js';
import { oldPool, pool } from '../support/objects.js';
import { useCommand, yamlOf } from './command.js';

const folderWith = useCommand();
const typo = yamlOf(pool({ spec: { replcas: 3 } }));
const filesIn = (stdout) => JSON.parse(stdout).findings.map(({ file, level }) => `${level} ${file}`);

describe('usage', () => {
  test('--help has examples, and --version is that of the package', () => {
    const { command } = folderWith();
    expect(command('migrate --help')).toEqual({ status: 0, stderr: '', stdout: expect.stringContaining('Examples:') });
    expect(command('--version').stdout).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
  });

  test('a mistake exits with 2, and points to the help', () => {
    expect(folderWith().command('chek .')).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/"chek".*\n.*--help/),
    });
  });

  test.each([
    '',
    'check',
    'check --write a',
    'tree --check a',
    'migrate --wirte a',
    'migrate --write --check a',
    'migrate --write -',
    'migrate - a',
    'migrate --verify -',
    'migrate -f values.yaml a',
    'compare a',
    'compare - -',
    'check --no-rollout a',
    'check --format xml a',
    'check --json --format github a',
  ])('refuses "%s"', (line) => expect(() => readArguments(line.split(' ').filter(Boolean))).toThrow(UsageError));
});

describe('check', () => {
  test('prints findings and totals to standard error, and fails on an error', () => {
    const { command } = folderWith({ 'good.yaml': yamlOf(pool()), 'typo.yaml': typo });
    expect(command('check good.yaml')).toEqual({
      status: 0,
      stdout: '',
      stderr: '1 file: 0 errors, 0 manual, 0 notes\n',
    });
    expect(command('check .')).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(
        /^typo\.yaml:\d+: error: MachinePool\/workers: spec\.replcas: .*\n2 files: 1 error, 0 manual, 0 notes\n$/,
      ),
    });
  });

  test('--json gives them as data', () => {
    const { status, stdout, stderr } = folderWith().command('check --json -', { input: typo });
    const finding = { file: '-', level: 'error', object: 'MachinePool/workers', path: 'spec.replcas' };
    expect([status, stderr]).toEqual([1, '']);
    expect(JSON.parse(stdout)).toMatchObject({ ok: false, findings: [finding], totals: { files: 1, errors: 1 } });
  });
});

describe('files', () => {
  test('a folder gives each of its YAML and JSON files once, but none from dot folders or node_modules', () => {
    const names = ['a.yaml', 'b/c.YML', 'b/d.json', 'e.txt', '.git/f.yaml', 'b/node_modules/g.yaml'];
    const { command, at } = folderWith(Object.fromEntries(names.map((name) => [name, typo])));
    symlinkSync('../a.yaml', at('b/again.yaml'));
    symlinkSync('..', at('b/loop'));
    expect(filesIn(command('check --json . a.yaml b').stdout)).toEqual([
      'error a.yaml',
      'error b/c.YML',
      'error b/d.json',
    ]);
  });

  test('a dot folder is read if a kustomization names it', () => {
    const files = {
      'kustomization.yaml': 'resources: [.base]',
      '.base/kustomization.yaml': 'resources: [../.more/b.yaml]',
      '.base/a.yaml': typo,
      '.more/b.yaml': typo,
      '.other/c.yaml': typo,
    };
    expect(filesIn(folderWith(files).command('check --json .').stdout)).toEqual([
      'error .base/a.yaml',
      'error .more/b.yaml',
    ]);
  });

  test('one that cannot be read is refused by name, and the others go on', () => {
    const files = {
      'huge.yaml': '',
      'latin.yaml': Buffer.from('a: é', 'latin1'),
      'utf16.yaml': Buffer.from(typo, 'utf16le'),
      'z.yaml': typo,
    };
    const { command, at } = folderWith(files);
    truncateSync(at('huge.yaml'), 33 * 2 ** 20);
    const { status, stderr } = command('check . missing.yaml');
    expect(status).toBe(1);
    expect(stderr.split('\n').slice(0, 5)).toEqual(
      [/^huge.* 32 MiB/, /^latin.*not UTF-8/, /^utf16.*not UTF-8/, /^missing.*no such file/, /^z.*replcas/].map(
        (pattern) => expect.stringMatching(pattern),
      ),
    );
  });
});

describe('output', () => {
  const ESCAPE = '\u001b';
  const hostile = `# ${ESCAPE}[2J\n${yamlOf(oldPool({ metadata: { name: `a${ESCAPE}[2J\u009b\u202e\nb` } }))}`;
  const onTerminal =
    'for (const s of [process.stdout, process.stderr]) Object.assign(s, { isTTY: true, hasColors: () => true })';

  test('text from a file cannot drive the terminal, and a pipe gets no colour', () => {
    const { command } = folderWith({ [`${ESCAPE}.yaml`]: hostile });
    const { stderr } = command('check .', { env: { ...process.env, FORCE_COLOR: '1', NO_COLOR: undefined } });
    expect(stderr).toContain('\\u001b.yaml:');
    expect(stderr).toContain('MachinePool/a\\u001b[2J\\u009b\\u202e\\u000ab');
    for (const output of [stderr, command('check --json .').stdout]) expect(output).toMatch(/^[ -~\n]+$/);
  });

  test('a terminal gets a diff in colour and made safe, and a pipe the exact bytes', () => {
    const { command } = folderWith({ 'a.yaml': hostile });
    const { stdout } = command('migrate .', { prelude: onTerminal });
    expect(stdout).toContain(`${ESCAPE}[32m+apiVersion`);
    expect(stdout).toContain('# \\u001b[2J');
    expect(command('migrate .').stdout).toContain(`# ${ESCAPE}[2J`);
  });

  test('a closed pipe is no error', async () => {
    const { main, cwd } = folderWith({ 'a.yaml': yamlOf(oldPool()) });
    const child = spawn(process.execPath, [main, 'migrate', '.'], { cwd });
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual([
      expect.stringMatching(/^1 file: 1 to change, 0 errors.*\n$/m),
      [0, null],
    ]);
  });
});
