// `transformers`: the same work as the fields of a kustomization, written as objects.
import { ownValue } from '../../json/read.js';
import { embeddedFile } from '../read/embedded.js';
import { type FiledObject, objectsIn } from '../read/repository.js';
import { workAt, workAtSpecs, workEverywhere } from './field-specs.js';
import { affixWork, imageWork, mayBeRenamed, namespaceWork, pairsWork, replicasWork } from './field-work.js';
import { kustomizationIn } from './kustomization-file.js';
import { documentsIn, doubt, fileIn, type Layer, pathIn, UNREADABLE, update } from './layer.js';
import { applyJsonPatch, applyMergePatch, applyPatch } from './patches.js';
import { applyReplacement } from './replacements.js';
import { withNameKept } from './resource.js';
import { isNamedBy, selectorOf } from './select.js';
import { fieldIn, isOn, listIn, type Setting, settingOf, wordIn } from './setting.js';

const MAX_NESTING = 10;
const NAME = 'metadata/name';

export function setNamespace(layer: Layer, namespace: string, specs: readonly Setting[], isForUnsetOnly = false): void {
  if (namespace === '') return;
  update(layer, layer.resources, withNameKept);
  workEverywhere(layer, 'metadata/namespace', specs, namespaceWork(namespace, isForUnsetOnly));
}

export function addAffixes(layer: Layer, prefix: string, suffix: string, specs: readonly Setting[]): void {
  if (prefix === '' && suffix === '') return;
  update(layer, layer.resources.filter(mayBeRenamed), withNameKept);
  workAt(layer, NAME, affixWork(prefix, suffix));
  workAtSpecs(layer, specs, affixWork(prefix, suffix), NAME);
}

function transformAffixes(layer: Layer, config: Setting): void {
  const specs = listIn(config, 'fieldSpecs');
  const forNames = specs.filter((spec) => wordIn(spec, 'path') === NAME);
  const renamed = layer.resources.filter((resource) => forNames.some((spec) => isNamedBy(selectorOf(spec), resource)));
  update(layer, renamed, withNameKept);
  workAtSpecs(layer, specs, affixWork(wordIn(config, 'prefix'), wordIn(config, 'suffix')));
}

type Transformer = (layer: Layer, config: Setting) => void;

function atOwnSpecs(field: string, workOf: typeof pairsWork): Transformer {
  return (layer, config) => workAtSpecs(layer, listIn(config, 'fieldSpecs'), workOf(fieldIn(config, field)));
}

/** The built-in transformers that the model knows. */
const TRANSFORMERS: Readonly<Record<string, Transformer>> = {
  PatchTransformer: applyPatch,
  PatchJson6902Transformer: (layer, config) => applyJsonPatch(layer, config, 'jsonOp'),
  PatchStrategicMergeTransformer(layer, config) {
    const entries = [...listIn(config, 'paths'), fieldIn(config, 'patches')];
    for (const entry of entries) if (entry.value) applyMergePatch(layer, entry);
  },
  ReplacementTransformer(layer, config) {
    for (const entry of listIn(config, 'replacements')) applyReplacement(layer, entry);
  },
  NamespaceTransformer(layer, config) {
    const namespace = wordIn(fieldIn(config, 'metadata'), 'namespace');
    setNamespace(layer, namespace, listIn(config, 'fieldSpecs'), isOn(config, 'unsetOnly'));
  },
  PrefixTransformer: transformAffixes,
  SuffixTransformer: transformAffixes,
  PrefixSuffixTransformer: transformAffixes,
  LabelTransformer: atOwnSpecs('labels', pairsWork),
  AnnotationsTransformer: atOwnSpecs('annotations', pairsWork),
  ReplicaCountTransformer: atOwnSpecs('replica', replicasWork),
  ImageTagTransformer: atOwnSpecs('imageTag', imageWork),
};

/** A folder can hold transformers too. The model follows one whose kustomization does no more than list them. */
function configsInFolder(layer: Layer, name: unknown, depth: number): FiledObject[] | undefined {
  const folder = pathIn(layer, name);
  const kustomization = kustomizationIn(layer.workshop, folder);
  const isList = Object.keys(kustomization?.value ?? {}).every((key) =>
    ['apiVersion', 'kind', 'resources'].includes(key),
  );
  if (!kustomization || !isList || depth > MAX_NESTING) return undefined;
  const parts = listIn(kustomization, 'resources').map((entry) => configsOf({ ...layer, folder }, entry, depth + 1));
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

function isInline({ value }: Setting): boolean {
  return /[\n{]/.test(String(value));
}

/** The objects that an item of `transformers` or `generators` stands for. Nothing if they cannot be told. */
export function configsOf(layer: Layer, entry: Setting, depth = 0): FiledObject[] | undefined {
  const file = isInline(entry) ? embeddedFile(entry.holder, entry.at) : fileIn(layer, entry.value);
  if (!file) return configsInFolder(layer, entry.value, depth);
  return documentsIn(file)?.flatMap(({ document }) => objectsIn(file, document));
}

function applyEntry(layer: Layer, entry: Setting): void {
  const configs = configsOf(layer, entry);
  if (!configs) doubt(layer, entry, `${UNREADABLE}, or a folder that builds its transformers`);
  for (const config of configs ?? []) {
    const setting = settingOf(config);
    const kind = wordIn(setting, 'kind');
    const transform = wordIn(setting, 'apiVersion') === 'builtin' ? ownValue(TRANSFORMERS, kind) : undefined;
    layer.workshop.settings.add(config.document);
    if (transform) transform(layer, setting);
    else doubt(layer, entry, `the command does not model the transformer ${kind}`);
  }
}

/** Those that are written in place run first. */
export function applyTransformers(layer: Layer, transformers: Setting): void {
  const entries = listIn(transformers);
  for (const entry of [...entries.filter(isInline), ...entries.filter((one) => !isInline(one))])
    applyEntry(layer, entry);
}
