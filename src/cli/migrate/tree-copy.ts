// kustomize and Helm may write where they build, so they get a copy.
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, parse, relative } from 'node:path';
import { isWithin } from '../find-files.js';

/** Gives the place of a real path in the copy. */
export type InCopy = (realPath: string) => string;

const LEFT_OUT: readonly string[] = ['.git', 'node_modules'];

function copy(path: string, roots: readonly string[], inCopy: InCopy): void {
  const stats = fs.lstatSync(path);
  if (stats.isDirectory()) {
    fs.mkdirSync(inCopy(path), { recursive: true });
    for (const name of fs.readdirSync(path)) if (!LEFT_OUT.includes(name)) copy(join(path, name), roots, inCopy);
  } else if (stats.isFile()) {
    fs.copyFileSync(path, inCopy(path));
  } else if (stats.isSymbolicLink() && fs.existsSync(path)) {
    // Even an absolute link must lead to the copy of its file, which is the one that gets the new text.
    const target = fs.realpathSync.native(path);
    fs.symlinkSync(roots.some((root) => isWithin(root, target)) ? inCopy(target) : target, inCopy(path));
  }
}

/** Runs `work` on a temporary copy of the named files and folders, which keep their places relative to each other. */
export function withCopyOf<T>(roots: readonly string[], work: (inCopy: InCopy) => T): T {
  const folder = fs.mkdtempSync(join(fs.realpathSync.native(tmpdir()), 'cluster-api-ts-'));
  const inCopy: InCopy = (path) => join(folder, relative(parse(path).root, path));
  const outermost = [...new Set(roots)].filter(
    (root) => !roots.some((other) => other !== root && isWithin(other, root)),
  );
  try {
    for (const root of outermost) {
      if (isWithin(root, folder)) throw new Error(`the temporary folder lies in ${root}; set TMPDIR to another`);
      fs.mkdirSync(dirname(inCopy(root)), { recursive: true });
      copy(root, roots, inCopy);
    }
    return work(inCopy);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
