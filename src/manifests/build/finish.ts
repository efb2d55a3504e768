// What kustomize does once, at the end of a build: it follows renames into references, and fills in vars.
import { nodeAtParts } from './field-path.js';
import { type FieldWork, reachOf, workAt, workAtSpecs } from './field-specs.js';
import { documentsIn, doubt, fail, fileIn, type Layer, lastingIn, record, UNREADABLE } from './layer.js';
import { childOf, isList, isMap, isScalar, type Node, type Scalar, textIn, textNode, withChild } from './node.js';
import { identityOf, type Resource } from './resource.js';
import { isNamedBy, select, selectorOf } from './select.js';
import { fieldIn, listIn, type Setting, settingOf, wordIn } from './setting.js';

/** The sections of a file in `configurations` that are lists of field specs. */
const SPEC_SECTIONS = [
  'namePrefix',
  'nameSuffix',
  'namespace',
  'commonLabels',
  'labels',
  'templateLabels',
  'commonAnnotations',
  'images',
  'replicas',
  'varReference',
];

/** An item of `configurations`. */
export function configure(layer: Layer, entry: Setting): void {
  const [holder] = documentsIn(fileIn(layer, entry.value)) ?? [];
  if (!holder) {
    layer.lasting.set(entry, 'unreadable');
    return;
  }
  layer.workshop.settings.add(holder.document);
  for (const section of [...SPEC_SECTIONS, 'nameReference']) {
    for (const spec of listIn(settingOf(holder), section)) layer.lasting.set(spec, section);
  }
}

/** How many layers the two came through together. Where a base is used twice, a reference stays within its copy. */
function closeness(a: Resource, b: Resource): number {
  const [own, other] = [a.key.split('/'), b.key.split('/')];
  return own.findIndex((part, index) => part !== other[index]);
}

function referenceWork(layer: Layer, reference: Setting): FieldWork {
  const candidates = layer.resources.filter((one) => one.earlier.length > 0 && isNamedBy(selectorOf(reference), one));
  const change = (node: Node, referrer: Resource): Node => {
    if (isList(node)) return node.map((item) => change(item, referrer));
    const name = textIn(isMap(node) ? childOf(node, 'name') : node);
    const namesakes = candidates.filter(
      (one) =>
        one.earlier.some((earlier) => earlier.name === name) &&
        identityOf(one).namespace === identityOf(referrer).namespace,
    );
    const [referral] = namesakes.sort((a, b) => closeness(b, referrer) - closeness(a, referrer));
    if (!referral) return node;
    const present = identityOf(referral);
    if (!isMap(node)) return textNode(present.name);
    const named = withChild(node, ['name'], textNode(present.name));
    return present.namespace ? withChild(named, ['namespace'], textNode(present.namespace)) : named;
  };
  return { change };
}

function followRenames(layer: Layer): void {
  for (const reference of lastingIn(layer, 'nameReference')) {
    select(layer, reference, isNamedBy);
    workAtSpecs(layer, listIn(reference, 'fieldSpecs'), referenceWork(layer, reference));
  }
}

/** A var's path may have an index or a key in brackets right after a name: `spec.files[0].path`. */
export function partsOfVar(fieldPath: string): string[] {
  return (fieldPath.match(/\[[^\]]*\]|[^.[]+/g) ?? []).map((part) =>
    part.includes('.') ? part : part.replace(/^\[|\]$/g, ''),
  );
}

function valueOfVar(layer: Layer, variable: Setting): [string, Scalar][] {
  const selector = fieldIn(variable, 'objref');
  const path = fieldIn(fieldIn(variable, 'fieldref'), 'fieldPath');
  const matches = select(layer, selector, isNamedBy);
  record(layer, { type: 'path', path, syntax: 'var', selector }, matches);
  const [from] = matches;
  const value = from && nodeAtParts(from.node, partsOfVar(String(path.value ?? 'metadata.name')));
  if (isScalar(value)) return [[wordIn(variable, 'name'), value]];
  fail(layer, variable, 'the var finds no value', from);
  return [];
}

function fillInVars(layer: Layer): void {
  const values = new Map(lastingIn(layer, 'vars').flatMap((variable) => valueOfVar(layer, variable)));
  if (values.size === 0) return;
  const filled = (node: Node): Node => {
    if (!isScalar(node) || !node.text.includes('$(')) return node;
    const whole = values.get(/^\$\((.*)\)$/.exec(node.text)?.[1] ?? '');
    return whole ?? textNode(node.text.replace(/\$\((.*?)\)/g, (use, name) => values.get(name)?.text ?? use));
  };
  const change = (node: Node): Node => {
    if (isMap(node)) return new Map(Array.from(node, ([key, value]) => [key, filled(value)]));
    return isList(node) ? node.map(filled) : filled(node);
  };
  for (const path of ['metadata/labels', 'metadata/annotations']) workAt(layer, path, { change });
  workAtSpecs(layer, lastingIn(layer, 'varReference'), { change });
}

/** `openapi` and `crds` name a file of schemas, which changes how kustomize treats the kinds in it. */
export function noteSchemas(layer: Layer, setting: Setting): void {
  const file = fileIn(layer, setting.value);
  layer.lasting.set(file ? { ...setting, value: file.text } : setting, file ? 'schemas' : 'unreadable');
}

function doubtTheRest(layer: Layer): void {
  for (const setting of lastingIn(layer, 'unreadable')) doubt(layer, setting, UNREADABLE);
  for (const setting of lastingIn(layer, 'schemas')) {
    const words = new Set(String(setting.value).match(/\w+/g));
    const matches = layer.resources.filter((resource) => words.has(identityOf(resource).kind));
    doubt(layer, setting, 'its schemas change how kustomize treats this kind, for one version of it', matches);
  }
}

export function finish(layer: Layer): void {
  // A spec that no transformer uses today must not be left behind either.
  for (const spec of SPEC_SECTIONS.flatMap((section) => lastingIn(layer, section))) reachOf(layer, spec);
  followRenames(layer);
  fillInVars(layer);
  doubtTheRest(layer);
}
