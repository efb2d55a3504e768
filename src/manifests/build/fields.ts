// The fields of a kustomization that the model knows, in the order in which kustomize works through them.
import { fieldsOf } from '../../json/read.js';
import { workAtSpecs, workEverywhere } from './field-specs.js';
import { imageWork, pairsWork, replicasWork } from './field-work.js';
import { configure, noteSchemas } from './finish.js';
import { generate, runGenerator } from './generators.js';
import { doubt, type Layer, lastingIn } from './layer.js';
import { applyJsonPatch, applyMergePatch, applyPatch } from './patches.js';
import { applyReplacement } from './replacements.js';
import { fieldIn, isOn, listIn, type Setting } from './setting.js';
import { addAffixes, applyTransformers, setNamespace } from './transformers.js';

type Field = (layer: Layer, setting: Setting) => void;
type Fields = Readonly<Record<string, Field>>;

function each(apply: Field): Field {
  return (layer, setting) => {
    for (const item of listIn(setting)) apply(layer, item);
  };
}

const addsUnknownObjects: Field = (layer) => {
  layer.isComplete = false;
};

function addLabels(layer: Layer, entry: Setting): void {
  const wider = isOn(entry, 'includeSelectors')
    ? 'commonLabels'
    : isOn(entry, 'includeTemplates')
      ? 'templateLabels'
      : '';
  const specs = [...listIn(entry, 'fields'), ...lastingIn(layer, 'labels'), ...lastingIn(layer, wider)];
  workEverywhere(layer, 'metadata/labels', specs, pairsWork(fieldIn(entry, 'pairs')));
}

const setImages: Field = each((layer, image) => workAtSpecs(layer, lastingIn(layer, 'images'), imageWork(image)));

/** These come after `resources` and `bases`, and before `components`. */
export const GATHERING_FIELDS: Fields = {
  configurations: each(configure),
  crds: each(noteSchemas),
  openapi(layer, setting) {
    if (fieldIn(setting, 'path').value) noteSchemas(layer, fieldIn(setting, 'path'));
  },
  configMapGenerator: each((layer, generator) => generate(layer, generator, 'ConfigMap')),
  secretGenerator: each((layer, generator) => generate(layer, generator, 'Secret')),
  helmCharts: each(addsUnknownObjects),
  helmChartInflationGenerator: each(addsUnknownObjects),
  generators: each(runGenerator),
};

/** These come after `components`. */
export const TRANSFORMING_FIELDS: Fields = {
  patchesStrategicMerge: each(applyMergePatch),
  patches: each(applyPatch),
  namespace: (layer, { value }) => setNamespace(layer, String(value), lastingIn(layer, 'namespace')),
  namePrefix: (layer, { value }) => addAffixes(layer, String(value), '', lastingIn(layer, 'namePrefix')),
  nameSuffix: (layer, { value }) => addAffixes(layer, '', String(value), lastingIn(layer, 'nameSuffix')),
  labels: each(addLabels),
  commonLabels: (layer, pairs) =>
    workEverywhere(layer, 'metadata/labels', lastingIn(layer, 'commonLabels'), pairsWork(pairs)),
  commonAnnotations: (layer, pairs) =>
    workEverywhere(layer, 'metadata/annotations', lastingIn(layer, 'commonAnnotations'), pairsWork(pairs)),
  patchesJson6902: each((layer, entry) => applyJsonPatch(layer, entry)),
  replicas: each((layer, replica) => workAtSpecs(layer, lastingIn(layer, 'replicas'), replicasWork(replica))),
  images: setImages,
  imageTags: setImages,
  replacements: each(applyReplacement),
  transformers: applyTransformers,
  vars: each((layer, variable) => layer.lasting.set(variable, 'vars')),
};

export const INCLUDING_FIELDS: readonly string[] = ['resources', 'bases', 'components'];

/** These treat an object in the same way in either version, or do not touch one. */
const HARMLESS_FIELDS = [
  'apiVersion',
  'kind',
  'metadata',
  'generatorOptions',
  'helmGlobals',
  'sortOptions',
  'buildMetadata',
];

const KNOWN_FIELDS: ReadonlySet<string> = new Set(
  [...INCLUDING_FIELDS, ...Object.keys(GATHERING_FIELDS), ...Object.keys(TRANSFORMING_FIELDS), ...HARMLESS_FIELDS].map(
    (name) => name.toLowerCase(),
  ),
);

export function applyFields(layer: Layer, kustomization: Setting, fields: Fields): void {
  for (const [name, apply] of Object.entries(fields)) {
    const setting = fieldIn(kustomization, name);
    if (setting.value !== undefined) apply(layer, setting);
  }
}

/** Any other field, such as `validators`, may do anything to any object. */
export function doubtOtherFields(layer: Layer, kustomization: Setting): void {
  for (const name of Object.keys(fieldsOf(kustomization.value))) {
    const setting = fieldIn(kustomization, name);
    const isSet = setting.value !== undefined && !(Array.isArray(setting.value) && setting.value.length === 0);
    if (isSet && !KNOWN_FIELDS.has(name.toLowerCase())) doubt(layer, setting, `the command does not model ${name}`);
  }
}
