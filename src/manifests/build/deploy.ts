// What Flux or Argo CD makes of a folder, with the patches that it adds.
import { once } from '../../json/once.js';
import { besideFile, foldersAbove } from '../read/file-paths.js';
import { mayHoldOurs, type SourceFile } from '../read/repository.js';
import type { Deployment } from './find-deployments.js';
import { applyComponents, type Builder, outputOfFolder } from './kustomization.js';
import { kustomizationFileIn } from './kustomization-file.js';
import { type Layer, newLayer, type Output, outputOfFile, UNKNOWN_OUTPUT } from './layer.js';
import { applyJsonPatch, applyMergePatch, applyPatch } from './patches.js';
import { kindOfResource } from './resource.js';
import { fieldIn, listIn } from './setting.js';

/** Our objects below a folder, in every form that the files give them. */
function ourObjectsBelow(builder: Builder, folder: string): Output {
  const isBelow = (path: string): boolean => folder === '' || path.startsWith(`${folder}/`);
  const hasKustomization = kustomizationFileIn(builder.repository, folder) !== undefined;
  const isPlain = (file: SourceFile): boolean => {
    const own = besideFile(file.path, '.');
    return (own === folder && !hasKustomization) || (isBelow(own) && !builder.used.has(file));
  };
  const files = builder.repository.files.filter((file) => isPlain(file) && mayHoldOurs(file.text));
  const built = [...builder.outputs].flatMap(([path, output]) => (isBelow(path) ? output : []));
  const resources = [...built, ...files.map(outputOfFile)].flatMap((output, index) =>
    output.resources.filter(kindOfResource).map((resource) => ({ ...resource, key: `${index}/${resource.key}` })),
  );
  return { ...UNKNOWN_OUTPUT, resources };
}

function applyPatches(layer: Layer, { setting }: Deployment): void {
  const patches = fieldIn(setting, 'patch').value ? [setting] : listIn(setting, 'patches');
  layer.isExternal = true;
  for (const entry of listIn(setting, 'patchesStrategicMerge')) applyMergePatch(layer, entry);
  for (const entry of patches) applyPatch(layer, entry);
  for (const entry of listIn(setting, 'patchesJson6902')) applyJsonPatch(layer, entry);
}

/** What the tools would apply. Where a folder is not among the files, the patches are tried on all of our objects. */
export function deployAll(builder: Builder, deployments: readonly Deployment[]): Layer[] {
  const { repository } = builder;
  const knownFolders = once(() => new Set(repository.paths.flatMap(foldersAbove)));
  const plainOutputs = new Map<string, Output>();
  const plainOutputOf = (folder: string): Output => {
    const output = plainOutputs.get(folder) ?? ourObjectsBelow(builder, folder);
    plainOutputs.set(folder, output);
    return output;
  };
  return deployments.map((deployment) => {
    const { setting, path, isForChart } = deployment;
    const name = setting.holder.file.path;
    // The path starts at the root of a Git repository, which may be any folder above the file.
    const candidates = path ? foldersAbove(name).map((root) => repository.realPath(`${root}/${path}`)) : [];
    const folder = candidates.findLast((one) => knownFolders().has(one));
    const isBuilt = folder !== undefined && kustomizationFileIn(repository, folder) !== undefined;
    const output = isBuilt ? outputOfFolder(builder, folder) : plainOutputOf(folder ?? '');
    const layer = newLayer(builder, name, folder ?? '', isForChart ? UNKNOWN_OUTPUT : output);
    if (folder !== undefined) applyComponents(builder, layer, listIn(setting, 'components'));
    applyPatches(layer, deployment);
    return layer;
  });
}
