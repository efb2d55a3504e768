// A base that kustomize patches is not what the cluster gets, so what the webhooks have against it may be no fault.

import { groupBy } from '../../json/group-by.js';
import { once } from '../../json/once.js';
import { type Fields, isText, itemsOf } from '../../json/read.js';
import { quote } from '../../json/text.js';
import { kindOf } from '../../kube/object.js';
import { INCLUDING_FIELDS } from '../build/fields.js';
import { besideFile, isKustomizationPath, normalized } from '../read/file-paths.js';
import type { ManifestFile } from '../types.js';
import { kustomizationsIn } from './file-role.js';
import { type Fault, noteAt } from './findings.js';
import type { Item } from './inventory.js';

export interface Overlays {
  /** The error, or a note if a kustomization may change one of the objects that it rests on. */
  unlessMended(fault: Fault, causes: readonly Item[]): Fault;
}

const EDITS = ['patches', 'patchesStrategicMerge', 'patchesJson6902', 'replacements', 'transformers'];

/** A YAML or JSON file in or below the folder, but for those in dot folders, which are not read. */
const LOCAL_FILE = /^(\.\/)?([^.:/][^:/]*\/)*[^.:/][^:/]*\.(ya?ml|json)$/;

/** Stands for the kinds that an edit may reach when it names none. */
const ANY_KIND = '*';

function* textsIn(value: unknown): Generator<string> {
  if (isText(value)) yield value;
  else if (typeof value === 'object' && value) for (const child of Object.values(value)) yield* textsIn(child);
}

/** The kinds that a kustomization's edits name, in it or in their own files. */
function kindsEditedBy(path: string, settings: Fields, textAt: (path: string) => string): string[] {
  return EDITS.flatMap((field) => itemsOf(settings[field])).flatMap((edit) => {
    const text = [JSON.stringify(edit), ...Array.from(textsIn(edit), (name) => textAt(besideFile(path, name)))].join(
      '\n',
    );
    const kinds = Array.from(text.matchAll(/kind\\?"?: *\\?["']?(\w*)/g), ([, kind]) => kind || ANY_KIND);
    return kinds.length > 0 ? kinds : [ANY_KIND];
  });
}

/** For each file, the kinds that are edited by a build that has it. */
function editsByFile(files: readonly ManifestFile[]): Map<string, Set<string>> {
  const texts = new Map(files.map(({ path, text }) => [normalized(path), text]));
  const layers = files
    .filter(({ path }) => isKustomizationPath(path))
    .flatMap((file) => kustomizationsIn(file).map((settings) => ({ path: file.path, settings })))
    .map(({ path, settings }) => ({
      folder: besideFile(path, '.'),
      parts: INCLUDING_FIELDS.flatMap((field) => itemsOf(settings[field]).filter(isText)).map((name) =>
        besideFile(path, name),
      ),
      kinds: kindsEditedBy(path, settings, (name) => texts.get(name) ?? ''),
    }));
  const byFolder = groupBy(layers, ({ folder }) => folder);
  const edits = new Map<string, Set<string>>();
  for (const { folder } of layers) {
    const reach = new Set([folder]);
    for (const path of reach)
      for (const { parts } of byFolder.get(path) ?? []) for (const part of parts) reach.add(part);
    const kinds = [...reach].flatMap((path) => byFolder.get(path) ?? []).flatMap((layer) => layer.kinds);
    for (const path of reach) edits.set(path, new Set([...(edits.get(path) ?? []), ...kinds]));
  }
  return edits;
}

/**
 * Notes on the files that a kustomization lists and that are not there, as after a move. One that has none of its
 * files beside it was given alone.
 */
export function lostResources({ file, object }: Item, paths: ReadonlySet<string>): Fault[] {
  if (!isKustomizationPath(file.path)) return [];
  const listed = itemsOf(object.resources).flatMap((name, index) =>
    isText(name) && LOCAL_FILE.test(name) ? [{ name, index }] : [],
  );
  const lost = listed.filter(({ name }) => !paths.has(besideFile(file.path, name)));
  return (lost.length < listed.length ? lost : []).map(({ name, index }) =>
    noteAt(['resources', index], `${quote(name)} is not among the files, and kustomize builds nothing without it`),
  );
}

export function overlaysIn(files: readonly ManifestFile[]): Overlays {
  const edits = once(() => editsByFile(files));
  const isEdited = ({ file, object }: Item): boolean =>
    [kindOf(object), ANY_KIND].some((kind) => edits().get(normalized(file.path))?.has(kind));
  const doubt = 'a kustomize patch may mend that, so check the output of kustomize build';
  return {
    unlessMended: (fault, causes) =>
      fault.level === 'error' && causes.some(isEdited)
        ? { ...fault, level: 'note', message: `${fault.message}; ${doubt}` }
        : fault,
  };
}
