// Finds the YAML in a template's lines, by their indentation. This is a reading for the editor, and no more than a
// good guess: the proof does not rely on it.
import { isFields } from '../../../json/read.js';
import { type Body, namedTemplate } from './chart.js';
import { codeOf, HIDDEN, indentationOf, masked, nodesOf, splitValue, unwrap } from './code.js';
import { type Block, hasSameGuards, type Line, type Lines, linesOf } from './lines.js';
import { argumentsOf, defaultsOf, termOfCode, textIn } from './terms.js';

/**
 * A `document` starts at its `---`. An `insert` is an action that prints whole lines, `text` goes on with a scalar, and
 * an `aside` is a comment or prints nothing.
 */
export type PartType = 'document' | 'entry' | 'item' | 'insert' | 'text' | 'aside';

export interface Part extends Line {
  type: PartType;
  /** Where what it prints starts. */
  column: number;
  /** The length of an entry's key with its colon, or of an item's dash. */
  headLength: number;
  /** The comments that move with it. */
  above: Part[];
  children: Part[];
  /** The blanks after an item's dash, if its first child stood on that line. */
  gap?: string;
  /** The code that is true if its action prints a value. Without it, that is taken for granted. */
  setIf?: string;
}

export interface Outline extends Lines {
  documents: Part[];
}

export const LAYOUT_FUNCTIONS: readonly string[] = ['indent', 'nindent', 'trim'];

const ENTRY = /^(?:"(?:\\.|[^"\\])*"|'[^']*'|[^\s"'[{#|>&*!](?:[^#]|(?<=\S)#)*?)[ \t]*:(?=[ \t]|$)/;
/** What starts further to the right is taken for text, which bounds the depth of an outline. */
const MAX_COLUMN = 200;
const PROPERTIES = /^(?:[&!]\S*\s*)*$/;

export function valueTextOf({ text, headLength }: Part): string {
  return splitValue(text.slice(headLength)).value;
}

