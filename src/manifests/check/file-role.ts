import { type Fields, fieldsOf, isText, itemsOf } from '../../json/read.js';
import { readDocument } from '../read/document.js';
import { besideFile, isKustomizationPath, isNamedLikePatch, normalized } from '../read/file-paths.js';
import { refusalOf } from '../read/files.js';
import { splitDocuments } from '../read/split.js';
import type { ManifestFile } from '../types.js';

/** A file is a patch if a kustomization applies it as one, and likely to be if it or its folder is named so. */
export type FileRole = 'whole' | 'patch' | 'likelyPatch';

/** The settings in a kustomization's file. */
export function kustomizationsIn({ text }: ManifestFile): Fields[] {
  const documents = refusalOf(text) ? [] : splitDocuments(text).map((source) => readDocument(source));
  return documents.map((document) => fieldsOf(document.state === 'parsed' && document.root.value));
}

function patchesNamedBy(file: ManifestFile): string[] {
  return kustomizationsIn(file)
    .flatMap(({ patches, patchesStrategicMerge }) => [...itemsOf(patches), ...itemsOf(patchesStrategicMerge)])
    .map((patch) => fieldsOf(patch).path ?? patch)
    .filter(isText)
    .map((name) => besideFile(file.path, name));
}

/** Gives the role of each of the files by its path. */
export function rolesIn(files: readonly ManifestFile[]): (path: string) => FileRole {
  const kustomizations = files.filter(({ path }) => isKustomizationPath(path));
  const patches = new Set(kustomizations.flatMap(patchesNamedBy));
  return (path) => {
    const name = normalized(path);
    if (patches.has(name)) return 'patch';
    return isNamedLikePatch(name) ? 'likelyPatch' : 'whole';
  };
}
