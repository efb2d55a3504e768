// `patches`, its two forerunners, and the transformers that stand behind them.
import { embeddedFile } from '../read/embedded.js';
import { type FiledObject, objectsIn, type SourceFile } from '../read/repository.js';
import { withJsonPatch } from './json-patch.js';
import { documentsIn, doubt, fail, fileIn, type Layer, record, UNREADABLE, write } from './layer.js';
import { mergedNode } from './merge.js';
import { childOf, isMap, isScalar, type Node, nodeOfValue, textNode, valueOfNode, withChild } from './node.js';
import { identityOf, nodeOfObject, type Resource, withNameKept } from './resource.js';
import { doubtGuesses, isNamedBy, isPatchTarget, mayBeTarget, select } from './select.js';
import { fieldIn, isOn, objectOf, type Setting, settingOf } from './setting.js';

interface PatchEntry {
  setting: Setting;
  /** Whether a JSON patch lets the object be found by the name that it had before. */
  keepsName: boolean;
  /** Whether the labels and annotations of a merge patch become text, as they do on the way to a target. */
  isRetargeted: boolean;
}

function withTextMetadata(patch: Node): Node {
  return (['labels', 'annotations'] as const).reduce((node, part) => {
    const pairs = childOf(node, 'metadata', part);
    if (!isMap(pairs)) return node;
    const texts = Array.from(pairs, ([key, value]): [string, Node] => [
      key,
      isScalar(value) ? textNode(value.text) : value,
    ]);
    return withChild(node, ['metadata', part], new Map(texts));
  }, patch);
}

function mergePatched(layer: Layer, entry: PatchEntry, patch: FiledObject, resource: Resource): Resource | undefined {
  const options = fieldIn(entry.setting, 'options');
  const [mayRename, mayChangeKind] = [isOn(options, 'allowNameChange'), isOn(options, 'allowKindChange')];
  const body = entry.isRetargeted ? withTextMetadata(nodeOfObject(patch)) : nodeOfObject(patch);
  const merged = mergedNode(resource.node, body, (message) => fail(layer, entry.setting, message, resource));
  const fixed: (readonly [string, ...string[]])[] = [['apiVersion'], ['metadata', 'namespace']];
  if (!mayRename) fixed.push(['metadata', 'name']);
  if (!mayChangeKind) fixed.push(['kind']);
  const node =
    merged && fixed.reduce((result, keys) => withChild(result, keys, childOf(resource.node, ...keys)), merged);
  return node && { ...(mayRename || mayChangeKind ? withNameKept(resource) : resource), node };
}

function patched(layer: Layer, entry: PatchEntry, patch: FiledObject, resource: Resource): Resource | undefined {
  if (!Array.isArray(patch.value)) return mergePatched(layer, entry, patch, resource);
  const complain = (message: string): void => fail(layer, entry.setting, message, resource);
  const node = nodeOfValue(withJsonPatch(valueOfNode(resource.node), patch.value, complain));
  return { ...(entry.keepsName ? withNameKept(resource) : resource), node };
}

/** What a patch with no target applies to: the resource with its own version, kind, name and namespace. */
function namesakesOf(layer: Layer, patch: FiledObject): Resource[] {
  const own = identityOf({ node: nodeOfObject(patch) });
  const selector = { ...own, namespace: own.namespace || 'default', labels: '', annotations: '' };
  if (!own.kind) return [];
  const exact = layer.resources.filter((resource) => (layer.isExternal ? mayBeTarget : isNamedBy)(selector, resource));
  doubtGuesses(layer, settingOf(patch), selector, exact);
  if (exact.length > 0) return exact;
  fail(layer, { ...settingOf(patch), at: [own.kind, own.name] }, `the patch finds no ${own.kind} named ${own.name}`);
  // Kustomize before version 3 did not look at the namespace, and trees from then are still about.
  return layer.resources.filter((resource) => isNamedBy({ ...selector, namespace: '' }, resource));
}

function patchesIn(file: SourceFile | undefined): FiledObject[] | undefined {
  return documentsIn(file)?.flatMap((whole) =>
    Array.isArray(whole.value) ? whole : objectsIn(whole.file, whole.document),
  );
}

function apply(layer: Layer, entry: PatchEntry, patches: readonly FiledObject[] | undefined): void {
  const target = fieldIn(entry.setting, 'target');
  const selector = target.value === undefined ? undefined : target;
  const selected = selector && select(layer, selector, layer.isExternal ? mayBeTarget : isPatchTarget);
  if (!patches) doubt(layer, entry.setting, UNREADABLE, selected);
  for (const patch of patches ?? []) {
    const matches = selected ?? namesakesOf(layer, patch);
    const writes = write(layer, settingOf(patch), matches, (resource) => patched(layer, entry, patch, resource));
    record(layer, { type: 'patch', patch, selector, writes }, matches);
  }
}

/** A patch that is written in place: as a string, or as plain values where Flux allows that. */
function inlinePatches(setting: Setting): FiledObject[] | undefined {
  return typeof setting.value === 'string' ? patchesIn(embeddedFile(setting.holder, setting.at)) : [objectOf(setting)];
}

function patchesOf(layer: Layer, setting: Setting, field: string): FiledObject[] | undefined {
  const inline = fieldIn(setting, field);
  return inline.value ? inlinePatches(inline) : patchesIn(fileIn(layer, fieldIn(setting, 'path').value));
}

/** An item of `patches`. */
export function applyPatch(layer: Layer, setting: Setting): void {
  const isRetargeted = fieldIn(setting, 'target').value !== undefined;
  apply(layer, { setting, keepsName: true, isRetargeted }, patchesOf(layer, setting, 'patch'));
}

/** An item of `patchesJson6902`. Its transformer has another name for the `field` with the patch. */
export function applyJsonPatch(layer: Layer, setting: Setting, field = 'patch'): void {
  apply(layer, { setting, keepsName: false, isRetargeted: false }, patchesOf(layer, setting, field));
}

/** An item of `patchesStrategicMerge`, which is a patch or the name of its file. */
export function applyMergePatch(layer: Layer, setting: Setting): void {
  const isName = typeof setting.value === 'string' && !/[\n{]/.test(setting.value);
  const patches = isName ? patchesIn(fileIn(layer, setting.value)) : inlinePatches(setting);
  apply(layer, { setting, keepsName: false, isRetargeted: true }, patches);
}
