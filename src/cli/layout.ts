// What the command must know of kustomize and Helm to find their files. What the files mean is the library's business.
import { basename, dirname, resolve } from 'node:path';
import type { ManifestFile } from '../manifests/index.js';

export function isKustomization({ path }: { path: string }): boolean {
  return /^(kustomization\.ya?ml|Kustomization)$/.test(basename(path));
}

export function isChartFile({ path }: { path: string }): boolean {
  return basename(path) === 'Chart.yaml';
}

/** Every path that a kustomization may name: each word of it, and each value with spaces, from its folder. */
export function pathsNamedBy({ path, text }: ManifestFile): string[] {
  const words = [...text.split(/[\s"',=[\]{}]+/), ...text.split(/[\r\n"',=[\]{}]+|[:-] +| #/)];
  return [...new Set(words)].filter(Boolean).map((word) => resolve(dirname(path), word.trim()));
}

/** A folder and all those above it. */
export function* foldersUpFrom(folder: string): Generator<string> {
  yield folder;
  if (dirname(folder) !== folder) yield* foldersUpFrom(dirname(folder));
}
