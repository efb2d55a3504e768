import { fieldsOf, isText, itemsOf } from '../../json/read.js';
import { besideFile, isKustomizationPath, normalized } from '../kustomize/file-paths.js';
import { readDocument } from '../read/document.js';
import { refusalOf } from '../read/files.js';
import { splitDocuments } from '../read/split.js';
import type { ManifestFile } from '../types.js';

/** A file is a patch if a kustomization applies it as one, and likely to be if it or its folder is named so. */
export type FileRole = 'whole' | 'patch' | 'likelyPatch';

const PATCH_WORD = /(?<![a-z])patch(es)?(?![a-z])/i;

function patchesNamedBy({ path, text }: ManifestFile): string[] {
  return splitDocuments(text).flatMap((source) => {
    const document = readDocument(source);
    const { patches, patchesStrategicMerge } = fieldsOf(document.state === 'parsed' && document.root.value);
    return [...itemsOf(patches), ...itemsOf(patchesStrategicMerge)]
      .map((patch) => fieldsOf(patch).path ?? patch)
      .filter(isText)
      .map((name) => besideFile(path, name));
  });
}

/** Gives the role of each of the files by its path. */
export function rolesIn(files: readonly ManifestFile[]): (path: string) => FileRole {
  const kustomizations = files.filter(({ path, text }) => isKustomizationPath(path) && !refusalOf(text));
  const patches = new Set(kustomizations.flatMap(patchesNamedBy));
  return (path) => {
    const name = normalized(path);
    if (patches.has(name)) return 'patch';
    return PATCH_WORD.test(name.split('/').slice(-2).join('/')) ? 'likelyPatch' : 'whole';
  };
}
