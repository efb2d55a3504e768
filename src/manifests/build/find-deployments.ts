// Finds the patches that Flux, Argo CD and others apply to what a folder or a chart builds.
import type { Path } from '../../json/path.js';
import { fieldsOf, isFields } from '../../json/read.js';
import { walk } from '../objects/paths.js';
import { embeddedFile } from '../read/embedded.js';
import { documentsOf, type FiledObject, mayHoldOurs, type SourceFile, wholeDocument } from '../read/repository.js';
import { listIn, type Setting, wordIn } from './setting.js';

/** The patches and components of one Flux Kustomization, post-renderer or Argo CD source. */
export interface Deployment {
  setting: Setting;
  /** The folder that it builds, as it is written. Empty if it does not say. */
  path: string;
  /** A chart's objects are not among the plain files. */
  isForChart: boolean;
}

const LISTS = ['patches', 'patchesStrategicMerge', 'patchesJson6902', 'components'];

/** A quick look at text, to spare the parser. */
function mayDeploy(text: string): boolean {
  return (
    /\bpatch["']?:/.test(text) ||
    (/toolkit\.fluxcd\.io|argoproj\.io/.test(text) && /\b(?:patches|components)/.test(text))
  );
}

function isEntry(value: unknown): boolean {
  const { patch, target } = fieldsOf(value);
  return typeof patch === 'string' && (isFields(target) || mayHoldOurs(patch));
}

function deploymentsIn(holder: FiledObject, isKustomization: boolean): Deployment[] {
  const found: Deployment[] = [];
  const isForChart = (at: Path): boolean => at.includes('postRenderers');
  const kind = fieldsOf(holder.value).kind;
  const paths = new Map<unknown, string>();
  walk(holder.value, [], (value, at) => {
    const setting = { holder, at, value };
    if (typeof value === 'string' && /patch$/i.test(String(at.at(-1))) && mayDeploy(value)) {
      // A patch can add patches to a Flux Kustomization, and so can the `templatePatch` of an ApplicationSet.
      found.push(...deploymentsInFile(embeddedFile(holder, at), () => false));
    }
    if (isKustomization || !isFields(value)) return true;
    paths.set(value.kustomize, wordIn(setting, 'path'));
    const isFlux = kind === 'Kustomization' && at.length === 1 && at[0] === 'spec';
    const isBlock = (isFlux || at.at(-1) === 'kustomize') && LISTS.some((list) => listIn(setting, list).length > 0);
    const isInBlock = found.some(
      (block) => block.setting.holder === holder && block.setting.at.join() === at.slice(0, -2).join(),
    );
    if (isBlock || (isEntry(value) && !isInBlock)) {
      found.push({
        setting,
        path: isFlux ? wordIn(setting, 'path') : (paths.get(value) ?? ''),
        isForChart: isForChart(at),
      });
    }
    return true;
  });
  return found;
}

function deploymentsInFile(file: SourceFile, isSetting: (holder: FiledObject) => boolean): Deployment[] {
  return documentsOf(file, mayDeploy).flatMap((document) => {
    const holder = document.state === 'parsed' && wholeDocument(file, document);
    return holder ? deploymentsIn(holder, isSetting(holder)) : [];
  });
}

/** `isSetting` tells the documents whose own patches kustomize applies. */
export function findDeployments(
  files: readonly SourceFile[],
  isSetting: (holder: FiledObject) => boolean,
): Deployment[] {
  return files.flatMap((file) => deploymentsInFile(file, isSetting));
}
