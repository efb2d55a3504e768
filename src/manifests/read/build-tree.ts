import { isAlias, isMap, isPair, isScalar, type Pair, type ParsedNode, type Scalar } from 'yaml';
import { MAX_DEPTH } from '../../json/limits.js';
import { type Fields, isFields } from '../../json/read.js';
import { quote } from '../../json/text.js';
import { type Draft, put } from '../../json/update.js';
import { plainValueOf } from '../../kube/plain-scalar.js';
import type { EarlyMaps } from './compose.js';
import { MAX_ALIASED_VALUES } from './limits.js';
import { MERGE_KEY, type Member, type ScalarNode, type SourceNode } from './tree.js';
import { Unreadable } from './unreadable.js';
import { unmaskVariables } from './variables.js';

type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

interface Builder {
  text: string;
  early: EarlyMaps;
  /** Each anchor, with the number of values that it stands for. */
  anchors: Map<string, { node: SourceNode; size: number }>;
  /** The values so far, with those that aliases stand for. */
  size: number;
}

export const TOO_DEEP = `the document is nested more than ${MAX_DEPTH} levels deep`;

/** Skips the blanks, commas and comments between two members. */
function nextContent(text: string, from: number): number {
  let offset = from;
  while (offset < text.length) {
    const character = text.charAt(offset);
    if (character === '#') offset = text.indexOf('\n', offset) + 1 || text.length;
    else if (' \t\r\n,'.includes(character)) offset++;
    else break;
  }
  return offset;
}

function scalarNode({ text }: Builder, parsed: Scalar.Parsed): ScalarNode {
  const source = unmaskVariables(parsed.source);
  const isTyped = parsed.tag ? /:(int|float|bool|null)$/.test(parsed.tag) : parsed.type === 'PLAIN';
  let [start, end] = parsed.range;
  if (start === end) {
    while (text[start - 1] === ' ') start--;
    end = start;
  } else if (text[end - 1] === '\n') {
    // A block scalar's range has its last line end, which belongs to the line.
    end -= text[end - 2] === '\r' ? 2 : 1;
  }
  return { type: 'scalar', start, end, value: isTyped ? plainValueOf(source) : source };
}

function entryOf(builder: Builder, pair: ParsedPair, start: number, depth: number): Member {
  const key = nodeOf(builder, pair.key, depth);
  if (typeof key.value === 'object' && key.value !== null) {
    throw new Unreadable(key.start, 'a key must be text, not a map or a list');
  }
  const node: SourceNode = pair.value
    ? nodeOf(builder, pair.value, depth)
    : { type: 'scalar', start: key.end, end: key.end, value: null };
  return { key: String(key.value), start, keyEnd: key.end, node };
}

/** As in kubectl, a merge key overrides the keys before it, and an earlier map of its list wins over a later one. */
function fieldsFrom(members: readonly Member[]): Fields {
  const fields: Draft = {};
  const merged = new Set<string>();
  for (const { key, start, node } of members) {
    if (key === MERGE_KEY) {
      const maps: unknown[] = [node.value].flat();
      if (!maps.every(isFields)) throw new Unreadable(start, 'a merge key (<<) needs a map, or a list of maps');
      for (const [name, value] of maps.reverse().flatMap(Object.entries)) {
        if (!Object.hasOwn(fields, name)) merged.add(name);
        put(fields, name, value);
      }
    } else if (Object.hasOwn(fields, key) && !merged.delete(String(key))) {
      const isJoined = key === 'apiVersion' || key === 'kind';
      const remedy = isJoined ? 'put a line of --- between two objects' : 'remove one of the two';
      throw new Unreadable(start, `duplicate key ${quote(key)}; ${remedy}`);
    } else put(fields, String(key), node.value);
  }
  return fields;
}

function unanchoredNodeOf(builder: Builder, parsed: ParsedNode, depth: number): SourceNode {
  const [start, rangeEnd] = parsed.range;
  if (isScalar(parsed)) return scalarNode(builder, parsed);
  if (isAlias(parsed)) {
    const anchor = builder.anchors.get(parsed.source);
    if (!anchor) throw new Unreadable(start, `the alias *${parsed.source} has no complete anchor before it`);
    builder.size += anchor.size;
    if (builder.size > MAX_ALIASED_VALUES + builder.text.length) {
      throw new Unreadable(start, `the aliases of this document expand to more than ${MAX_ALIASED_VALUES} values`);
    }
    return { type: 'alias', start, end: rangeEnd, value: anchor.node.value, target: anchor.node };
  }
  if (depth > MAX_DEPTH) throw new Unreadable(start, TOO_DEEP);
  const isFlow = parsed.flow === true;
  // `[a: b]` holds a map that has no braces of its own.
  let end = isFlow && '[{'.includes(builder.text.charAt(start)) ? start + 1 : start;
  const items: readonly (ParsedPair | ParsedNode)[] = parsed.items;
  const members = items.map((item, index): Member => {
    const at = nextContent(builder.text, end);
    const member = isPair<ParsedNode, ParsedNode | null>(item)
      ? entryOf(builder, item, at, depth + 1)
      : { key: index, start: at, keyEnd: isFlow ? at : at + 1, node: nodeOf(builder, item, depth + 1) };
    end = member.node.end;
    return member;
  });
  if (isFlow) end = rangeEnd;
  return isMap(parsed)
    ? { type: 'map', start, end, value: fieldsFrom(members), isFlow, members }
    : { type: 'list', start, end, value: members.map(({ node }) => node.value), isFlow, members };
}

function takeEarly({ early }: Builder, parsed: ParsedNode): ParsedNode | undefined {
  if (!isMap(parsed) || parsed.items.length > 0) return undefined;
  const map = early.get(parsed.range[0]);
  early.delete(parsed.range[0]);
  return map;
}

function nodeOf(builder: Builder, parsed: ParsedNode, depth: number): SourceNode {
  const sizeBefore = builder.size++;
  const node = unanchoredNodeOf(builder, takeEarly(builder, parsed) ?? parsed, depth);
  if (parsed.anchor) builder.anchors.set(parsed.anchor, { node, size: builder.size - sizeBefore });
  return node;
}

/** Turns the parser's nodes into ours, which are much smaller. An alias shares its anchor's value, and costs nothing. */
export function buildTree(text: string, contents: ParsedNode, early: EarlyMaps): SourceNode {
  return nodeOf({ text, early, anchors: new Map(), size: 0 }, contents, 0);
}
