// What the transformers for names, namespaces, labels, replicas and images do to a field.
import { fieldsOf } from '../../json/read.js';
import type { FieldWork } from './field-specs.js';
import { EMPTY_MAP, isMap, isScalar, nodeOfValue, textIn, textNode, unknownText } from './node.js';
import { identitiesOf, identityOf, type Resource } from './resource.js';
import { fieldIn, type Setting, wordIn } from './setting.js';

const BLANK_TEXT = textNode('');

export function pairsWork({ value }: Setting): FieldWork {
  const pairs = Object.entries(fieldsOf(value)).map(([key, text]) => [key, textNode(String(text))] as const);
  return {
    blank: EMPTY_MAP,
    change: (node) => (isMap(node) ? new Map([...node, ...pairs]) : node),
    isFor: () => pairs.length > 0,
  };
}

export function namespaceWork(namespace: string, isForUnsetOnly: boolean): FieldWork {
  return { blank: BLANK_TEXT, change: (node) => (isForUnsetOnly && textIn(node) !== '' ? node : textNode(namespace)) };
}

export function mayBeRenamed(resource: Resource): boolean {
  return !['CustomResourceDefinition', 'APIService', 'Namespace'].includes(identityOf(resource).kind);
}

export function affixWork(prefix: string, suffix: string): FieldWork {
  return { blank: BLANK_TEXT, change: (node) => textNode(prefix + textIn(node) + suffix), isFor: mayBeRenamed };
}

export function replicasWork(replica: Setting): FieldWork {
  return {
    blank: BLANK_TEXT,
    change: () => nodeOfValue(fieldIn(replica, 'count').value ?? 0),
    isFor: (resource) => identitiesOf(resource).some(({ name }) => name === wordIn(replica, 'name')),
  };
}

/** The comparison needs to know only where the new image goes, and not what it is. */
export function imageWork(image: Setting): FieldWork {
  const name = wordIn(image, 'name');
  return {
    change: (node) => (isScalar(node) && node.text.includes(name) ? textNode(node.text + unknownText('image')) : node),
  };
}
