// A model of `kustomize build`, close enough to tell whether two trees build the same objects of ours.
import { besideFile, isKustomizationPath } from '../read/file-paths.js';
import type { FiledObject, Repository, SourceFile } from '../read/repository.js';
import { mentionsGroup, mentionsKind } from '../read/versions.js';
import { foldersOfConcern } from './concerns.js';
import { deployAll } from './deploy.js';
import { findDeployments } from './find-deployments.js';
import { finish } from './finish.js';
import { type Builder, outputOfFolder, runKustomization } from './kustomization.js';
import { kustomizationIn } from './kustomization-file.js';
import { newLayer, type Output, UNKNOWN_OUTPUT, type Workshop } from './layer.js';
import { wordIn } from './setting.js';

/** One thing that a user or a tool may build. */
export interface Build extends Output {
  /** The path of the kustomization, or of the file of Flux or Argo CD. */
  name: string;
  isExternal: boolean;
}

export interface Builds extends Workshop {
  /** In the same order before and after the migration. */
  builds: readonly Build[];
  /** The folders that were built. */
  folders: readonly string[];
}

/** The folders with a kustomization that has to do with our kinds. */
export function foldersToBuild(repository: Repository): string[] {
  const files = [...repository.files, ...repository.otherFiles];
  const mentionsUs = ({ path, text }: SourceFile): boolean =>
    mentionsGroup(text) || (isKustomizationPath(path) && mentionsKind(text));
  if (!files.some(mentionsUs)) return [];
  const paths = repository.paths.filter(isKustomizationPath);
  return foldersOfConcern(repository, [...new Set(paths.map((path) => repository.realPath(besideFile(path, '.'))))]);
}

/** Builds each of the folders, since any base may also be applied as it is, and then what other tools make of them. */
export function buildAll(repository: Repository, folders: readonly string[]): Builds {
  const workshop: Workshop = { repository, events: [], settings: new Set(), used: new Set() };
  const builder: Builder = { ...workshop, outputs: new Map(), open: new Set(), included: new Set() };
  const kustomizations = folders.flatMap((folder) => {
    const setting = kustomizationIn(builder, folder);
    return setting
      ? [{ folder, name: setting.holder.file.path, isComponent: wordIn(setting, 'kind') === 'Component' }]
      : [];
  });
  const built = kustomizations
    .filter(({ isComponent }) => !isComponent)
    .map(({ folder, name }) => newLayer(builder, name, folder, outputOfFolder(builder, folder)));

  const isSetting = ({ document, file }: FiledObject): boolean =>
    builder.settings.has(document) || isKustomizationPath(file.path);
  const deployed = deployAll(builder, findDeployments(repository.files, isSetting));

  // A component that nothing here uses has its objects elsewhere.
  const unused = kustomizations
    .filter(({ folder, isComponent }) => isComponent && !builder.included.has(folder))
    .flatMap(({ folder }) => runKustomization(builder, folder, UNKNOWN_OUTPUT) ?? []);
  const builds = [...built, ...deployed, ...unused];
  for (const layer of builds) finish(layer);
  return { ...workshop, builds, folders };
}
