// Pairs the new value with the old text, one level at a time, and puts the members in the order of the old text.
import { isEqual } from '../../json/equal.js';
import { type Fields, fieldsOf, isFields } from '../../json/read.js';
import { isCollection, MERGE_KEY, type Range, type SourceNode } from '../read/tree.js';
import { commentsAfter, commentsAtOpening, commentsBefore, type Origin, partsOf } from './origin.js';
import { type Arrivals, partAt, type Routes } from './relocation.js';
import type { Source } from './source.js';

export interface Editor extends Source, Routes {
  /** The new values of the nodes seen so far, for the merge keys that name them. */
  newValues: Map<SourceNode, unknown>;
  /** Set when an alias or merge key that brings in a moved field has no place in the new text. */
  losesSharing: boolean;
}

/** A member of the new text. */
export interface Draft {
  key: string | number;
  value: unknown;
  /** Where it was written, unless it is new. */
  origin: Origin | undefined;
  arrivals: Arrivals | undefined;
  /** The offset in the old text that decides its order. */
  position: number;
  /** The member whose key has become this value, as an argument's does. */
  namedAfter?: Origin | undefined;
}

/** A member, or a comment that a dropped member has left behind. */
export type Line = Draft | Range;

export function isDraft(line: Line): line is Draft {
  return 'key' in line;
}

/** An alias always stays: either its anchor changes in the same way, or reading the result back shows that it did not. */
export function keepsText({ origin, value }: Draft): boolean {
  return origin !== undefined && (origin.node.type === 'alias' || isEqual(origin.node.value, value));
}

export function changesType({ origin, value }: Draft): boolean {
  const old = origin?.node.value;
  return typeof old !== typeof value || Array.isArray(old) !== Array.isArray(value);
}

/** A new parent stands where the largest of its members stood, which makes for the smallest diff. Else it comes last. */
function positionOf(parent: Draft, origin: Origin | undefined, arrivals: Arrivals | undefined): number {
  const range = parent.origin?.node;
  let [position, largest] = [Infinity, -1];
  for (const { start, node } of origin ? [origin] : (arrivals?.within ?? [])) {
    const size = isCollection(node) ? node.end - node.start : 0;
    const isInside = !range || (start >= range.start && start < range.end);
    const isBetter = size > largest || (size === largest && start < position);
    if (isInside && isBetter) [position, largest] = [start, size];
  }
  return position;
}

function draftOf(editor: Editor, parent: Draft, key: string | number, value: unknown): Draft {
  const arrivals = parent.arrivals?.below?.get(key);
  const namesake = parent.origin && partAt(editor, parent.origin, key);
  const origin = arrivals?.here ?? (namesake && !editor.departures.has(namesake) ? namesake : undefined);
  if (origin && isCollection(origin.node)) editor.newValues.set(origin.node, value);
  return { key, value, origin, arrivals, position: positionOf(parent, origin, arrivals) };
}

function mergedFields(editor: Editor, node: SourceNode): Fields {
  if (node.type === 'alias') return fieldsOf(editor.newValues.get(node.target) ?? node.value);
  if (node.type !== 'list') return fieldsOf(node.value);
  return Object.assign({}, ...node.members.map((member) => mergedFields(editor, member.node)).reverse());
}

/** Keeps a merge key, and leaves out the fields that it brings in. */
function withMergeKey(editor: Editor, parent: Draft, drafts: readonly Draft[], merge: Origin): Draft[] {
  const { node } = merge;
  const kept: Draft = { key: MERGE_KEY, value: node.value, origin: merge, arrivals: undefined, position: merge.start };
  const isOwn = ({ origin, arrivals }: Draft): boolean =>
    (origin ? [origin] : (arrivals?.within ?? [])).some(({ start }) => start < node.start || start >= node.end);
  if (node.type !== 'map') {
    const merged = mergedFields(editor, node);
    return [kept, ...drafts.filter((draft) => isOwn(draft) || !isEqual(merged[draft.key], draft.value))];
  }
  // `<<: &name {...}` is the anchor's own text, so the change is made in there.
  const own = drafts.filter(isOwn);
  const ownKeys = new Set(own.map(({ key }) => key));
  const value = Object.fromEntries([
    ...Object.entries(node.value).filter(([key]) => ownKeys.has(key)),
    ...drafts.filter((draft) => !isOwn(draft)).map((draft) => [draft.key, draft.value]),
  ]);
  editor.newValues.set(node, value);
  return [{ ...kept, value, arrivals: parent.arrivals }, ...own];
}

/** An entry of a map that has become an item of a list starts with its name. */
function putNewNameFirst(parent: Draft, drafts: readonly Draft[]): void {
  const name = drafts.find(({ key, origin }) => key === 'name' && !origin);
  if (!name || (parent.origin && parent.origin.key !== name.value)) return;
  const entry = parent.arrivals?.within[0];
  name.position = -1;
  if (entry?.key === name.value) name.namedAfter = entry;
}

function entriesOf(editor: Editor, parent: Draft, fields: Fields): Draft[] {
  const drafts = Object.keys(fields).map((key) => draftOf(editor, parent, key, fields[key]));
  putNewNameFirst(parent, drafts);
  const merge = parent.origin && partAt(editor, parent.origin, MERGE_KEY);
  // Two new members are both at infinity, and keep their order.
  return (merge ? withMergeKey(editor, parent, drafts, merge) : drafts).sort((a, b) => a.position - b.position || 0);
}

/** The comments of a member that is gone, without those that its own members have taken elsewhere. */
function commentsLeftBy(editor: Editor, origin: Origin): Range[] {
  if (editor.departures.get(origin)) return [];
  if (editor.shared.has(origin)) editor.losesSharing = true;
  return [
    ...commentsBefore(editor, origin),
    ...commentsAtOpening(editor, origin),
    ...partsOf(editor, origin).flatMap((part) => commentsLeftBy(editor, part)),
    ...commentsAfter(editor, origin),
  ];
}

/** What stands inside a map or list of the new text, in order. */
export function linesOf(editor: Editor, parent: Draft): Line[] {
  const { origin, value } = parent;
  const drafts = Array.isArray(value)
    ? value.map((item, index) => draftOf(editor, parent, index, item))
    : entriesOf(editor, parent, isFields(value) ? value : {});
  if (!origin) return drafts;
  const used = new Set(drafts.map((draft) => draft.origin));
  const gone = partsOf(editor, origin).filter((part) => !used.has(part));
  const comments = [...commentsAtOpening(editor, origin), ...gone.flatMap((part) => commentsLeftBy(editor, part))];
  const lines: Line[] = [];
  let next = 0;
  for (const draft of drafts) {
    for (let comment = comments[next]; comment && comment.start < draft.position; comment = comments[++next]) {
      lines.push(comment);
    }
    lines.push(draft);
  }
  return [...lines, ...comments.slice(next)];
}
