import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join as joinPath, relative } from 'node:path';
import { migrateManifests } from 'cluster-api-ts/manifests';
import { describe, expect, test } from 'vitest';
import { findFiles } from '../../src/cli/find-files.js';
import { draftOf } from '../../src/cli/migrate/journal.js';
import { interruptions, recover } from '../../src/cli/migrate/recover.js';
import { join } from '../changes/objects.js';
import { inDepth, sweep } from '../support/depth.js';
import { BOOTSTRAP, inTemplate } from '../support/objects.js';
import { useCommand, yamlOf } from './command.js';

const folderWith = useCommand();

const withArguments = (kubeletExtraArgs) =>
  yamlOf(
    join({
      apiVersion: `${BOOTSTRAP}/v1beta1`,
      ...inTemplate({ joinConfiguration: { nodeRegistration: { kubeletExtraArgs } } }),
    }),
  );

/** A base and its patch, which mean something else if only one of them is migrated. */
const OLD = {
  'base/join.yaml': withArguments({ v: '2' }),
  'base/kustomization.yaml': yamlOf({ resources: ['join.yaml'] }),
  'prod/kustomization.yaml': yamlOf({ resources: ['../base'], patches: [{ path: 'pods.yaml' }] }),
  'prod/pods.yaml': withArguments({ 'max-pods': '50' }),
};
const migrated = migrateManifests(Object.entries(OLD).map(([path, text]) => ({ path, text })));
const NEW = Object.fromEntries(migrated.map(({ path, text }) => [path, text]));

function treeOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => joinPath(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'utf8')]));
}

/** Kills the command before its nth change of the file system, or in the middle of it if it writes a text. */
const killedAt = (point) => `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  let points = 0;
  for (const name of ['openSync', 'writeFileSync', 'fchownSync', 'fchmodSync', 'fsyncSync', 'renameSync', 'rmSync']) {
    const real = fs[name];
    fs[name] = (...args) => {
      if ((name !== 'openSync' || args[1] === 'wx') && points++ === ${point}) {
        if (name === 'writeFileSync') real(args[0], args[1].slice(0, 20));
        process.kill(process.pid, 'SIGKILL');
      }
      return real(...args);
    };
  }
  syncBuiltinESMExports();`;

const POINTS = Array.from({ length: 25 }, (_, point) => point);
const BETWEEN_RENAMES = 17;
const write = ({ command }, point) =>
  command('migrate --write .', point === undefined ? {} : { prelude: killedAt(point) }).status;

test.each(sweep(POINTS.toReversed()))('a write that is killed at point %i is whole after the next run', (point) => {
  const folder = folderWith(OLD);
  // The last point lies past the end, so no point is missed.
  expect(write(folder, point)).toBe(point === POINTS.at(-1) ? 0 : null);
  expect(recover(findFiles([folder.cwd])).filter(({ level }) => level !== 'note')).toEqual([]);
  expect([OLD, NEW]).toContainEqual(treeOf(folder.cwd));
});

test.each(inDepth([0, 1, 2, 3, 4, 5, 6]))('and so is one whose next run is killed too, at point %i', (point) => {
  const folder = folderWith(OLD);
  write(folder, BETWEEN_RENAMES);
  expect([folder.read('base/join.yaml'), folder.read('prod/pods.yaml')]).toEqual([
    NEW['base/join.yaml'],
    OLD['prod/pods.yaml'],
  ]);
  expect([write(folder, point), write(folder)]).toEqual([null, 0]);
  expect(treeOf(folder.cwd)).toEqual(NEW);
});

describe('a journal of version 1', () => {
  const JOURNAL = '.cluster-api-ts.journal';
  const sha256 = (text) => createHash('sha256').update(text).digest('hex');
  const entryFor = (path) => ({ path, oldText: 'old', newDigest: sha256('new') });

  /** The first file has been replaced, and the second has its draft. */
  function halfWritten(changes = {}, journal = { version: 1, entries: ['a.yaml', 'b.yaml'].map(entryFor) }) {
    const draft = `.cluster-api-ts-${sha256('b.yaml').slice(0, 16)}.new`;
    const { cwd } = folderWith({
      'a.yaml': 'new',
      'b.yaml': 'old',
      [draft]: 'new',
      [JOURNAL]: JSON.stringify(journal),
      ...changes,
    });
    return cwd;
  }
  const levelsOf = (findings) => findings.map(({ level }) => level);

  test('is finished, and stops a run that may not write', () => {
    const cwd = halfWritten();
    expect(levelsOf(interruptions(findFiles([cwd])))).toEqual(['error']);
    expect(levelsOf(recover(findFiles([joinPath(cwd, 'b.yaml')])))).toEqual(['note']);
    expect(treeOf(cwd)).toEqual({ 'a.yaml': 'new', 'b.yaml': 'new' });
  });

  test('is undone if a file that was still to be replaced has been edited', () => {
    const cwd = halfWritten({ 'b.yaml': 'edited' });
    recover(findFiles([cwd]));
    expect(treeOf(cwd)).toEqual({ 'a.yaml': 'old', 'b.yaml': 'edited' });
  });

  test('is undone if a draft is damaged', () => {
    const cwd = halfWritten();
    writeFileSync(draftOf(joinPath(cwd, 'b.yaml'), 'new'), 'ne');
    recover(findFiles([cwd]));
    expect(treeOf(cwd)).toEqual({ 'a.yaml': 'old', 'b.yaml': 'old' });
  });

  test.each([
    ['both files have been edited', { 'a.yaml': 'edited', 'b.yaml': 'edited' }, undefined, /a\.yaml changed after/],
    ['it is of a later version', {}, { version: 2 }, /later release/],
    ['it names a file outside', {}, { version: 1, entries: [entryFor('../a.yaml')] }, /also about/],
    [
      "it names a file of git's",
      { '.git/config': 'new' },
      { version: 1, entries: [entryFor('.git/config')] },
      /also about/,
    ],
  ])('changes nothing if %s', (_, changes, journal, message) => {
    const cwd = halfWritten(changes, journal);
    const before = treeOf(cwd);
    expect(recover(findFiles([cwd]))).toMatchObject([{ level: 'error', message: expect.stringMatching(message) }]);
    expect(treeOf(cwd)).toEqual(before);
  });
});
