import { compareObjects } from '../../changes/compare-objects.js';
import { byEffect, type ObjectChange } from '../../changes/effects.js';
import { parsePath } from '../../json/errors.js';
import { groupBy } from '../../json/group-by.js';
import { kindOf, nameOf, namespaceOf } from '../../kube/object.js';
import { misreadings } from '../check/check-object.js';
import type { Item } from '../check/inventory.js';
import { requireFiles } from '../read/files.js';
import { lineOf } from '../read/objects.js';
import type { CheckedManifest, ManifestFile } from '../types.js';
import { noteUnbuilt, readSide, type Side } from './side.js';

/** What would happen to one object, and where that is written. */
export interface ManifestChange extends ObjectChange {
  /** The path of the new file, or of the old one if the object is gone. */
  file: string;
  /** The line of the first reason. */
  line: number;
}

/** What `compareManifests` gives. With an error among the findings, `changes` is not all. */
export interface ManifestComparison {
  /** Worst first. */
  changes: ManifestChange[];
  /** What could not be read of the old files. */
  before: CheckedManifest[];
  /** What could not be read of the new files. */
  after: CheckedManifest[];
}

const RECIPE = 'changes what kustomize builds; compare the output of kustomize build to see how';
const HALF_READ = 'is on one side only, and the other could not be read wholly';

const idOf = ({ kind, namespace, name }: Omit<ObjectChange, 'effect' | 'reasons'>): string =>
  JSON.stringify([kind, namespace, name]);

function idOfItem({ object }: Item): string {
  return idOf({ kind: kindOf(object), namespace: namespaceOf(object) ?? '', name: nameOf(object) });
}

/** A patch means something only in its place, so its file's name and its order in the file count. */
function recipesByText({ recipes }: Side): Map<string, Item[]> {
  const files = [...groupBy(recipes, ({ file }) => file).values()];
  const textOf = (items: readonly Item[]): string =>
    JSON.stringify([items[0]?.file.path.split(/[\\/]/).at(-1), items.map(({ object }) => object)]);
  return new Map(Array.from(groupBy(files, textOf), ([text, copies]) => [text, copies.map(([first]) => first)]));
}

function recipeChanges(before: Side, after: Side): ManifestChange[] {
  const [old, now] = [recipesByText(before), recipesByText(after)];
  const onlyIn = (side: typeof old, other: typeof old): Item[] =>
    [...side].flatMap(([text, items]) => (items.length > (other.get(text)?.length ?? 0) ? items : []));
  const added = onlyIn(now, old);
  return (added.length > 0 ? added : onlyIn(old, now)).map(({ file, place }) => ({
    kind: 'Kustomization',
    name: file.path,
    namespace: '',
    effect: 'unknown',
    reasons: [{ path: '', message: RECIPE }],
    file: file.path,
    line: lineOf(place, []),
  }));
}

function objectChanges(before: Side, after: Side): ManifestChange[] {
  const items = new Map([...before.objects, ...after.objects].map((item) => [idOfItem(item), item]));
  const objectsOf = ({ objects }: Side): Item['object'][] => objects.map(({ object }) => object);
  return compareObjects(objectsOf(before), objectsOf(after)).map((change): ManifestChange => {
    const item = items.get(idOf(change));
    const line = item ? lineOf(item.place, parsePath(change.reasons[0]?.path ?? '')) : 1;
    const placed = { ...change, file: item?.file.path ?? '', line };
    const isDoubtful =
      (change.effect === 'created' && !before.isWhole) || (change.effect === 'deleted' && !after.isWhole);
    return isDoubtful ? { ...placed, effect: 'unknown', reasons: [{ path: '', message: HALF_READ }] } : placed;
  });
}

/** kubectl refuses a changed object that has an unknown field, and its effect was judged without that field. */
function reportTypos({ objects, findings }: Side, changes: readonly ManifestChange[]): void {
  const changed = new Set(changes.map(idOf));
  for (const item of objects.filter((one) => changed.has(idOfItem(one)))) {
    for (const fault of misreadings(item.object)) findings.add(item, fault);
  }
}

/**
 * `compareObjects` for the objects of YAML and JSON files. It builds nothing: a changed kustomization or patch is
 * `unknown`, and a Helm template is an error, as is all else that cannot be read.
 *
 * @throws {ClusterApiError} If a side is not a list of `{ path, text }`. A fault in a text is a finding.
 * @example
 * const { changes } = compareManifests([{ path: 'a.yaml', text: oldText }], [{ path: 'a.yaml', text: newText }]);
 * for (const { file, line, effect } of changes) console.log(`${file}:${line}: ${effect}`);
 */
export function compareManifests(before: readonly ManifestFile[], after: readonly ManifestFile[]): ManifestComparison {
  const [old, now] = [readSide(requireFiles(before)), readSide(requireFiles(after))];
  const changes = [...objectChanges(old, now), ...recipeChanges(old, now)].sort(byEffect);
  reportTypos(now, changes);
  noteUnbuilt([now, old]);
  return { changes, before: old.findings.byFile(), after: now.findings.byFile() };
}
