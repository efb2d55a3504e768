// Paths with slashes. The `os` functions are the same, since a controller runs on Linux.
import { type Functions, prefixed } from '../run/functions.js';
import { onText } from './strings.js';

function clean(path: string): string {
  const root = path.startsWith('/') ? '/' : '';
  const kept: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && (kept.length > 0 ? kept.at(-1) !== '..' : root)) kept.pop();
    else if (part !== '' && part !== '.') kept.push(part);
  }
  return root + kept.join('/') || '.';
}

const ON_PATHS: Functions = {
  clean: onText(clean),
  base: onText((path) => path.split('/').findLast(Boolean) ?? (path ? '/' : '.')),
  dir: onText((path) => clean(path.slice(0, path.lastIndexOf('/') + 1))),
  ext: onText((path) => (path.lastIndexOf('.') > path.lastIndexOf('/') ? path.slice(path.lastIndexOf('.')) : '')),
  isAbs: onText((path) => path.startsWith('/')),
};

export const PATHS: Functions = { ...ON_PATHS, ...prefixed('os', ON_PATHS) };
