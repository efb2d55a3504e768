// What is kept of a parsed document: each value, and where in the document's text it is written.

import { memoizeWeakly } from '../../json/memoize.js';
import type { Path } from '../../json/path.js';
import type { Fields } from '../../json/read.js';

export interface Range {
  start: number;
  end: number;
}

/** A node's range leaves out its anchor and tag, and whatever follows its last character of content. */
export type SourceNode = ScalarNode | AliasNode | CollectionNode;

export interface ScalarNode extends Range {
  type: 'scalar';
  value: unknown;
}

export interface AliasNode extends Range {
  type: 'alias';
  value: unknown;
  target: SourceNode;
}

export interface CollectionNode extends Range {
  type: 'map' | 'list';
  /** With aliases and merge keys resolved. */
  value: Fields | readonly unknown[];
  /** Whether it is written in brackets, as JSON is. */
  isFlow: boolean;
  members: Member[];
}

/** An entry of a map, or an item of a list. */
export interface Member {
  key: string | number;
  /** Where the key or the dash starts. */
  start: number;
  /** Where the key or the dash ends. An item in brackets has neither, so this is its start. */
  keyEnd: number;
  node: SourceNode;
}

export const MERGE_KEY = '<<';

export function isCollection(node: SourceNode | undefined): node is CollectionNode {
  return node?.type === 'map' || node?.type === 'list';
}

const indexOf = memoizeWeakly(
  ({ members }: CollectionNode): Map<string | number, Member> => new Map(members.map((member) => [member.key, member])),
);
const FEW_MEMBERS = 16;

/** The member that is written in this very node, and not brought in by an alias or a merge key. */
export function memberOf(node: SourceNode | undefined, key: string | number): Member | undefined {
  if (!isCollection(node)) return undefined;
  if (node.type === 'list') return typeof key === 'number' ? node.members[key] : undefined;
  if (node.members.length <= FEW_MEMBERS) return node.members.find((member) => member.key === key);
  return indexOf(node).get(key);
}

export function nodeAt(root: SourceNode, path: Path): SourceNode | undefined {
  return path.reduce<SourceNode | undefined>((node, key) => memberOf(node, key)?.node, root);
}

/** How many of the ascending items start before the offset. */
export function countBefore<T>(items: readonly T[], startOf: (item: T) => number, offset: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const item = items[middle];
    if (item !== undefined && startOf(item) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
