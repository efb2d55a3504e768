// Generators make none of our objects, but a replacement may read what they make.
import { fieldsOf } from '../../json/read.js';
import { mayHoldOurs } from '../read/repository.js';
import { doubt, fileIn, type Layer, outputOfFile, update } from './layer.js';
import { childOf, nodeOfValue, unknownText, valueOfNode, withChild } from './node.js';
import { newResource } from './resource.js';
import { isNamedBy } from './select.js';
import { fieldIn, listIn, type Setting, settingOf, wordIn } from './setting.js';
import { configsOf } from './transformers.js';

type Pair = [key: string, value: string];

function pairOf(line: string): Pair {
  const [key = '', ...rest] = line.split('=');
  return [key, rest.join('=')];
}

function pairsOfEnvFile(layer: Layer, { value }: Setting): Pair[] {
  const lines = fileIn(layer, value)?.text.split(/\r?\n/) ?? [];
  return lines
    .map((line) => line.trimStart())
    .filter((line) => /^[^#]/.test(line))
    .map(pairOf);
}

/** A change to such a file changes what the generator makes, and the hash in its name. */
function pairOfFile(layer: Layer, entry: Setting): Pair {
  const [key, given] = pairOf(String(entry.value));
  const file = fileIn(layer, given || key);
  if (file && mayHoldOurs(file.text)) {
    doubt(
      layer,
      entry,
      'it copies the text of this file, and so would make something else',
      outputOfFile(file).resources,
    );
  }
  return [given ? key : (key.split('/').at(-1) ?? key), unknownText(`text of ${given || key}`)];
}

function dataOf(layer: Layer, generator: Setting): Pair[] {
  const envs = [...listIn(generator, 'envs'), fieldIn(generator, 'env')].filter(({ value }) => value);
  return [
    ...envs.flatMap((entry) => pairsOfEnvFile(layer, entry)),
    ...listIn(generator, 'literals').map(({ value }): Pair => {
      const [key, text] = pairOf(String(value));
      return [key, text.replace(/^(["'])(.*)\1$/s, '$2')];
    }),
    ...listIn(generator, 'files').map((entry) => pairOfFile(layer, entry)),
  ];
}

export function generate(layer: Layer, generator: Setting, kind: 'ConfigMap' | 'Secret'): void {
  const pairs = dataOf(layer, generator);
  const data = Object.fromEntries(
    kind === 'Secret' ? pairs.map(([key]) => [key, unknownText(`secret ${key}`)]) : pairs,
  );
  const word = (name: string): string => wordIn(generator, name) || wordIn(fieldIn(generator, 'metadata'), name);
  const [name, namespace] = [word('name'), word('namespace')];
  const selector = { group: '', version: 'v1', kind, name, namespace: namespace || 'default' };
  const namesakes = layer.resources.filter((resource) => isNamedBy(selector, resource));
  update(layer, namesakes, (resource) => {
    const kept = wordIn(generator, 'behavior') === 'merge' ? childOf(resource.node, 'data') : undefined;
    const node = withChild(resource.node, ['data'], nodeOfValue({ ...fieldsOf(kept && valueOfNode(kept)), ...data }));
    return { ...resource, node };
  });
  if (namesakes.length > 0) return;
  const options = fieldIn(generator, 'options');
  const [labels, annotations] = ['labels', 'annotations'].map((part) => fieldsOf(fieldIn(options, part).value));
  const node = nodeOfValue({ apiVersion: 'v1', kind, metadata: { name, namespace, labels, annotations }, data });
  layer.resources = [...layer.resources, newResource(`${layer.name} ${kind} ${namespace} ${name}`, node)];
}

/** An item of `generators`. A plugin may make any object, but the usual one for SOPS makes only Secrets. */
export function runGenerator(layer: Layer, entry: Setting): void {
  const configs = configsOf(layer, entry)?.map(settingOf);
  layer.isComplete &&= configs !== undefined;
  for (const config of configs ?? []) {
    const kind = wordIn(config, 'kind');
    if (kind === 'ConfigMapGenerator') generate(layer, config, 'ConfigMap');
    else if (kind === 'SecretGenerator') generate(layer, config, 'Secret');
    else layer.isComplete &&= kind === 'ksops';
  }
}