export function unquoted(text: string): string {
  return /^(["']).*\1$/s.test(text) ? text.slice(1, -1) : text;
}

export function keyTextOf({ text, headLength }: Part): string {
  return text.slice(0, headLength - 1).trimEnd();
}

/** An entry's key, unless an action prints it. */
export function keyOf(part: Part): string | undefined {
  return part.type === 'entry' && !keyTextOf(part).includes('{{') ? unquoted(keyTextOf(part)) : undefined;
}

export function contentOf({ children }: Pick<Part, 'children'>): Part[] {
  return children.filter(({ type }) => type !== 'aside');
}

export function partsIn(parts: readonly Part[]): Part[] {
  return parts.flatMap((part) => [...part.above, part, ...partsIn(part.children)]);
}

/** The named template that a line prints as it is. */
export function includedBy({ text, scope, file }: Line): Body | undefined {
  const { code } = unwrap(codeOf(splitValue(text).value) ?? '', LAYOUT_FUNCTIONS);
  return namedTemplate(file.chart, textIn(argumentsOf(termOfCode(code, scope), 'include')?.[0]));
}

function firstPartOf(body: Body | undefined): Part | undefined {
  const [first, second] = body ? outlineOf(body).documents : [];
  return first && (contentOf(first)[0] ?? second);
}

function partOf(line: Line, type: PartType, column: number, headLength = 0): Part {
  return { ...line, type, column, headLength, above: [], children: [] };
}

function columnOf({ lead, offset, file }: Line): number {
  if (lead.includes('\n')) return lead.length - lead.lastIndexOf('\n') - 1;
  const start = file.text.lastIndexOf('\n', offset - 1) + 1;
  return file.text.slice(start, offset + 1).search(/\S/) + (offset - lead.length > start ? lead.length : 0);
}

/** An action that starts a line. Where its lines stand is for its `nindent` and its named template to say. */
function insertOf(line: Line, column: number): Part | undefined {
  const [node] = line.text.startsWith('{{') ? nodesOf(line.text) : [];
  if (!node || !('trimsBefore' in node)) return undefined;
  const indentation = indentationOf(node);
  if (!indentation && codeOf(splitValue(line.text).value) === undefined) return undefined;
  const included = includedBy(line);
  const first = firstPartOf(included);
  if (first?.type === 'document') return partOf(line, 'document', -1);
  const startsOwnLine = first !== undefined && (!included?.definition?.tag.trimsAfter || first.guards.length > 0);
  const own = startsOwnLine ? first.column : 0;
  if (indentation) return partOf(line, 'insert', own + (indentation.type === 'number' ? indentation.float : column));
  if (startsOwnLine) return partOf(line, 'insert', own);
  return node.trimsBefore && column > 0 ? partOf(line, 'text', Infinity) : partOf(line, 'insert', column);
}

/** The parts on a line, each inside the one before: `- key: {{ toYaml . | nindent 4 }}` has three. */
function partsOn(line: Line, column: number): Part[] {
  const mask = masked(line.text);
  const isItem = /^-(?:[ \t]|$)/.test(mask);
  const insert = insertOf(line, column);
  const headLength = isItem ? 1 : ENTRY.exec(mask)?.[0].length;
  if (insert || headLength === undefined || column > MAX_COLUMN) return [insert ?? partOf(line, 'text', column)];
  const part = partOf(line, isItem ? 'item' : 'entry', column, headLength);
  const start = headLength + mask.slice(headLength).search(/\S|$/);
  const gap = line.text.slice(headLength, start);
  const rest = { ...line, lead: gap, text: line.text.slice(start), offset: line.offset + start };
  const head = { ...part, text: line.text.slice(0, headLength) };
  const [node] = mask[start] === HIDDEN ? nodesOf(rest.text) : [];
  if (node && (indentationOf(node) || firstPartOf(includedBy(rest))?.type === 'entry')) {
    const [inner] = partsOn(rest, column + start);
    if (inner?.type === 'insert') return [head, inner];
  }
  const inner = isItem ? partsOn({ ...rest, lead: `\n${' '.repeat(column + start)}` }, column + start) : [];
  return inner[0]?.type === 'entry' || inner[0]?.type === 'item' ? [{ ...head, gap }, ...inner] : [part];
}

function hasScalar(part: Part): boolean {
  return part.type === 'text' || (part.headLength > 0 && !PROPERTIES.test(valueTextOf(part)));
}

/** A list may stand at the column of its key. */
function goesOnWithList(parent: Part, part: Part): boolean {
  if (parent.type !== 'entry' || hasScalar(parent)) return false;
  const last = parent.children.at(-1);
  if (last && (last.column !== part.column || last.type === 'entry')) return false;
  if (part.type !== 'insert') return part.type === 'item';
  const { code } = unwrap(codeOf(part.text) ?? '', [...LAYOUT_FUNCTIONS, 'toYaml']);
  const printsMap = defaultsOf(termOfCode(code, part.scope), part.file.chart.values)?.some(isFields);
  return !printsMap && firstPartOf(includedBy(part))?.type !== 'entry';
}

interface Builder {
  documents: Part[];
  /** The parts that the next line may be inside, the outermost first. */
  open: Part[];
  /** What was open at the start of each block, which is so again at its `else`. */
  openAtStart: Map<Block, { open: Part[]; branch: number }>;
  asides: Part[];
}

function enterBranches(builder: Builder, { guards }: Line): void {
  for (const { block, branch } of guards) {
    const known = builder.openAtStart.get(block);
    if (known && known.branch !== branch) builder.open = known.open;
    builder.openAtStart.set(block, { open: known?.open ?? builder.open, branch });
  }
}

function isComment({ text }: Line): boolean {
  return /^(?:#|\{\{-?\s*\/\*)/.test(text);
}

function attach(builder: Builder, parts: readonly Part[]): void {
  for (const [index, part] of parts.entries()) {
    const holds = (parent: Part): boolean =>
      parent.type !== 'insert' &&
      parent.type !== 'text' &&
      (parent.column < part.column || (parent.column === part.column && goesOnWithList(parent, part)));
    const open = index > 0 ? builder.open : builder.open.slice(0, builder.open.findLastIndex(holds) + 1);
    const asides = builder.asides.splice(0);
    part.above = asides.splice(asides.findLastIndex((aside) => !isComment(aside) || !hasSameGuards(aside, part)) + 1);
    open.at(-1)?.children.push(...asides, part);
    builder.open = [...open, part];
  }
}

/** The entry or item whose quotation marks are still open. Go's YAML lets such a string go on at any column. */
function inOpenQuotes({ open }: Builder): Part | undefined {
  const part = open.findLast(({ headLength }) => headLength > 0);
  if (!part || !/^\s*["']/.test(part.text.slice(part.headLength))) return undefined;
  const texts = [part.text.slice(part.headLength), ...part.children.map(({ text }) => text)].map(masked);
  return /^\s*(?:"(?:\\.|[^"\\])*|'(?:''|[^'])*)$/s.test(texts.join('\n')) ? part : undefined;
}

function addLine(builder: Builder, line: Line, continuesLine: boolean): void {
  const column = columnOf(line);
  const mask = masked(line.text).trim();
  const parts = partsOn(line, column);
  const [first = partOf(line, 'text', column)] = parts;
  const printedAt = first.type === 'insert' || first.type === 'text' ? first.column : column;
  const scalar = builder.open.find((part) => part.headLength > 0 && hasScalar(part) && part.column < printedAt);
  const quoted = mask === '' ? undefined : inOpenQuotes(builder);
  if (quoted) {
    quoted.children.push(...builder.asides.splice(0), partOf(line, 'text', column));
  } else if (mask === '' || (mask.startsWith('#') && !(scalar && /^[|>]/.test(valueTextOf(scalar))))) {
    builder.asides.push(partOf(line, 'aside', column));
  } else if (first.type === 'document' || (column === 0 && /^(?:---|\.\.\.)(?:\s|$)/.test(mask))) {
    builder.asides = [];
    builder.open = [partOf(line, 'document', -1)];
    builder.documents.push(...builder.open);
  } else if (scalar) {
    attach(builder, [partOf(line, first.type === 'insert' ? 'insert' : 'text', printedAt)]);
  } else {
    attach(builder, continuesLine && first.type !== 'insert' ? [partOf(line, 'text', Infinity)] : parts);
  }
}

const OUTLINES = new WeakMap<Body, Outline>();

export function outlineOf(body: Body): Outline {
  const known = OUTLINES.get(body);
  if (known) return known;
  const { lines, tail } = linesOf(body);
  // It is known before it is filled, since a named template can include itself.
  const outline: Outline = { lines, tail, documents: [] };
  OUTLINES.set(body, outline);
  const [first] = lines;
  if (!first) return outline;
  const open = [partOf({ ...first, lead: '', text: '', guards: [], offset: -1 }, 'document', -1)];
  const builder: Builder = { documents: [...open], open, openAtStart: new Map(), asides: [] };
  let printedUpTo: number | undefined;
  for (const line of lines) {
    enterBranches(builder, line);
    addLine(builder, line, printedUpTo !== undefined && !body.file.text.slice(printedUpTo, line.offset).includes('\n'));
    if (builder.asides.length === 0) printedUpTo = line.offset + line.text.length;
  }
  outline.documents = builder.documents;
  return outline;
}
