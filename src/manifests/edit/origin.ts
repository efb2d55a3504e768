// Every line between two members belongs to one of them, so that a member can move with its comments:
//
//   # lead: the comments and blank lines above it
//   key: value # its tail, which runs to the next member's lead
//     # and so includes comments that are indented deeper than the next member
import { type CollectionNode, isCollection, type Member, type Range, type SourceNode } from '../read/tree.js';
import { commentsBetween, lineStartAt, nextLineStartAt, type Source } from './source.js';

/** A member of the old text, with the text around it that is its own. */
export interface Origin extends Member {
  leadStart: number;
  /** Where the lead ends: at the start of the member's line, or at the member if it does not start its line. */
  leadEnd: number;
  tailEnd: number;
  /** The column from which the member's further lines are indented. */
  indent: number;
  isInFlow: boolean;
  /** Filled in by `partsOf`. */
  parts?: Origin[];
}

export function isBlock(node: SourceNode): node is CollectionNode {
  return isCollection(node) && !node.isFlow;
}

/** Walks up over blank lines and over comments that are indented by `deepest` at most, but not past `floor`. */
function leadStartOf(source: Source, lineStart: number, floor: number, deepest: number): number {
  let start = lineStart;
  while (start > 0) {
    const above = lineStartAt(source, start - 1);
    if (above < floor) break;
    const line = source.text.slice(above, start);
    const indentation = line.search(/\S/);
    if (indentation >= 0 && (line[indentation] !== '#' || indentation > deepest)) break;
    start = above;
  }
  return start;
}

function startsLine({ text }: Source, lineStart: number, offset: number): boolean {
  let start = offset;
  while (start > lineStart && ' \t'.includes(text.charAt(start - 1))) start--;
  return start === lineStart;
}

/** The members of a map or list. */
export function partsOf(source: Source, owner: Origin): Origin[] {
  const { node } = owner;
  if (owner.parts || !isCollection(node)) return owner.parts ?? [];
  const parts: Origin[] = [];
  for (const { key, start, keyEnd, node: value } of node.members) {
    const previous = parts.at(-1);
    const lineStart = lineStartAt(source, start);
    const column = start - lineStart;
    const isFirstOnLine = startsLine(source, lineStart, start);
    // One past the previous value, since a block scalar can end with a blank line of its own.
    const floor = previous ? previous.node.end + 1 : node.isFlow ? node.start : owner.keyEnd;
    const leadStart = isFirstOnLine ? leadStartOf(source, lineStart, floor, previous ? column : Infinity) : start;
    if (previous) previous.tailEnd = leadStart;
    parts.push({
      key,
      start,
      keyEnd,
      node: value,
      leadStart,
      leadEnd: isFirstOnLine ? lineStart : start,
      tailEnd: node.isFlow ? node.end : nextLineStartAt(source, value.end),
      indent: isFirstOnLine || !node.isFlow ? column : owner.indent,
      isInFlow: node.isFlow,
    });
  }
  owner.parts = parts;
  return parts;
}

/** The whole document, as a member with no key. The comments above and below it are not its own. */
export function rootOrigin(node: SourceNode): Origin {
  const { start, end } = node;
  return {
    key: '',
    start,
    keyEnd: start,
    node,
    leadStart: start,
    leadEnd: start,
    tailEnd: end,
    indent: 0,
    isInFlow: false,
  };
}

/** The text that the value and its own members' leads and tails take. */
export function valueRangeOf(source: Source, origin: Origin): Range {
  const parts = isBlock(origin.node) ? partsOf(source, origin) : [];
  return { start: parts[0]?.leadStart ?? origin.node.start, end: parts.at(-1)?.tailEnd ?? origin.node.end };
}

export function hasComments(source: Source, { leadStart, tailEnd }: Origin): boolean {
  return commentsBetween(source, leadStart, tailEnd).length > 0;
}

export function commentsBefore(source: Source, origin: Origin): Range[] {
  return commentsBetween(source, origin.leadStart, valueRangeOf(source, origin).start);
}

export function commentsAfter(source: Source, origin: Origin): Range[] {
  return commentsBetween(source, valueRangeOf(source, origin).end, origin.tailEnd);
}

/** The comments in the value that belong to no member of it: after an opening bracket, or after a block scalar's `|`. */
export function commentsAtOpening(source: Source, origin: Origin): Range[] {
  const { node } = origin;
  return isBlock(node) ? [] : commentsBetween(source, node.start, partsOf(source, origin)[0]?.leadStart ?? node.end);
}

/** The value's anchor and tag. */
export function propertiesOf(source: Source, origin: Origin): string[] {
  const between = source.text.slice(origin.keyEnd, origin.node.start).replace(/#.*/g, '');
  return between.match(/[&!]\S*/g) ?? [];
}
