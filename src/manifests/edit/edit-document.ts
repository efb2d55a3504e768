import { isEqual } from '../../json/equal.js';
import type { Rewrite } from '../objects/change.js';
import { type ParsedDocument, readDocument, TOO_MANY_TOKENS } from '../read/document.js';
import type { Draft, Editor } from './draft.js';
import { isBlock, partsOf, rootOrigin, valueRangeOf } from './origin.js';
import { printBlock } from './print-block.js';
import { printInline } from './print-flow.js';
import { routesOf } from './relocation.js';
import { sourceOf } from './source.js';

export interface EditFailure {
  ok: false;
  /** What the new text reads as, if it can be read. */
  readBack?: unknown;
  isTooLarge?: boolean;
}

export type Edited = { ok: true; text: string } | EditFailure;

/** Gives back the line ends that the editor evens out. */
function withEndsLike(original: string, edited: string): string {
  const text = /[\r\n]$/.test(original) ? edited : edited.replace(/\r?\n$/, '');
  return original.includes('\r') && !original.includes('\n') ? text.replaceAll('\n', '\r') : text;
}

function printDocument(
  document: ParsedDocument,
  { value, relocations }: Rewrite,
  indentsLists: boolean,
): string | undefined {
  const source = sourceOf(document, indentsLists);
  const origin = rootOrigin(document.root);
  const routes = routesOf(source, origin, value, relocations);
  const editor: Editor = { newValues: new Map(), losesSharing: false, ...source, ...routes };
  const root: Draft = { key: '', value, origin, arrivals: routes.arrivals, position: 0 };
  const { start, end } = valueRangeOf(source, origin);
  const printed = isBlock(origin.node)
    ? printBlock(editor, root, partsOf(source, origin)[0]?.indent ?? 0) || `${JSON.stringify(value)}${source.lineEnd}`
    : printInline(editor, root, 0);
  if (editor.losesSharing) return undefined;
  return withEndsLike(document.text, source.text.slice(0, start) + printed + source.text.slice(end));
}

/**
 * Changes a document's text so that it reads as the new value, and touches as little as it can. The result is read
 * back, and is given only if it has that value and every comment.
 */
export function editDocument(document: ParsedDocument, rewrite: Rewrite, indentsLists = false): Edited {
  if (isEqual(document.root.value, rewrite.value)) return { ok: true, text: document.text };
  const text = printDocument(document, rewrite, indentsLists);
  const result = text === undefined ? undefined : readDocument({ text, start: 0, line: 1 });
  if (result?.state === 'unreadable') return { ok: false, isTooLarge: result.problem.message === TOO_MANY_TOKENS };
  if (result?.state !== 'parsed') return { ok: false };
  const isRight = isEqual(result.root.value, rewrite.value) && result.comments.length === document.comments.length;
  return isRight ? { ok: true, text: result.text } : { ok: false, readBack: result.root.value };
}
