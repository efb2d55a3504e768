import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { InputFile } from './read-files.js';

function keepOwner(descriptor: number, { uid, gid }: fs.Stats): void {
  try {
    fs.fchownSync(descriptor, uid, gid);
  } catch {
    // Only root may give a file away. For anyone else the file becomes theirs, as when an editor saves it.
  }
}

function writeLike(original: fs.Stats, path: string, text: string): void {
  const descriptor = fs.openSync(path, 'wx', 0o600);
  try {
    fs.writeFileSync(descriptor, text);
    keepOwner(descriptor, original);
    fs.fchmodSync(descriptor, original.mode);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Writes the new text beside the file and renames it into place, so that the file is whole at every moment. */
export function replaceFile({ realPath, text: oldText }: InputFile, newText: string): void {
  if (realPath === undefined) throw new Error('it is not a regular file');
  const draft = join(dirname(realPath), `.cluster-api-ts-${randomUUID()}.tmp`);
  try {
    writeLike(fs.statSync(realPath), draft, newText);
    if (fs.readFileSync(realPath, 'utf8') !== oldText) throw new Error('it has changed since it was read');
    fs.renameSync(draft, realPath);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
