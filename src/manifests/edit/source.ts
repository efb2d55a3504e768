// The old text of a document, and the habits of whoever wrote it, which new lines follow.
import type { ParsedDocument } from '../read/document.js';
import { lineStartsOf, withoutLoneReturns } from '../read/split.js';
import { type CollectionNode, countBefore, isCollection, type Range, type SourceNode } from '../read/tree.js';

export interface Source {
  /** Ends with a line end, and has no lone CR. */
  text: string;
  lineStarts: readonly number[];
  comments: readonly Range[];
  lineEnd: string;
  /** How far a nested map is indented. */
  step: number;
  /** How far a list's dashes are indented under their key. */
  listStep: number;
  /** Whether every key and string has double quotes. */
  isJson: boolean;
  /** The quote around keys, if they have one. */
  keyQuote: string;
  /** What follows a colon or a comma in brackets: nothing in minified JSON. */
  space: string;
}

export function lineStartAt({ lineStarts }: Pick<Source, 'lineStarts'>, offset: number): number {
  return lineStarts[countBefore(lineStarts, (start) => start, offset + 1) - 1] ?? 0;
}

export function nextLineStartAt({ lineStarts, text }: Source, offset: number): number {
  return lineStarts[countBefore(lineStarts, (start) => start, offset + 1)] ?? text.length;
}

export function commentsBetween({ comments }: Source, start: number, end: number): Range[] {
  const indexAt = (offset: number): number => countBefore(comments, (comment) => comment.start, offset);
  return comments.slice(indexAt(start), indexAt(end));
}

/** Moves every line but the first to the right, or to the left if `columns` is negative. Empty lines stay empty. */
export function shift(text: string, columns: number): string {
  if (columns === 0) return text;
  if (columns > 0) return text.replace(/\n(?=[^\r\n])/g, `\n${' '.repeat(columns)}`);
  return text.replace(/\n[ \t]+/g, (indentation) => `\n${indentation.slice(1 - columns)}`);
}

/** The indentation of the first map or list that starts on a line of its own under a key. */
function firstStep(lineStarts: readonly number[], node: SourceNode, type: CollectionNode['type']): number | undefined {
  if (!isCollection(node)) return undefined;
  for (const { start, node: value } of node.members) {
    const first = isCollection(value) && value.type === type && node.type === 'map' ? value.members[0] : undefined;
    const [outer, inner] = [lineStartAt({ lineStarts }, start), lineStartAt({ lineStarts }, first?.start ?? start)];
    const step = first && inner > outer ? first.start - inner - (start - outer) : firstStep(lineStarts, value, type);
    if (step !== undefined && step >= 0) return step;
  }
  return undefined;
}

/** Whether the first list of a file is indented under its key. It guides the documents that have no list yet. */
export function indentsLists(fileText: string): boolean {
  const [, keyIndentation = '', dashIndentation = ''] = /^( *)\w+:[\r\n]+( *)- /m.exec(fileText) ?? [];
  return dashIndentation.length > keyIndentation.length;
}

export function sourceOf(document: ParsedDocument, fileIndentsLists: boolean): Source {
  const { root, comments } = document;
  const written = withoutLoneReturns(document.text);
  const lineEnd = /\r?\n/.exec(written)?.[0] ?? '\n';
  const text = written.endsWith('\n') ? written : written + lineEnd;
  const lineStarts = lineStartsOf(text);
  const step = firstStep(lineStarts, root, 'map') || 2;
  const listStep = firstStep(lineStarts, root, 'list') ?? (fileIndentsLists ? step : 0);
  const firstKey = /^[[\s]*\{\s*"[^"]*"\s*:(\s?)/.exec(text.slice(root.start));
  return {
    text,
    lineStarts,
    comments,
    lineEnd,
    step,
    listStep,
    keyQuote: /^[[{\s-]*(["']?)/.exec(text.slice(root.start))?.[1] ?? '',
    isJson: !!firstKey,
    space: firstKey?.[1] === '' ? '' : ' ',
  };
}
