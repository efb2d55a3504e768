import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { migrateManifests } from 'cluster-api-ts/manifests';
import { applyPatch } from 'diff';
import { expect, test } from 'vitest';
import { CLUSTER, inTemplate, oldPool, pool } from '../support/objects.js';
import { useCommand, yamlOf } from './command.js';

const folderWith = useCommand();
const old =
  `\ufeff# workers\n${yamlOf(oldPool(inTemplate({ infrastructureRef: { namespace: undefined } })))}`.replaceAll(
    '\n',
    '\r\n',
  );
const [{ text: migrated }] = migrateManifests([{ path: 'a.yaml', text: old }]);
const helm = `apiVersion: ${CLUSTER}/v1beta1\nkind: Cluster\nmetadata:\n  name: {{ .Values.name }}\n`;

/** Code that puts `replacement` in the place of a function of node:fs, where it can call `real`. */
const replacing = (name, replacement) => `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  const real = fs.${name};
  fs.${name} = ${replacement};
  syncBuiltinESMExports();`;

test('it prints a diff and changes nothing', () => {
  const { command, read } = folderWith({ 'b/a.yaml': old, 'new.yaml': yamlOf(pool()) });
  const { status, stdout, stderr } = command('migrate ./');
  expect([status, stderr, read('b/a.yaml')]).toEqual([0, '2 files: 1 to change, 0 errors, 0 manual, 0 notes\n', old]);
  expect(stdout).toMatch(/^--- a\/b\/a\.yaml\n\+\+\+ b\/b\/a\.yaml\n@@ /);
  expect(applyPatch(old, stdout, { autoConvertLineEndings: false })).toBe(migrated);
  expect(migrated).toContain(`${CLUSTER}/v1beta2`);
});

test('for standard input it prints the new text, changed or not', () => {
  const { command } = folderWith();
  expect(command('migrate -', { input: old })).toMatchObject({ status: 0, stdout: migrated });
  expect(command('migrate -', { input: helm })).toMatchObject({ status: 1, stdout: helm });
});

test('--check fails while anything would change or is left', () => {
  const { command, read } = folderWith({ 'old.yaml': old, 'new.yaml': migrated, 'helm.yaml': helm });
  expect(command('migrate --check old.yaml')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^old\.yaml:1: .*would change/),
  });
  expect(command('migrate --check helm.yaml')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^helm\.yaml:1: manual: /),
  });
  expect([command('migrate --check new.yaml').status, read('old.yaml')]).toEqual([0, old]);
});

test('--write replaces what changes, with its mode, and touches nothing else', () => {
  const { command, read, at, cwd } = folderWith({ 'a.yaml': old, 'b.yaml': migrated });
  chmodSync(at('a.yaml'), 0o464);
  const { ino } = statSync(at('b.yaml'));
  const { status, stdout } = command('migrate --write --json .');
  expect([status, JSON.parse(stdout).changed, read('a.yaml')]).toEqual([0, ['a.yaml'], migrated]);
  expect([statSync(at('a.yaml')).mode & 0o777, statSync(at('b.yaml')).ino]).toEqual([0o464, ino]);
  expect(readdirSync(cwd)).toEqual(['a.yaml', 'b.yaml']);
});

test('--write follows no link out of the given folders, and a link inside stays a link', () => {
  const { command, read, at } = folderWith({ 'in/.data/a': old, 'in-not/b.yaml': old });
  symlinkSync('.data/a', at('in/a.yaml'));
  symlinkSync('../in-not/b.yaml', at('in/b.yaml'));
  symlinkSync('../in-not', at('in/folder'));
  const { stderr } = command('migrate --write in');
  expect(stderr).toMatch(/^in\/b\.yaml:1: note: .*link.*\nin\/folder:1: note: .*link/);
  expect([read('in/.data/a'), read('in-not/b.yaml')]).toEqual([migrated, old]);
  expect(lstatSync(at('in/a.yaml')).isSymbolicLink()).toBe(true);
});

test('a write that fails changes no file, and leaves nothing beside them', () => {
  const { command, read, cwd } = folderWith({ 'a.yaml': old, 'b.yaml': `${old}# full\r\n` });
  const prelude = replacing(
    'writeFileSync',
    `(file, text) => {
    if (!text.endsWith('# full\\r\\n')) return real(file, text);
    real(file, text.slice(0, 9));
    throw new Error('the disk is full');
  }`,
  );
  const { status, stderr } = command('migrate --write .', { prelude });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^b\.yaml:1: error: .*the disk is full\n2 files: 0 changed/),
  ]);
  expect([read('a.yaml'), read('b.yaml'), readdirSync(cwd)]).toEqual([old, `${old}# full\r\n`, ['a.yaml', 'b.yaml']]);
});

test('--write keeps an edit that was saved in the meantime', () => {
  const { command, read } = folderWith({ 'a.yaml': old });
  const prelude = replacing('fsyncSync', "() => fs.writeFileSync('a.yaml', 'edited')");
  expect(command('migrate --write .', { prelude })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('has changed since'),
  });
  expect(read('a.yaml')).toBe('edited');
});

test('it reports our kinds in a file of another tool, and leaves that file', () => {
  const { command, read } = folderWith({
    'main.tftpl': old,
    'notes.md': old,
    'logo.png': Buffer.from([0, 1]),
    'charts/db.tgz': '',
  });
  const { status, stdout } = command('migrate --write --json .');
  const findings = JSON.parse(stdout).findings.map(({ level, file }) => `${level} ${file}`);
  expect([status, findings, read('main.tftpl')]).toEqual([1, ['note charts/db.tgz', 'manual main.tftpl'], old]);
});
