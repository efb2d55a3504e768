// Most kustomizations of a large repository have nothing to do with us, and their resources are never parsed.
import { walk } from '../objects/paths.js';
import { normalized } from '../read/file-paths.js';
import { documentsOf, type Repository, type SourceFile } from '../read/repository.js';
import { mentionsGroup, mentionsKind } from '../read/versions.js';
import { kustomizationFileIn } from './kustomization-file.js';

function mentionsUs({ text }: SourceFile): boolean {
  return mentionsGroup(text) || mentionsKind(text);
}

/** Every short text in the file, or every word if it cannot be read, since any of them may be a path. */
export function namesIn(file: SourceFile): string[] {
  const names: string[] = [];
  for (const document of documentsOf(file)) {
    walk(document.state === 'parsed' ? document.root.value : document.text.match(/[\w./-]+/g), [], (value) => {
      if (typeof value === 'string' && !value.includes('\n')) names.push(value.replace(/^[^=]*=/, ''));
      return true;
    });
  }
  return names;
}

/** The folders whose kustomization mentions one of our kinds, or names a file or another such folder that does. */
export function foldersOfConcern(repository: Repository, folders: readonly string[]): string[] {
  const concerned = new Set<string>();
  const includers = new Map<string, string[]>();
  for (const folder of folders) {
    const file = kustomizationFileIn(repository, folder);
    const paths = file ? namesIn(file).map((name) => repository.realPath(normalized(`${folder}/${name}`))) : [];
    if ([file, ...paths.map(repository.fileAt)].some((one) => one && mentionsUs(one))) concerned.add(folder);
    for (const path of paths)
      includers
        .set(path, includers.get(path) ?? [])
        .get(path)
        ?.push(folder);
  }
  for (const folder of concerned) for (const includer of includers.get(folder) ?? []) concerned.add(includer);
  return folders.filter((folder) => concerned.has(folder));
}
