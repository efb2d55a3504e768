import { CST, Lexer, type ParsedNode, Parser, type YAMLError } from 'yaml';
import { MAX_DEPTH } from '../../json/limits.js';
import { memoizeWeakly } from '../../json/memoize.js';
import { isUnclosed, LooseLexer } from '../../topology/patches/loose-yaml.js';
import { buildTree, TOO_DEEP } from './build-tree.js';
import { composeFinishedItem, type EarlyMaps, newComposer } from './compose.js';
import { MAX_DOCUMENT_TOKENS } from './limits.js';
import { type DocumentText, lineStartsOf, withoutLoneReturns } from './split.js';
import { syntaxError } from './syntax-error.js';
import { countBefore, type Range, type SourceNode } from './tree.js';
import { Unreadable } from './unreadable.js';
import { maskVariables } from './variables.js';

/** A document that was read. Offsets count from the start of its own text. */
export interface ParsedDocument extends DocumentText {
  state: 'parsed';
  root: SourceNode;
  comments: readonly Range[];
}

/** A document with an unquoted `{{ }}`, which is YAML only after Helm has rendered it. */
export interface HelmDocument extends DocumentText {
  state: 'helm';
}

export interface UnreadableDocument extends DocumentText {
  state: 'unreadable';
  /** The cause, and its line in the file. */
  problem: { line: number; message: string };
}

export type ManifestDocument = ParsedDocument | HelmDocument | UnreadableDocument;

const lineStartsIn = memoizeWeakly(({ text }: DocumentText): readonly number[] => lineStartsOf(text));

/** The line in the file of an offset in the document. */
export function lineAt(document: DocumentText, offset: number): number {
  return document.line + countBefore(lineStartsIn(document), (start) => start, offset + 1) - 1;
}

/** Inside a plain scalar, `{{ }}` may also be meant for cloud-init, a ClusterClass or a shell command. These words are Helm's. */
const HELM_ACTION = /\{\{-?\s*(?:\$?\.(?:Values|Release|Chart|Capabilities)\b|(?:include|template|tpl|required)\s)/;

export const TOO_MANY_TOKENS: string = `the document is too large, at over ${MAX_DOCUMENT_TOKENS} YAML tokens; split it into several`;

type AnyLexer = Pick<Lexer, 'lex'>;

/** Runs the parser a token at a time, to note the comments and to stop early. Gives nothing for a Helm template. */
function tokensOf(
  text: string,
  lexer: AnyLexer,
  early: EarlyMaps,
): { tokens: CST.Token[]; comments: Range[] } | undefined {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const comments: Range[] = [];
  let previous = '';
  let count = 0;
  for (const lexeme of lexer.lex(text)) {
    const { offset } = parser;
    if (previous === CST.SCALAR) {
      if (lexeme.includes('{{') && parser.stack.at(-1)?.type !== 'block-scalar' && HELM_ACTION.test(lexeme)) return;
    } else if (lexeme === '{' && previous === '{') return;
    else if (lexeme[0] === '#') comments.push({ start: offset, end: offset + lexeme.trimEnd().length });
    if (parser.stack.length > 2 * MAX_DEPTH) throw new Unreadable(offset, TOO_DEEP);
    // Each of these starts a node, which takes as much memory again.
    count += lexeme === '-' || lexeme === ',' || lexeme === '{' || lexeme === '[' ? 2 : 1;
    if (count > MAX_DOCUMENT_TOKENS) throw new Unreadable(0, TOO_MANY_TOKENS);
    for (const token of parser.next(lexeme)) {
      tokens.push(token);
      // The first error is the one that is reported, and each further character could be another.
      if (token.type === 'error') return { tokens, comments };
    }
    if (lexeme === '-' || lexeme === ',') composeFinishedItem(parser.stack.at(-1), early);
    previous = lexeme;
  }
  return { tokens: [...tokens, ...parser.end()], comments };
}

interface Composed {
  contents: ParsedNode | null | undefined;
  comments: Range[];
  early: EarlyMaps;
  error: YAMLError | undefined;
}

/** The tokens take most of the memory, and are let go when this returns. */
function composeWith(lexer: AnyLexer, text: string): Composed | undefined {
  const early: EarlyMaps = new Map();
  const lexed = tokensOf(text, lexer, early);
  if (!lexed) return undefined;
  const [document, another] = newComposer().compose(lexed.tokens, true, text.length);
  const error = document?.errors[0];
  if (another && !error)
    throw new Unreadable(another.range[0], 'not valid YAML: a document must start with a line of ---');
  return { contents: document?.contents, comments: lexed.comments, early, error };
}

/** The loose lexer reads what Go reads, but only the strict one finds the line on which a quote or bracket is missing. */
function compose(text: string): Composed | undefined {
  const strict = composeWith(new Lexer(), text);
  if (!strict?.error) return strict;
  const loose = isUnclosed(strict.error) ? composeWith(new LooseLexer(), text) : strict;
  if (loose?.error) throw syntaxError(text, strict.error);
  return loose;
}

const JOINED = 'a byte-order mark shows that two files were joined here; put a line of --- between them';

function parse(source: DocumentText): ManifestDocument {
  const text = maskVariables(withoutLoneReturns(source.text));
  const mark = text.indexOf('\n\ufeff');
  if (mark >= 0) throw new Unreadable(mark + 1, JOINED);
  const composed = compose(text);
  if (!composed) return { ...source, state: 'helm' };
  const { contents, comments, early } = composed;
  const root: SourceNode = contents
    ? buildTree(text, contents, early)
    : { type: 'scalar', start: 0, end: 0, value: null };
  return { state: 'parsed', root, comments, ...source };
}

/** Reads one document as Kubernetes would, but with `${VARIABLES}` kept as text. Never throws. */
export function readDocument({ text, start, line }: DocumentText): ManifestDocument {
  const source = { text, start, line };
  try {
    return parse(source);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { ...source, state: 'unreadable', problem: { line: lineAt(source, error.offset), message: error.message } };
  }
}
