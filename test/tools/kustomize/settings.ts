// Each function adds one setting to a kustomization. `layer.objects` roughly follows what the build has by then, so
// that most settings find their object and their field.
import { stringify } from 'yaml';
import { depthIn, nested, withValue } from './objects.js';

export const print = (dice, value) =>
  dice.chance(12) ? `${JSON.stringify(value)}\n` : stringify(value, { aliasDuplicateObjects: false });

function add(layer, list, entry) {
  layer.kustomization[list] = [...(layer.kustomization[list] ?? []), entry];
}

function addFile(layer, text) {
  const name = `${Object.keys(layer.files).length}.yaml`;
  layer.files[name] = text;
  return name;
}

function selectorOf(dice, { subject: { apiVersion, kind, name } }) {
  const [group, version] = apiVersion.split('/');
  return dice.pick([{ kind }, { kind }, { kind, name }, { kind, version }, { group, version, kind, name }]);
}

function targetOf(dice, one) {
  const { kind, apiVersion } = one.subject;
  if (dice.chance(80)) return selectorOf(dice, one);
  return dice.pick([
    { name: one.subject.name },
    { name: `.*${one.subject.name}.*`, kind },
    { kind, name: dice.pick(one.names) },
    { kind, name: 'renamed' },
    { kind: `${kind.slice(0, 8)}.*` },
    { group: apiVersion.split('/')[0], version: 'v1beta1' },
    { kind, version: 'v1beta2' },
    { kind, version: 'v1beta[12]' },
    { kind, namespace: 'fleet' },
    { kind, labelSelector: dice.pick(['tier=web', 'tier!=web', 'team', 'tier in (web, batch)']) },
    { kind, annotationSelector: 'owner=platform' },
  ]);
}

const REQUIRED = /(Ref|ref)(\/name)?$|\/class$|^spec\/workers/;

function editOf(dice, one) {
  const [path, values] = dice.pick(Object.entries(one.subject.fields));
  return { keys: path.split('/'), value: dice.chance(15) && !REQUIRED.test(path) ? null : dice.pick(values) };
}

function mergePatchOf(dice, one) {
  const { apiVersion, kind, name } = one.subject;
  let patch = { apiVersion, kind, metadata: { name } };
  if (dice.chance(2)) return { ...patch, $patch: 'delete' };
  for (let count = 1 + dice.below(2); count > 0; count--) {
    const { keys, value } = editOf(dice, one);
    const isMap = value?.constructor === Object;
    const written = isMap && dice.chance(25) ? { $patch: 'replace', ...value } : value;
    patch = JSON.parse(JSON.stringify(withValue(patch, keys, written ?? 'NULL')).replaceAll('"NULL"', 'null'));
    one.state = withValue(one.state, keys, value);
  }
  return patch;
}

function operationsOf(dice, one) {
  return Array.from({ length: 1 + dice.below(2) }, () => {
    const { keys, value } = editOf(dice, one);
    const depth = depthIn(one.state, keys);
    const [path, isThere] = [`/${keys.slice(0, depth + 1).join('/')}`, depth === keys.length];
    if (value === null && !isThere) return { op: 'test', path: '/metadata/labels/absent', value: null };
    const old = keys.reduce((inner, key) => inner?.[key], one.state);
    if (isThere && dice.chance(6)) return { op: 'copy', from: path, path };
    if (Array.isArray(old) && value?.length && dice.chance(50))
      return { op: 'add', path: `${path}/-`, value: value[0] };
    one.state = withValue(one.state, keys, value);
    if (value === null) return { op: 'remove', path };
    return { op: isThere && dice.chance(50) ? 'replace' : 'add', path, value: nested(keys.slice(depth + 1), value) };
  });
}

const bodyIn = (dice, layer, body) =>
  dice.chance(50) ? { patch: print(dice, body) } : { path: addFile(layer, print(dice, body)) };

/** The entry of the ConfigMap that suits a field. */
const SOURCES = Object.entries({ time: /imeout|Period/, share: /max[SU]/, number: /Args/, order: /Policy/, word: /./ });

function replacementOf(dice, layer, one) {
  const scalars = Object.entries(one.subject.fields).filter(([, values]) => values.some((v) => typeof v === 'string'));
  const present = scalars.filter(([path]) => depthIn(one.state, path.split('/')) === path.split('/').length);
  const create = present.length === 0 || dice.chance(20);
  const [path] = dice.pick(create ? scalars : present);
  const [key] = SOURCES.find(([, pattern]) => pattern.test(path));
  const [own, dotted] = [selectorOf(dice, one), path.replaceAll('/', '.')];
  if (!create && !layer.hasCopies && dice.chance(30)) {
    const targets = [{ select: { kind: 'ConfigMap' }, fieldPaths: ['data.copy'], options: { create: true } }];
    return { source: { ...own, fieldPath: dice.pick([dotted, dotted, dotted, 'apiVersion']) }, targets };
  }
  const reject = dice.chance(10) ? [selectorOf(dice, dice.pick(layer.objects))] : undefined;
  return {
    source: { kind: 'ConfigMap', fieldPath: `data.${key}` },
    targets: [{ select: own, reject, fieldPaths: [dotted], options: create ? { create } : undefined }],
  };
}

