// `--write` is all or nothing: a journal, then a draft beside each file, and only then the renames.
import { existsSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isWithin } from '../find-files.js';
import { foldersUpFrom } from '../layout.js';
import type { InputFile } from '../read-files.js';
import { aboutFile, type FileFinding } from '../report.js';
import { causeOf } from '../words.js';
import { createFile, textAt, writeDraft } from './drafts.js';
import { AT_REST, digestOf, type Journal, journalText, UNDER_WAY } from './journal.js';
import { canUndo, finish, removeDrafts, undo } from './settle.js';

export interface Change {
  file: InputFile;
  newText: string;
}

function realPathOf({ file }: Change): string {
  if (file.realPath === undefined) throw new Error(`${file.path} is not a regular file`);
  return file.realPath;
}

/** Above all the files, where a run on any of them finds it; but never outside what the user named. */
function journalFolderFor(paths: readonly string[], roots: readonly string[]): string {
  const first = dirname(paths[0] ?? '.');
  const named = roots.map((root) => (statSync(root).isDirectory() ? root : dirname(root)));
  const inside = [...foldersUpFrom(first)].filter((folder) => named.some((root) => isWithin(root, folder)));
  return inside.find((folder) => paths.every((path) => isWithin(folder, path))) ?? inside.at(-1) ?? first;
}

function journalFor(changes: readonly Change[], roots: readonly string[]): Journal {
  const entries = changes.map((one) => ({
    path: realPathOf(one),
    oldText: one.file.text,
    newDigest: digestOf(one.newText),
  }));
  const paths = entries.map(({ path }) => path);
  return { folder: journalFolderFor(paths, roots), entries };
}

function stage(change: Change): void {
  writeDraft(realPathOf(change), 'new', change.newText);
  if (textAt(realPathOf(change)) !== change.file.text) throw new Error('it has changed since it was read');
}

/** Takes back what a failed write did, and says where that leaves the files. */
function takeBack(journal: Journal | undefined): string {
  const halfWritten = 'the files are half written; run migrate --write again';
  try {
    if (journal && existsSync(join(journal.folder, UNDER_WAY))) {
      if (!canUndo(journal)) return halfWritten;
      undo(journal);
    } else if (journal) {
      removeDrafts(journal);
    }
    return 'no file was changed';
  } catch {
    return halfWritten;
  }
}

/** Replaces all the files, or gives the error and replaces none. */
export function writeAll(changes: readonly Change[], roots: readonly string[]): FileFinding[] {
  let [current] = changes;
  let journal: Journal | undefined;
  if (!current) return [];
  try {
    journal = journalFor(changes, roots);
    createFile(join(journal.folder, AT_REST), journalText(journal));
    for (current of changes) stage(current);
    renameSync(join(journal.folder, AT_REST), join(journal.folder, UNDER_WAY));
    finish(journal);
    return [];
  } catch (error) {
    return [aboutFile(current.file.path, 'error', `the write failed, and ${takeBack(journal)}: ${causeOf(error)}`)];
  }
}
