// A map or list in brackets is edited as lines, and is then put on one line again if it still can be.
import { readDocument } from '../../read/document.js';
import { isCollection, type SourceNode } from '../../read/tree.js';
import { HIDDEN, masked } from '../read/code.js';
import { hasSameGuards } from '../read/lines.js';
import { contentOf, keyTextOf, type Part, partsIn, valueTextOf } from '../read/outline.js';
import { newEntry, newPart, STEP, withValue } from './parts.js';
import type { NewPart } from './presence.js';

function membersOf(origin: Part, text: string, node: SourceNode, column: number): Part[] {
  return (isCollection(node) ? node.members : []).map(({ key, start, keyEnd, node: inner }) => {
    const members = membersOf(origin, text, inner, column + STEP);
    const value = members.length > 0 ? members : text.slice(inner.start, inner.end);
    if (typeof key === 'string') return newEntry(origin, column, text.slice(start, keyEnd), value);
    return typeof value === 'string'
      ? newPart(origin, 'item', column, `- ${value}`)
      : newPart(origin, 'item', column, '-', value);
  });
}

function inBrackets(part: Part, padding: string): string | undefined {
  if (part.children.length === 0) return valueTextOf(part);
  if (partsIn(part.children).some((one) => !hasSameGuards(one, part) || one.headLength === 0 || one.setIf))
    return undefined;
  const members = part.children.map((child) => {
    return (child.type === 'entry' ? `${keyTextOf(child)}: ` : '') + inBrackets(child, padding);
  });
  if (part.children[0]?.type === 'item') return `[${members.join(', ')}]`;
  const inside = members.join(', ');
  // A third brace would open an action.
  return inside.startsWith('{') ? `{ ${inside} }` : `{${padding}${inside}${padding}}`;
}

function paddingOf(original: Part): string {
  return /^\s*\{ /.test(masked(valueTextOf(original))) ? ' ' : '';
}

/** The part with its members on lines of their own, if they are in brackets with no block or comment among them. */
export function unfolded(part: Part): NewPart {
  const rest = contentOf(part);
  if (
    !/^[[{]/.test(masked(valueTextOf(part))) ||
    part.children.some((one) => one.type !== 'text' || !hasSameGuards(one, part))
  ) {
    return part;
  }
  const text = valueTextOf(part) + rest.map(({ lead, text }) => lead + text).join('');
  const document = readDocument({ text: masked(text).replaceAll(HIDDEN, 'x'), start: 0, line: 1 });
  if (
    document.state !== 'parsed' ||
    document.comments.length > 0 ||
    /(?:^|[\s,[{])[&!]/.test(masked(text).replace(/"[^"]*"|'[^']*'/g, ''))
  )
    return part;
  const children = membersOf(part, text, document.root, part.column + STEP);
  if (children.length === 0) return part;
  const result = { ...withValue(part, ''), children, ...(part.type === 'item' && { gap: ' ' }) };
  return { ...result, folded: { original: part, text: inBrackets(result, paddingOf(part)) } };
}

export function refolded(part: NewPart): NewPart {
  const text = part.folded && inBrackets(part, paddingOf(part.folded.original));
  if (!part.folded || !text) return { ...part, children: part.children.map(refolded) };
  const { original } = part.folded;
  const isUntouched = text === part.folded.text && part.column === original.column;
  if (!isUntouched || original.children.length === 0) {
    return {
      ...withValue(part, text === part.folded.text && original.children.length === 0 ? valueTextOf(original) : text),
      children: [],
    };
  }
  return {
    ...withValue(part, valueTextOf(original)),
    children: original.children.map((one) => ({ ...one, guards: part.guards })),
  };
}
