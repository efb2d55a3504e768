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

export function isKustomizationPath(path: string): boolean {
  return /(^|[\\/])(kustomization\.ya?ml|Kustomization)$/.test(path);
}
