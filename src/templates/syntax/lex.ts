// Cuts a template into text and tags, and each tag into tokens.
import { quote } from '../../json/text.js';
import { syntaxFault } from '../fault.js';
import type { Comment, Span, Tag, Text } from './tree.js';

export interface Token extends Span {
  type: 'string' | 'character' | 'number' | 'field' | 'variable' | 'word' | 'mark';
  text: string;
}

export interface Tokens {
  type: 'tokens';
  tag: Tag;
  tokens: Token[];
}

export type Piece = Text | Comment | Tokens;

const SPACE: string = ' \t\r\n';
const OPENING: RegExp = /\{\{(-[ \t\r\n])?/y;
const CLOSING: RegExp = /([ \t\r\n]-)?\}\}/y;
const LETTER: RegExp = /[\p{L}\p{Nd}_]/uy;
/** What may follow a name. So `$a=1` is an error, though `$a:=1` is not. */
const AFTER_NAME: RegExp = /[ \t\r\n.,|:()]|\}\}|$/y;
const DIGITS: string = String.raw`(?:0[xX][\da-fA-F_]*(?:\.[\da-fA-F_]*)?(?:[pP][+-]?[\d_]*)?|0[oObB][\d_]*|[\d_]*(?:\.[\d_]*)?(?:[eE][+-]?[\d_]*)?)i?`;

const PATTERNS: readonly (readonly [Token['type'], RegExp])[] = [
  ['mark', /:=|[=|(),]/y],
  ['number', new RegExp(String.raw`(?=[+\-\d]|\.\d)[+-]?${DIGITS}(?:[+-]${DIGITS})?`, 'y')],
  ['field', /\.[\p{L}\p{Nd}_]*/uy],
  ['variable', /\$[\p{L}\p{Nd}_]*/uy],
  ['word', /[\p{L}\p{Nd}_]+/uy],
];

export function lex(source: string): Piece[] {
  const pieces: Piece[] = [];
  let previous: Tag | undefined;
  for (;;) {
    const start = previous?.end ?? 0;
    const opening = source.indexOf('{{', start);
    const piece = opening < 0 ? undefined : readTag(source, opening);
    const tag = piece?.type === 'tokens' ? piece.tag : piece;
    const end = tag?.start ?? source.length;
    if (end > start) pieces.push({ type: 'text', start, end, text: trim(source.slice(start, end), previous, tag) });
    if (!piece) return pieces;
    pieces.push(piece);
    previous = tag;
  }
}

function trim(text: string, before: Tag | undefined, after: Tag | undefined): string {
  let start = 0;
  let end = text.length;
  while (before?.trimsAfter && start < end && SPACE.includes(text.charAt(start))) start++;
  while (after?.trimsBefore && start < end && SPACE.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

function matchAt(pattern: RegExp, source: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(source)?.[0];
}

function readTag(source: string, start: number): Comment | Tokens {
  const opening = matchAt(OPENING, source, start) ?? '';
  const closeAt = (offset: number): Tag | undefined => {
    const closing = matchAt(CLOSING, source, offset);
    if (closing === undefined) return undefined;
    return { start, end: offset + closing.length, trimsBefore: opening !== '{{', trimsAfter: closing !== '}}' };
  };
  let offset = start + opening.length;
  if (source.startsWith('/*', offset)) {
    const last = source.indexOf('*/', offset + 2);
    if (last < 0) syntaxFault('the comment is not closed', start);
    return { type: 'comment', ...(closeAt(last + 2) ?? syntaxFault('}} must follow a comment at once', last + 2)) };
  }
  const tokens: Token[] = [];
  while (offset < source.length) {
    const tag = closeAt(offset);
    if (tag) return { type: 'tokens', tag, tokens };
    const token = SPACE.includes(source.charAt(offset)) ? undefined : readToken(source, offset);
    if (token) tokens.push(token);
    offset = token?.end ?? offset + 1;
  }
  return syntaxFault('the action is not closed with }}', start);
}

function readToken(source: string, start: number): Token {
  if ('"\'`'.includes(source.charAt(start))) return readQuoted(source, start);
  for (const [type, pattern] of PATTERNS) {
    const text = matchAt(pattern, source, start);
    if (text === undefined) continue;
    const end = start + text.length;
    if (type === 'number' && matchAt(LETTER, source, end)) syntaxFault('this is not a number', start);
    if (type !== 'number' && type !== 'mark' && matchAt(AFTER_NAME, source, end) === undefined) {
      syntaxFault(`${quote(source.charAt(end))} cannot follow ${quote(text)}`, end);
    }
    return { type, text, start, end };
  }
  return syntaxFault(`unexpected ${quote(source.charAt(start))}`, start);
}

function readQuoted(source: string, start: number): Token {
  const mark = source.charAt(start);
  const isRaw = mark === '`';
  for (let offset = start + 1; offset < source.length; offset++) {
    if (source[offset] === mark) {
      const end = offset + 1;
      return { type: mark === "'" ? 'character' : 'string', text: source.slice(start, end), start, end };
    }
    if (!isRaw && source[offset] === '\\') offset++;
    if (!isRaw && source[offset] === '\n') break;
  }
  return syntaxFault('the quotes are not closed', start);
}
