// The record of one `--write`. Its name says how far the write has come, so that one rename moves it to the next state.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';

const PREFIX = '.cluster-api-ts';

/** A journal outlives its run, so every later release must read this version. */
const VERSION = 1;

/** No file is replaced, or all are. Only drafts are left to remove. */
export const AT_REST: string = `${PREFIX}.drafts`;
/** Every draft is whole, and some may have replaced their files. */
export const UNDER_WAY: string = `${PREFIX}.journal`;

export interface Entry {
  /** The real path of a file that changes. */
  path: string;
  oldText: string;
  newDigest: string;
}

export interface Journal {
  folder: string;
  entries: readonly Entry[];
}

export function isWorkFile(name: string): boolean {
  return name.startsWith(PREFIX);
}

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** Where a text waits beside its file. The file's own name might be too long to add to. */
export function draftOf(path: string, side: 'old' | 'new'): string {
  return join(dirname(path), `${PREFIX}-${digestOf(basename(path)).slice(0, 16)}.${side}`);
}

/** Paths are relative, so that the tree may be moved before the next run. */
export function journalText({ folder, entries }: Journal): string {
  return JSON.stringify({
    version: VERSION,
    entries: entries.map((one) => ({ ...one, path: relative(folder, one.path) })),
  });
}

function isEntry(value: Partial<Entry> | null): value is Entry {
  return [value?.path, value?.oldText, value?.newDigest].every((field) => typeof field === 'string');
}

/** Throws a SyntaxError for a text that is no whole journal. */
export function readJournal(file: string): Journal {
  const folder = dirname(file);
  const { version, entries } = JSON.parse(readFileSync(file, 'utf8')) ?? {};
  if (version > VERSION) throw new Error('a later release of cluster-api-ts wrote it; run that one');
  if (version !== VERSION || !Array.isArray(entries) || !entries.every(isEntry)) {
    throw new SyntaxError('it is not a journal');
  }
  return { folder, entries: entries.map((entry) => ({ ...entry, path: resolve(folder, entry.path) })) };
}
