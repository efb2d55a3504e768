import * as fs from 'node:fs';
import { draftOf } from './journal.js';

function keepOwner(descriptor: number, { uid, gid }: fs.Stats): void {
  try {
    fs.fchownSync(descriptor, uid, gid);
  } catch {
    // Only root may give a file away. For anyone else the file becomes theirs, as when an editor saves it.
  }
}

/** Writes a new file through to the disk. It is private, unless it is to be like another. */
export function createFile(path: string, text: string, like?: fs.Stats): void {
  const descriptor = fs.openSync(path, 'wx', 0o600);
  try {
    fs.writeFileSync(descriptor, text);
    if (like) keepOwner(descriptor, like);
    if (like) fs.fchmodSync(descriptor, like.mode);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Writes a text beside a file, with the file's mode and owner. */
export function writeDraft(path: string, side: 'old' | 'new', text: string): void {
  fs.rmSync(draftOf(path, side), { force: true });
  createFile(draftOf(path, side), text, fs.statSync(path));
}

/** The text of a file, or nothing if it is gone. */
export function textAt(path: string): string | undefined {
  return fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : undefined;
}
