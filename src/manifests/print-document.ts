import { stringify } from 'yaml';
import { valueAt } from '../json/path.js';
import { fieldsOf } from '../json/read.js';
import type { ManifestObject } from './read/objects.js';
import type { DocumentText } from './read/split.js';
import { isCollection, memberOf, type SourceNode } from './read/tree.js';

/** A node's value, in which an integer that a number cannot hold is a bigint, and so is never rounded. */
function exactValueOf(node: SourceNode, text: string): unknown {
  switch (node.type) {
    case 'alias':
      return exactValueOf(node.target, text);
    case 'list':
      return node.members.map((member) => exactValueOf(member.node, text));
    case 'map': {
      const own = node.members.filter(({ key, node: member }) => valueAt(node.value, [key]) === member.value);
      return {
        ...node.value,
        ...Object.fromEntries(own.map((member) => [member.key, exactValueOf(member.node, text)])),
      };
    }
    case 'scalar': {
      const source = text.slice(node.start, node.end);
      return typeof node.value === 'number' && /^-?[1-9]\d{15,}$/.test(source) ? BigInt(source) : node.value;
    }
  }
}

/** A value as one document of a YAML stream. */
export function printValue(value: unknown): string {
  return `---\n${stringify(value, { compat: 'yaml-1.1', aliasDuplicateObjects: false, lineWidth: 0 })}`;
}

/** A document as it is written, with the marker and the line ends that it needs as a part of another stream. */
export function printDocument({ text }: DocumentText): string {
  const body = text.replace(/\r\n?/g, '\n').replace(/^(?:%.*\n)*---(?:[ \t]*\n|(?=\s))/, '');
  return `---\n${body}${body.endsWith('\n') ? '' : '\n'}`;
}

/** An object as one document of a YAML stream. One that was a YAML document already keeps its text and comments. */
export function printObject({ document, path, value }: ManifestObject): string {
  const node = path.reduce<SourceNode | undefined>((parent, key) => memberOf(parent, key)?.node, document.root);
  if (node === document.root && isCollection(node) && !node.isFlow) return printDocument(document);
  return printValue({ ...fieldsOf(value), ...fieldsOf(node && exactValueOf(node, document.text)) });
}