function addTransformer(dice, layer, kind, fields) {
  const name = `step-${layer.kustomization.transformers?.length ?? 0}`;
  const text = stringify({ apiVersion: 'builtin', kind, metadata: { name }, ...fields });
  add(layer, 'transformers', dice.chance(50) ? text : addFile(layer, text));
}

function fieldSpecOf(dice, one, path) {
  const { name: _, ...selector } = selectorOf(dice, one);
  return { ...selector, path };
}

const LABEL_PLACES = {
  ClusterClass: 'spec/workers/machineDeployments[]/template/metadata/labels',
  KubeadmControlPlane: 'spec/machineTemplate/metadata/labels',
};

const labelSpecOf = (dice, one) => ({
  ...fieldSpecOf(dice, one, LABEL_PLACES[one.subject.kind] ?? 'metadata/annotations'),
  create: true,
});

const referenceIn = ({ subject }) => Object.keys(subject.fields).find((path) => /(Ref|ref)$/.test(path));

const SETTINGS = {
  mergePatch: (dice, layer, one) => add(layer, 'patches', bodyIn(dice, layer, mergePatchOf(dice, one))),
  targetedMergePatch: (dice, layer, one) =>
    add(layer, 'patches', { target: targetOf(dice, one), ...bodyIn(dice, layer, mergePatchOf(dice, one)) }),
  jsonPatch: (dice, layer, one) =>
    add(layer, 'patches', { target: targetOf(dice, one), ...bodyIn(dice, layer, operationsOf(dice, one)) }),
  oldMergePatch: (dice, layer, one) =>
    add(layer, 'patchesStrategicMerge', addFile(layer, print(dice, mergePatchOf(dice, one)))),
  oldJsonPatch(dice, layer, one) {
    const target = { ...selectorOf(dice, one), name: one.subject.name };
    add(layer, 'patchesJson6902', { target, ...bodyIn(dice, layer, operationsOf(dice, one)) });
  },
  replacement(dice, layer, one) {
    const replacement = replacementOf(dice, layer, one);
    add(layer, 'replacements', dice.chance(70) ? replacement : { path: addFile(layer, print(dice, replacement)) });
  },
  transformer(dice, layer, one) {
    const target = targetOf(dice, one);
    const [kind, fieldsOf] = dice.pick([
      ['PatchTransformer', () => ({ target, ...bodyIn(dice, layer, operationsOf(dice, one)) })],
      ['PatchTransformer', () => ({ target, ...bodyIn(dice, layer, mergePatchOf(dice, one)) })],
      ['ReplacementTransformer', () => ({ replacements: [replacementOf(dice, layer, one)] })],
      ['LabelTransformer', () => ({ labels: { zone: 'a' }, fieldSpecs: [labelSpecOf(dice, one)] })],
      [
        'PrefixSuffixTransformer',
        () => ({ suffix: '-v2', fieldSpecs: [fieldSpecOf(dice, one, `${referenceIn(one)}/name`)] }),
      ],
      [
        'ValueAddTransformer',
        () => ({ value: 'a', targets: [{ selector: target, fieldPath: 'metadata/annotations/dir' }] }),
      ],
    ]);
    addTransformer(dice, layer, kind, fieldsOf());
  },
  rename(_, layer, one) {
    const patch = stringify([{ op: 'replace', path: '/metadata/name', value: 'renamed' }]);
    if (!layer.hasCopies) add(layer, 'patches', { target: { kind: one.subject.kind }, patch });
  },
  metadata(dice, layer, one) {
    const fields = dice.pick([
      { namespace: 'fleet' },
      { commonAnnotations: { owner: 'platform' } },
      { commonLabels: { team: 'a' } },
      { labels: [{ pairs: { unit: 'b' }, includeTemplates: true, fields: [labelSpecOf(dice, one)] }] },
    ]);
    Object.assign(layer.kustomization, fields);
  },
  nameReference(dice, layer, one) {
    const path = `${referenceIn(one)}${dice.pick(['', '/name', '/name'])}`;
    const reference = { kind: 'AcmeMachineTemplate', fieldSpecs: [fieldSpecOf(dice, one, path)] };
    add(layer, 'configurations', addFile(layer, stringify({ nameReference: [reference] })));
    layer.kustomization.nameSuffix = '-b';
  },
  variable(dice, layer, one) {
    if (layer.hasCopies || layer.kustomization.vars) return;
    const { apiVersion, kind, name } = one.subject;
    const fieldPath = referenceIn(one) ? `${referenceIn(one)}/name`.replaceAll('/', '.') : 'metadata.name';
    const variable = `VALUE_${dice.below(9999)}`;
    add(layer, 'vars', { name: variable, objref: { apiVersion, kind, name }, fieldref: { fieldPath } });
    layer.kustomization.commonAnnotations = { value: `$(${variable})` };
  },
};

const WEIGHTS = {
  mergePatch: 8,
  targetedMergePatch: 8,
  jsonPatch: 10,
  oldMergePatch: 2,
  oldJsonPatch: 2,
  replacement: 6,
  transformer: 4,
  rename: 1,
  metadata: 4,
  nameReference: 1,
  variable: 1,
};

const CHOICES = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

export function addSetting(dice, layer) {
  const choices = layer.hasCopies ? CHOICES.filter((name) => !/^(old)?mergePatch|replacement/i.test(name)) : CHOICES;
  SETTINGS[dice.pick(choices)](dice, layer, dice.pick(layer.objects));
}
