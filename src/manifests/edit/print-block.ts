// Prints members as whole lines. Whatever can be is copied from the old text, and only moved left or right.
import { isCollection, type Range } from '../read/tree.js';
import { changesType, type Draft, type Editor, isDraft, keepsText, linesOf } from './draft.js';
import {
  commentsAfter,
  commentsAtOpening,
  commentsBefore,
  isBlock,
  type Origin,
  partsOf,
  propertiesOf,
  valueRangeOf,
} from './origin.js';
import { printComments, printInline, printProperties } from './print-flow.js';
import { printKey } from './print-scalar.js';
import { shift } from './source.js';

/** A member's own lines, and the comments and blank lines above them. */
interface Printed {
  lead: string;
  lines: string;
}

/** Whether the value goes on lines of its own. What was in brackets stays so, unless they were empty. */
function isBlockValue({ value, origin }: Draft): boolean {
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return false;
  const node = origin?.node;
  return node?.type !== 'alias' && !(isCollection(node) && node.isFlow && node.members.length > 0);
}

function printParts(editor: Editor, draft: Draft, column: number): Printed[] {
  return linesOf(editor, draft).map((line) =>
    isDraft(line) ? printMember(editor, line, column) : { lead: printComments(editor, [line], column), lines: '' },
  );
}

function joined(parts: readonly Printed[]): string {
  return parts.map(({ lead, lines }) => lead + lines).join('');
}

/** Puts the first line of an item's value on the line of its dash, and what stood above that line above the dash. */
function afterDash(parts: readonly Printed[], column: number, inner: number, lastAbove: number): Printed {
  const lead = parts.slice(0, lastAbove + 1).map((part) => part.lead);
  const lines = parts.map((part, index) => (index > lastAbove ? part.lead : '') + part.lines).join('');
  return {
    lead: shift(`\n${lead.join('')}`, column - inner).slice(1),
    lines: `${' '.repeat(column)}-${lines.slice(column + 1)}`,
  };
}

function firstWithLines(parts: readonly Printed[]): number {
  return parts.findIndex(({ lines }) => lines !== '');
}

function stepFor({ listStep, step }: Editor, { value }: Draft): number {
  return Array.isArray(value) ? listStep : step;
}

/** The comment after a block scalar's `|` or `>`, if the value becomes a number. */
function strandedComments(editor: Editor, draft: Draft, origin: Origin): Range[] {
  return origin.node.type === 'scalar' && typeof draft.value !== 'object' && changesType(draft)
    ? commentsAtOpening(editor, origin)
    : [];
}

function headOf(editor: Editor, draft: Draft, column: number): string {
  return ' '.repeat(column) + (typeof draft.key === 'number' ? '-' : printKey(editor, draft));
}

/** The lines of a new member, or of one whose old text does not suit its new form. */
function printAnew(editor: Editor, draft: Draft, column: number): Printed {
  const isItem = typeof draft.key === 'number';
  const properties = printProperties(editor, draft);
  const head = `${headOf(editor, draft, column)}${isItem ? '' : ':'} ${properties}`;
  if (!isBlockValue(draft)) {
    const wasBlock =
      draft.origin && isBlock(draft.origin.node) && typeof draft.value === 'object' && draft.value !== null;
    if (!wasBlock)
      return { lead: '', lines: (head + printInline(editor, draft, column)).replace(/ $/, '') + editor.lineEnd };
    const empty = `${head}${Array.isArray(draft.value) ? '[]' : '{}'}${editor.lineEnd}`;
    return { lead: '', lines: empty + joined(printParts(editor, draft, column + editor.step)) };
  }
  const inner = column + (isItem ? 2 : stepFor(editor, draft));
  const parts = printParts(editor, draft, inner);
  // The comment above an argument goes above its name, and not between its name and its value.
  if (isItem && !properties)
    return afterDash(parts, column, inner, draft.origin ? firstWithLines(parts) : parts.length);
  // A blank line above a field goes above the field's new parent.
  const body = joined(parts);
  const lead = draft.origin ? '' : (/^[\r\n]*/.exec(body)?.[0] ?? '');
  return { lead, lines: head.trimEnd() + editor.lineEnd + body.slice(lead.length) };
}

/** The lines of a member that was a block, and still is. */
function printNested(editor: Editor, draft: Draft, origin: Origin, column: number): Printed {
  const moved = column - origin.indent;
  const range = valueRangeOf(editor, origin);
  const opening = editor.text.slice(origin.keyEnd, range.start);
  const oldStep = (partsOf(editor, origin)[0]?.indent ?? 0) - origin.indent;
  const inner = column + (changesType(draft) ? stepFor(editor, draft) : oldStep);
  const parts = printParts(editor, draft, inner);
  const { lead, lines } = opening.includes('\n')
    ? { lead: '', lines: headOf(editor, draft, column) + shift(opening, moved) + joined(parts) }
    : afterDash(parts, column, inner, firstWithLines(parts));
  return { lead, lines: lines + shift(`\n${editor.text.slice(range.end, origin.tailEnd)}`, moved).slice(1) };
}

/** The lines of a member that keeps its form, or nothing if it does not. */
function printInOldForm(editor: Editor, draft: Draft, origin: Origin, column: number): Printed | undefined {
  if (origin.isInFlow || typeof origin.key !== typeof draft.key) return undefined;
  const copy = (start: number, end: number): string => shift(editor.text.slice(start, end), column - origin.indent);
  const head = headOf(editor, draft, column);
  if (keepsText(draft)) return { lead: '', lines: head + copy(origin.keyEnd, origin.tailEnd) };
  const losesTag = changesType(draft) && propertiesOf(editor, origin).some((property) => property.startsWith('!'));
  const losesComment = strandedComments(editor, draft, origin).length > 0;
  if (losesTag || losesComment || isBlock(origin.node) !== isBlockValue(draft)) return undefined;
  if (isBlock(origin.node)) return printNested(editor, draft, origin, column);
  const { start, end } = origin.node;
  const value = (start === end ? ' ' : '') + printInline(editor, draft, column);
  return { lead: '', lines: head + copy(origin.keyEnd, start) + value + copy(end, origin.tailEnd) };
}

function printMember(editor: Editor, draft: Draft, column: number): Printed {
  const { origin } = draft;
  if (!origin) return printAnew(editor, draft, column);
  const old = printInOldForm(editor, draft, origin, column);
  if (old) {
    const lead = shift(`\n${editor.text.slice(origin.leadStart, origin.leadEnd)}`, column - origin.indent).slice(1);
    return { lead: lead + old.lead, lines: old.lines };
  }
  const comments = printComments(
    editor,
    [...commentsBefore(editor, origin), ...strandedComments(editor, draft, origin), ...commentsAfter(editor, origin)],
    column,
  );
  const { lead, lines } = printAnew(editor, draft, column);
  return { lead: comments + lead, lines };
}

/** The members of a map or list, each on lines of its own that start at the column. */
export function printBlock(editor: Editor, draft: Draft, column: number): string {
  return joined(printParts(editor, draft, column));
}
