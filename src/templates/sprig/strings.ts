// Sprig takes the text last, so that it can be piped. Lengths and positions count bytes.
import { utf8 } from '../../json/encoding.js';
import { textFromBytes } from '../bytes.js';
import { fail } from '../fault.js';
import { allowItems, allowText } from '../limits.js';
import { format, goQuote } from '../run/format.js';
import { type Functions, type TemplateFunction, takes, takesMany } from '../run/functions.js';
import { type Dict, holding, type Value } from '../run/values.js';

export function onText(run: (text: string) => Value): TemplateFunction {
  return takes(['string'], run);
}

function onTwo(run: (part: string, text: string) => Value): TemplateFunction {
  return takes(['string', 'string'], run);
}

/** The items of a list, or else the value itself, as text. A nil is left out. */
export function textsOf(value: Value): string[] {
  return (Array.isArray(value) ? value : [value]).filter((item) => item !== null).map(format);
}

function spaced(print: (text: string) => string): TemplateFunction {
  return takesMany([], 'any', (values) => textsOf(values).map(print).join(' '));
}

function joined(parts: readonly string[], separator: string): string {
  allowText(parts.length * separator.length);
  return parts.join(separator);
}

function repeat(count: number, text: string): string {
  if (count < 0) fail('the count is negative');
  allowText(count * text.length);
  return text.repeat(count);
}

function indent(width: number, text: string): string {
  const margin = repeat(width, ' ');
  return margin + joined(text.split('\n'), `\n${margin}`);
}

function trim(text: string, isCut: (character: string) => boolean): string {
  const characters = [...text];
  const isKept = (character: string): boolean => !isCut(character);
  return characters.slice(characters.findIndex(isKept), characters.findLastIndex(isKept) + 1).join('');
}

function trimAll(cut: string, text: string): string {
  const characters = new Set(cut);
  return trim(text, (character) => characters.has(character));
}

/** At most `limit` parts, or all if that is negative. */
function split(separator: string, text: string, limit = -1): string[] {
  const parts = separator === '' ? [...text] : text.split(separator);
  allowItems(parts.length);
  if (limit < 0 || limit >= parts.length) return parts;
  return limit === 0 ? [] : [...parts.slice(0, limit - 1), parts.slice(limit - 1).join(separator)];
}

function numbered(parts: readonly string[]): Dict {
  return holding('string', new Map(parts.map((part, index) => [`_${index}`, part])));
}

function substring(start: number, end: number, text: string): string {
  const bytes = utf8(text);
  const from = Math.max(start, 0);
  const to = start >= 0 && (end < 0 || end > bytes.length) ? bytes.length : end;
  return from > to || to > bytes.length ? fail('the positions are out of range') : textFromBytes(bytes.slice(from, to));
}

function truncate(count: number, text: string): string {
  return textFromBytes(count < 0 ? utf8(text).slice(count) : utf8(text).slice(0, count));
}

/** Go maps one character to one, so `ß` stays. */
function mapCase(text: string, map: (character: string) => string): string {
  return text.replace(/./gsu, (character) => (map(character).length === character.length ? map(character) : character));
}

function upper(text: string): string {
  return mapCase(text, (character) => character.toUpperCase());
}

function lower(text: string): string {
  return mapCase(text, (character) => character.toLowerCase());
}

const WORD_START: RegExp = /(?<=^|\p{White_Space})\P{White_Space}/gu;

export const STRINGS: Functions = {
  hello: takes([], () => 'Hello!'),
  toString: takes(['any'], format),
  toStrings: takes(['any'], (value) => holding('string', textsOf(value))),
  quote: spaced((text) => goQuote(text)),
  squote: spaced((text) => `'${text}'`),
  cat: spaced((text) => text),
  join: takes(['string', 'any'], (separator, items) => joined(textsOf(items), separator)),
  splitList: onTwo((separator, text) => holding('string', split(separator, text))),
  split: onTwo((separator, text) => numbered(split(separator, text))),
  splitn: takes(['string', 'int', 'string'], (separator, limit, text) => numbered(split(separator, text, limit))),
  contains: onTwo((part, text) => text.includes(part)),
  hasPrefix: onTwo((part, text) => text.startsWith(part)),
  hasSuffix: onTwo((part, text) => text.endsWith(part)),
  trim: onText((text) => trim(text, (character) => /\p{White_Space}/u.test(character))),
  trimAll: onTwo(trimAll),
  trimall: onTwo(trimAll),
  trimPrefix: onTwo((part, text) => (text.startsWith(part) ? text.slice(part.length) : text)),
  trimSuffix: onTwo((part, text) => (text.endsWith(part) ? text.slice(0, text.length - part.length) : text)),
  replace: takes(['string', 'string', 'string'], (old, next, text) =>
    joined(old === '' ? ['', ...text, ''] : text.split(old), next),
  ),
  repeat: takes(['int', 'string'], repeat),
  indent: takes(['int', 'string'], indent),
  nindent: takes(['int', 'string'], (width, text) => `\n${indent(width, text)}`),
  substr: takes(['int', 'int', 'string'], substring),
  trunc: takes(['int', 'string'], truncate),
  abbrev: takes(['int', 'string'], (width, text) =>
    width < 4 || utf8(text).length <= width ? text : `${truncate(width - 3, text)}...`,
  ),
  plural: takes(['string', 'string', 'int'], (one, many, count) => (count === 1 ? one : many)),
  upper: onText(upper),
  lower: onText(lower),
  title: onText((text) => text.replace(/(?<=^|\p{White_Space}|[^\w\P{ASCII}])\p{L}/gu, upper)),
  untitle: onText((text) => text.replace(WORD_START, lower)),
};
