// The words that stand for unknown values in a sketch.
import { durationToSeconds, nanosecondsOf } from '../../../kube/duration.js';
import type { Term } from '../read/terms.js';

const TOKEN = /zq\d{8}qz/;
const HIGHEST = 99_999_999;

export interface Tokens {
  numbers: Map<string, number>;
}

export function hasToken(text: string): boolean {
  return TOKEN.test(text);
}

/** For a message. */
export function withoutTokens(text: string): string {
  return text.replace(/zq\d{8}qz[AB]?(?:":"x)?|\b10000\d{5}\b/g, '…');
}

export function withVariablesForTokens(text: string): string {
  return text.replace(/zq\d{8}qz/g, (token) => `\${${token}}`);
}

function numberFor({ numbers }: Tokens, key: string): number {
  const number = numbers.get(key) ?? numbers.size;
  numbers.set(key, number);
  return number;
}

/** The keys of a map come in ascending order, as in Go. Nothing else may seem to be sorted, so it descends. */
export function tokenFor(tokens: Tokens, term: Term, moment: number): string {
  const number = numberFor(tokens, `${moment} ${term.id}`);
  return `zq${String(term.type === 'key' ? number : HIGHEST - number).padStart(8, '0')}qz`;
}

/** Two lines, so that a wrong indentation of the later ones shows. */
export function linesFor(token: string): string {
  return `${token}A\n${token}B`;
}

/** The seconds in a duration. An unknown one gets a number of its own. */
export function secondsIn(tokens: Tokens, text: string): number {
  return nanosecondsOf(text) === undefined ? 1e9 + numberFor(tokens, `seconds ${text}`) : durationToSeconds(text, '');
}

const LONE_TOKEN = /^([ -]*)(zq\d{8}qz[AB]?)[ \t\r]*$/;

function columnOf(line: string): number {
  return line.search(/[^ ]/);
}

/** The lines with text of their own in one direction, up to the first that is not indented further. */
function neighbours(lines: readonly string[], index: number, step: 1 | -1): string[] {
  const column = columnOf(lines[index] ?? '');
  const found: string[] = [];
  for (let at = index + step; at >= 0 && at < lines.length; at += step) {
    const line = lines[at] ?? '';
    if (/^\s*(?:#|$)/.test(line) || (columnOf(line) === column && /^ *zq\d{8}qz[AB]?\s*$/.test(line))) continue;
    found.push(line);
    if (columnOf(line) <= column) break;
  }
  return found;
}

function memberFor(line: string, index: number, lines: readonly string[]): string {
  const [, lead = '', token] = LONE_TOKEN.exec(line) ?? [];
  if (!token || (token.endsWith('B') && !LONE_TOKEN.test(lines[index - 1] ?? ''))) return line;
  if (lead.includes('-')) return token.endsWith('A') ? `${lead}${token}: x` : line;
  const above = neighbours(lines, index, -1);
  const [before = '', after = ''] = [above.at(-1), neighbours(lines, index, 1).at(-1)];
  const sibling = [before, after].find((one) => columnOf(one) === lead.length);
  if (sibling === undefined && token.endsWith('z') && !/^ *- .*:/.test(before)) return line;
  const followsKey = sibling === before && above.length === 1 && /:\s*$/.test(before);
  return followsKey || /^ *-(?:\s|$)/.test(sibling ?? '') ? `${lead}- ${token}` : `${lead}${token}: x`;
}

/** A token on a line of its own stands for members of a map or a list. It is made one, like those beside it. */
export function withMembersForTokens(text: string): string {
  return text.split('\n').map(memberFor).join('\n');
}
