import type { ManifestLink } from '../types.js';

/** A path with `/` between its parts and without `.` or `..`, so that two spellings of one file compare equal. */
export function normalized(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/** The path of what a file names, relative to its own folder. */
export function besideFile(file: string, relative: string): string {
  return normalized(`${file}/../${relative}`);
}

/** The folder of a file, and each one above that, up to the empty path. */
export function foldersAbove(file: string): string[] {
  const parts = normalized(file).split('/');
  return parts.map((_, index) => parts.slice(0, -1 - index).join('/'));
}

export function isKustomizationPath(path: string): boolean {
  return /(^|[\\/])(kustomization\.ya?ml|Kustomization)$/.test(path);
}

/** Whether the file or its folder has the word "patch" in its name. */
export function isNamedLikePatch(path: string): boolean {
  return /(?<![a-z])patch(es)?(?![a-z])/i.test(normalized(path).split('/').slice(-2).join('/'));
}

/** Gives the real path of any path. As in kustomize, a `..` is taken out before a link is followed. */
export function linkFollower(links: readonly ManifestLink[]): (path: string) => string {
  if (links.length === 0) return normalized;
  const targets = new Map(links.map(({ path, target }) => [normalized(path), normalized(target)]));
  return (path) =>
    normalized(path)
      .split('/')
      .reduce((folder, part) => {
        const next = folder ? `${folder}/${part}` : part;
        return targets.get(next) ?? next;
      }, '');
}
