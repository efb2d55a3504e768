// Takes a write that is under way to one of its ends: all files new, or all old. An edit made since is never overwritten.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { textAt, writeDraft } from './drafts.js';
import { AT_REST, digestOf, draftOf, type Entry, type Journal, UNDER_WAY } from './journal.js';

/** An edited file is on the side of the text that the edit started from. */
export type State = 'old' | 'new' | 'old, edited' | 'new, edited';

function holdsNewText(path: string, { newDigest }: Entry): boolean {
  return digestOf(textAt(path) ?? '') === newDigest;
}

export function stateOf(entry: Entry): State {
  if (textAt(entry.path) === entry.oldText) return 'old';
  if (holdsNewText(entry.path, entry)) return 'new';
  return existsSync(draftOf(entry.path, 'new')) ? 'old, edited' : 'new, edited';
}

export function removeDrafts({ folder, entries }: Journal): void {
  for (const { path } of entries) {
    rmSync(draftOf(path, 'new'), { force: true });
    rmSync(draftOf(path, 'old'), { force: true });
  }
  rmSync(join(folder, AT_REST), { force: true });
}

function close(journal: Journal): void {
  renameSync(join(journal.folder, UNDER_WAY), join(journal.folder, AT_REST));
  removeDrafts(journal);
}

export function canFinish({ entries }: Journal): boolean {
  return entries.every((entry) => {
    const state = stateOf(entry);
    return state === 'old' ? holdsNewText(draftOf(entry.path, 'new'), entry) : state !== 'old, edited';
  });
}

/** Each file is looked at just before its rename, since a large write takes long enough for someone to save one. */
export function finish(journal: Journal): void {
  for (const entry of journal.entries) {
    const state = stateOf(entry);
    if (state === 'old, edited') throw new Error(`${entry.path} has changed since it was read`);
    if (state === 'old') renameSync(draftOf(entry.path, 'new'), entry.path);
  }
  close(journal);
}

export function canUndo({ entries }: Journal): boolean {
  return entries.every((entry) => stateOf(entry) !== 'new, edited');
}

export function undo(journal: Journal): void {
  for (const entry of journal.entries.filter((one) => stateOf(one) === 'new')) {
    writeDraft(entry.path, 'old', entry.oldText);
    renameSync(draftOf(entry.path, 'old'), entry.path);
  }
  close(journal);
}
