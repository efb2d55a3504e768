// A value as kustomize holds it. A scalar has a tag and a style beside its text, and a patch or a replacement can change one
// of the three and keep the others: a bare 60 that is merged over "110" is built as "60".
import { isFields } from '../../json/read.js';
import { plainValueOf } from '../../kube/plain-scalar.js';
import { MERGE_KEY, type Member, type SourceNode } from '../read/tree.js';

export interface Scalar {
  text: string;
  /** A date, and a field that a replacement creates, have none, and so get the type that their text suggests. */
  tag: 'string' | 'number' | 'boolean' | 'null' | undefined;
  isQuoted: boolean;
}

export type MapNode = ReadonlyMap<string, Node>;

/** Nodes are never changed, so builds share them. */
export type Node = Scalar | MapNode | readonly Node[];

export const EMPTY_MAP: MapNode = new Map();

export function isMap(node: Node | undefined): node is MapNode {
  return node instanceof Map;
}

export function isList(node: Node | undefined): node is readonly Node[] {
  return Array.isArray(node);
}

export function isScalar(node: Node | undefined): node is Scalar {
  return node !== undefined && !isMap(node) && !isList(node);
}

export function isNull(node: Node | undefined): boolean {
  return isScalar(node) && node.tag === 'null';
}

export function childOf(node: Node | undefined, ...keys: readonly string[]): Node | undefined {
  return keys.reduce((parent, key) => (isMap(parent) ? parent.get(key) : undefined), node);
}

export function textIn(node: Node | undefined): string {
  return isScalar(node) && node.tag !== 'null' ? node.text : '';
}

/** A copy with a new value at the keys, or without one. Missing parents are made. */
export function withChild(
  node: Node | undefined,
  keys: readonly [string, ...string[]],
  value: Node | undefined,
): MapNode {
  const [key, next, ...rest] = keys;
  const copy = new Map(isMap(node) ? node : EMPTY_MAP);
  const child = next === undefined ? value : withChild(copy.get(key), [next, ...rest], value);
  if (child === undefined) copy.delete(key);
  else copy.set(key, child);
  return copy;
}

const DATE = /^(\d{4}-\d\d-\d\d)(?: (\d\d:\d\d:\d\d))?$/;

/** Unlike kubectl, kustomize reads `yes` and `off` as text, and writes a date out as a time. */
function bareValueOf(text: string): unknown {
  const [, day, time = '00:00:00'] = DATE.exec(text) ?? [];
  const value = day ? `${day}T${time}Z` : plainValueOf(text);
  return typeof value === 'boolean' && !/^(?:true|false)$/i.test(text) ? text : value;
}

function tagOf(value: unknown): Scalar['tag'] {
  const type = typeof value;
  return type === 'string' || type === 'number' || type === 'boolean' ? type : 'null';
}

/** Whether the text still suits the tag. Kustomize fails on a number that a replacement has filled with a word. */
export function suitsTag({ text, tag }: Scalar): boolean {
  return tag === undefined || tag === 'string' || tag === tagOf(bareValueOf(text));
}

export function textNode(text: string): Scalar {
  const needsQuotes = plainValueOf(text) !== text || /^[\s,[\]{}#&*!|>'"%@`]|^[-?]( |$)|\n|:( |$)| #|\s$/.test(text);
  return { text, tag: 'string', isQuoted: needsQuotes };
}

/** As kustomize holds a value that has been through JSON. */
export function nodeOfValue(value: unknown): Node {
  if (Array.isArray(value)) return value.map(nodeOfValue);
  if (isFields(value)) return new Map(Object.entries(value).map(([key, member]) => [key, nodeOfValue(member)]));
  return typeof value === 'string' ? textNode(value) : { text: String(value), tag: tagOf(value), isQuoted: false };
}

const VALUES = new WeakMap<MapNode | readonly Node[], unknown>();

/** What kustomize prints for the node. */
export function valueOfNode(node: Node): unknown {
  if (isScalar(node)) return node.isQuoted || node.tag === 'string' ? node.text : bareValueOf(node.text);
  const value =
    VALUES.get(node) ??
    (isList(node)
      ? node.map(valueOfNode)
      : Object.fromEntries(Array.from(node, ([key, member]) => [key, valueOfNode(member)])));
  VALUES.set(node, value);
  return value;
}

function keyOf({ key, start, keyEnd }: Member, text: string): string {
  const written = text.slice(start, keyEnd);
  return typeof plainValueOf(written) === 'boolean' ? written : String(key);
}

function mapOfSource(members: readonly Member[], text: string): MapNode {
  const merged = members.filter(({ key }) => key === MERGE_KEY).flatMap(({ node }) => nodeOfSource(node, text));
  const own = members.filter(({ key }) => key !== MERGE_KEY);
  return new Map([
    ...merged.reverse().flatMap((map) => (isMap(map) ? [...map] : [])),
    ...own.map((member): [string, Node] => [keyOf(member, text), nodeOfSource(member.node, text)]),
  ]);
}

/** As kustomize reads a part of a document that has the given text. */
export function nodeOfSource(source: SourceNode, text: string): Node {
  switch (source.type) {
    case 'alias':
      return nodeOfSource(source.target, text);
    case 'list':
      return source.members.map((member) => nodeOfSource(member.node, text));
    case 'map':
      return mapOfSource(source.members, text);
    case 'scalar': {
      const written = text.slice(source.start, source.end);
      if (typeof source.value !== 'string') return { text: written, tag: tagOf(bareValueOf(written)), isQuoted: false };
      return { text: source.value, tag: DATE.test(written) ? undefined : 'string', isQuoted: /^["'|>]/.test(written) };
    }
  }
}

const UNKNOWN_MARK = '${unknown ';

/** Stands for text that only the real build knows. It has the form of a variable, and so passes wherever one does. */
export function unknownText(origin: string): string {
  return `${UNKNOWN_MARK}${origin}}`;
}

export function isUnknownText(text: string): boolean {
  return text.includes(UNKNOWN_MARK);
}
