// What the next run does about a `--write` that was killed.
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { type Found, isWithin } from '../find-files.js';
import { foldersUpFrom } from '../layout.js';
import { aboutFile, type FileFinding } from '../report.js';
import { causeOf } from '../words.js';
import { AT_REST, type Journal, readJournal, UNDER_WAY } from './journal.js';
import { canFinish, canUndo, finish, removeDrafts, type State, stateOf, undo } from './settle.js';

const shown = (path: string): string => relative('.', path);

/** A journal lies in a folder above the files that it is about. */
function journalsNamed(name: string, { files, others }: Found): string[] {
  const folders = new Set([...files, ...others].flatMap(({ realPath }) => (realPath ? dirname(realPath) : [])));
  const above = new Set([...folders].flatMap((folder) => [...foldersUpFrom(folder)]));
  return [...above].map((folder) => join(folder, name)).filter((file) => existsSync(file));
}

/** A journal can come with a checkout, so it may touch only its own folder and what the user named, and never git's files. */
function requireInside(journal: Journal, roots: readonly string[]): Journal {
  const stray = journal.entries.find(({ path }) => {
    const real = existsSync(dirname(path))
      ? join(realpathSync.native(dirname(path)), relative(dirname(path), path))
      : path;
    return /[\\/]\.git[\\/]/i.test(real) || ![journal.folder, ...roots].some((root) => isWithin(root, real));
  });
  if (stray) throw new Error(`it is also about ${shown(stray.path)}; run it with the same paths as before`);
  return journal;
}

function settle(journal: Journal): string {
  if (canFinish(journal)) {
    finish(journal);
    return 'an interrupted migrate --write was finished';
  }
  if (canUndo(journal)) {
    undo(journal);
    return 'an interrupted migrate --write was undone, since its files have been edited';
  }
  const inState = (...states: State[]): string =>
    journal.entries.flatMap((entry) => (states.includes(stateOf(entry)) ? shown(entry.path) : [])).join(', ');
  throw new Error(
    `${inState('new, edited')} changed after being migrated, and ${inState('old', 'old, edited')} must still be; ` +
      'put the edits aside and restore those files, or migrate the rest by hand and delete this file',
  );
}

function clearAway(file: string, roots: readonly string[]): undefined {
  try {
    removeDrafts(requireInside(readJournal(file), roots));
  } catch (error) {
    // The run was killed as it wrote this, and so before any draft.
    if (error instanceof SyntaxError) rmSync(file);
    else throw error;
  }
}

function attempt(file: string, step: () => string | undefined): FileFinding[] {
  try {
    const note = step();
    return note ? [aboutFile(shown(file), 'note', note)] : [];
  } catch (error) {
    return [aboutFile(shown(file), 'error', `an interrupted migrate --write cannot be resumed: ${causeOf(error)}`)];
  }
}

/** Leaves the tree wholly old or wholly new, or gives an error. */
export function recover(found: Found): FileFinding[] {
  return [
    ...journalsNamed(AT_REST, found).flatMap((file) => attempt(file, () => clearAway(file, found.roots))),
    ...journalsNamed(UNDER_WAY, found).flatMap((file) =>
      attempt(file, () => settle(requireInside(readJournal(file), found.roots))),
    ),
  ];
}

/** For a run that may not write. */
export function interruptions(found: Found): FileFinding[] {
  const message = 'a migrate --write was interrupted, and the files are half written; run it again';
  return journalsNamed(UNDER_WAY, found).map((file) => aboutFile(shown(file), 'error', message));
}
