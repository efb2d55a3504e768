// Prints what stands after a key on the same line: a scalar, or a map or list in brackets.
import { isCollection, type Range } from '../read/tree.js';
import { maskVariables } from '../read/variables.js';
import { changesType, type Draft, type Editor, isDraft, keepsText, type Line, linesOf } from './draft.js';
import { commentsAfter, commentsBefore, hasComments, isBlock, type Origin, partsOf, propertiesOf } from './origin.js';
import { printKey, printScalar } from './print-scalar.js';
import { nextLineStartAt, type Source, shift } from './source.js';

/** How the enclosing brackets are written. New brackets inside them follow suit. */
interface Brackets {
  isMultiline: boolean;
  hasTrailingComma: boolean;
  /** What stands inside the braces of a map on one line. */
  padding: string;
}

const PLAIN_BRACKETS: Brackets = { isMultiline: false, hasTrailingComma: false, padding: '' };

function indentation({ text, isJson }: Source, columns: number): string {
  return (isJson && /\n[ \t]/.exec(text)?.[0] === '\n\t' ? '\t' : ' ').repeat(columns);
}

export function printComments(source: Source, comments: readonly Range[], indent: number): string {
  return comments.map(({ start, end }) => ' '.repeat(indent) + source.text.slice(start, end) + source.lineEnd).join('');
}

/** The anchor and the tag, each followed by a space. A tag such as `!!str` goes if the type has changed. */
export function printProperties(source: Source, draft: Draft): string {
  const properties = draft.origin ? propertiesOf(source, draft.origin) : [];
  const kept = properties.filter((property) => property.startsWith('&') || !changesType(draft));
  return kept.map((property) => `${property} `).join('');
}

function bracketsOf(source: Source, origin: Origin | undefined, outer: Brackets): Brackets {
  const parts = origin && !isBlock(origin.node) ? partsOf(source, origin) : [];
  const last = parts.at(-1);
  if (!origin || !last) return outer;
  const { start, end } = origin.node;
  return {
    isMultiline: nextLineStartAt(source, start) < end,
    hasTrailingComma: /^\s*,/.test(source.text.slice(last.node.end, end)),
    padding: source.text[start + 1] === ' ' ? ' ' : '',
  };
}

function printMember(editor: Editor, draft: Draft, indent: number, brackets: Brackets): string {
  const key = typeof draft.key === 'string' ? `${printKey(editor, draft)}:${editor.space}` : '';
  return key + printProperties(editor, draft) + printInline(editor, draft, indent, brackets);
}

/** A member on a line of its own, with its comments. */
function printLine(editor: Editor, draft: Draft, indent: number, comma: string, brackets: Brackets): string {
  const { origin } = draft;
  const [tail, ...below] = origin ? commentsAfter(editor, origin) : [];
  return [
    printComments(editor, origin ? commentsBefore(editor, origin) : [], indent),
    indentation(editor, indent),
    printMember(editor, draft, indent, brackets),
    comma,
    tail ? printComments(editor, [tail], 1) : editor.lineEnd,
    printComments(editor, below, indent),
  ].join('');
}

/** If no member has come, gone or changed places, all the text between the values stays. */
function printInPlace(
  editor: Editor,
  draft: Draft,
  lines: readonly Line[],
  indent: number,
  brackets: Brackets,
): string | undefined {
  const { origin } = draft;
  if (!origin || !isCollection(origin.node) || !origin.node.isFlow) return undefined;
  // A comment that moves in needs a line of its own.
  if (!brackets.isMultiline && draft.arrivals?.within.some((one) => one !== origin && hasComments(editor, one)))
    return undefined;
  const parts = partsOf(editor, origin);
  const drafts = lines.filter(isDraft);
  if (
    changesType(draft) ||
    drafts.length !== parts.length ||
    drafts.some((child, index) => child.origin !== parts[index])
  ) {
    return undefined;
  }
  const moved = indent - origin.indent;
  const between = (start: number, end: number): string => shift(editor.text.slice(start, end), moved);
  let [text, copied] = ['', origin.node.start];
  for (const child of drafts) {
    if (!child.origin) continue;
    const { start, keyEnd, node } = child.origin;
    text += between(copied, start) + (typeof child.key === 'string' ? printKey(editor, child) : '');
    text += between(keyEnd, node.start) + printInline(editor, child, child.origin.indent + moved, brackets);
    copied = node.end;
  }
  return text + between(copied, origin.node.end);
}

function bringsComments(source: Source, { origin, arrivals }: Draft): boolean {
  return [origin, ...(arrivals?.within ?? [])].some((one) => one && hasComments(source, one));
}

function printBrackets(editor: Editor, draft: Draft, indent: number, outer: Brackets): string {
  const lines = linesOf(editor, draft);
  const brackets = bracketsOf(editor, draft.origin, outer);
  const inPlace = printInPlace(editor, draft, lines, indent, brackets);
  if (inPlace !== undefined) return inPlace;
  const [open, close] = Array.isArray(draft.value) ? '[]' : '{}';
  const drafts = lines.filter(isDraft);
  if (lines.length === 0) return `${open}${close}`;
  if (!brackets.isMultiline && lines.every((line) => isDraft(line) && !bringsComments(editor, line))) {
    const padding = open === '{' ? brackets.padding : '';
    const members = drafts.map((child) => printMember(editor, child, indent, brackets));
    return `${open}${padding}${members.join(`,${editor.space}`)}${padding}${close}`;
  }
  const inner = indent + editor.step;
  const body = lines.map((line) => {
    if (!isDraft(line)) return printComments(editor, [line], inner);
    return printLine(editor, line, inner, line !== drafts.at(-1) || brackets.hasTrailingComma ? ',' : '', brackets);
  });
  return `${open}${editor.lineEnd}${body.join('')}${indentation(editor, indent)}${close}`;
}

/** Block scalars, and plain ones with a comma or a bracket, mean something else inside brackets. */
function fitsInBrackets(written: string): boolean {
  return /^["']/.test(written) || !/^[|>]|^$|[,[\]{}]/.test(maskVariables(written));
}

function shiftWritten(source: Source, written: string, columns: number): string {
  const shifted = shift(written, columns);
  if (columns <= 0 || indentation(source, 1) === ' ') return shifted;
  return shifted.replace(/\n +/g, (spaces) => spaces.replaceAll(' ', '\t'));
}

/** The value of a member at the given indentation. `outer` is given if it stands inside brackets. */
export function printInline(editor: Editor, draft: Draft, indent: number, outer?: Brackets): string {
  const { origin, value } = draft;
  if (origin && !isBlock(origin.node) && keepsText(draft)) {
    const written = editor.text.slice(origin.node.start, origin.node.end);
    const isSafe = !outer || origin.isInFlow || origin.node.type !== 'scalar' || fitsInBrackets(written);
    if (isSafe) return shiftWritten(editor, written, indent - origin.indent);
  }
  if (typeof value === 'object' && value !== null) return printBrackets(editor, draft, indent, outer ?? PLAIN_BRACKETS);
  return printScalar(editor, draft, indent, outer !== undefined);
}
