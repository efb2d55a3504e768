// The functions that every Go template has. `and` and `or` are in the evaluator, since they skip arguments.
import { utf8 } from '../../json/encoding.js';
import { isAbsent } from '../../json/read.js';
import { compareBytes, hexDigits, textFromBytes } from '../bytes.js';
import { fail } from '../fault.js';
import { format, formatAll, isPrintable } from './format.js';
import { type Functions, inAnyOrder, type TemplateFunction, takes, takesMany } from './functions.js';
import { printf } from './printf.js';
import { holding, Integer, isTrue, itemTypeOf, Struct, typeOf, type Value } from './values.js';

export const NO_VALUE: string = '<no value>';

function mismatch(a: Value, b: Value): never {
  const isNumeric =
    [a, b].some((value) => value instanceof Integer) && [a, b].some((value) => typeof value === 'number');
  const hint = isNumeric ? '; a number from JSON is a float64, so write 1.0 for 1, or convert it with int' : '';
  return fail(`cannot compare ${typeOf(a)} with ${typeOf(b)}${hint}`);
}

function isEqual(a: Value, b: Value): boolean {
  if (isAbsent(a) || isAbsent(b)) return a === b;
  if (a instanceof Integer && b instanceof Integer) return a.value === b.value;
  const isComparable = typeof a === 'object' ? a instanceof Struct && b instanceof Struct : typeof a === typeof b;
  return isComparable ? a === b : mismatch(a, b);
}

function isLess(a: Value, b: Value): boolean {
  if (a instanceof Integer && b instanceof Integer) return a.value < b.value;
  if (typeof a === 'number' && typeof b === 'number') return a < b;
  return typeof a === 'string' && typeof b === 'string' ? compareBytes(a, b) < 0 : mismatch(a, b);
}

function comparison(test: (a: Value, b: Value) => boolean): TemplateFunction {
  return takes(['shallow', 'shallow'], test);
}

function positionOf(index: Value, last: number): number {
  if (!(index instanceof Integer)) fail(`an index must be an int, not ${typeOf(index)}`);
  return index.value >= 0n && index.value <= last
    ? Number(index.value)
    : fail(`the index ${index.value} is out of range`);
}

function itemAt(items: Value, index: Value): Value {
  if (Array.isArray(items)) return items[positionOf(index, items.length - 1)];
  if (items instanceof Map) {
    if (typeof index !== 'string') fail(`a key must be a string, not ${typeOf(index)}`);
    return items.get(index) ?? (itemTypeOf(items) === 'string' ? '' : null);
  }
  if (typeof items !== 'string') fail(`cannot index ${typeOf(items)}`);
  const bytes = utf8(items);
  return new Integer(bytes[positionOf(index, bytes.length - 1)] ?? 0, 'uint8');
}

function slice(indexes: Value[], items: Value): Value {
  if (typeof items !== 'string' && !Array.isArray(items)) fail(`cannot slice ${typeOf(items)}`);
  if (indexes.length > (Array.isArray(items) ? 3 : 2)) fail('there are too many indexes');
  const { length } = typeof items === 'string' ? utf8(items) : items;
  const [start = 0, end = length, capacity = length] = indexes.map((index) => positionOf(index, length));
  if (start > end || end > capacity) fail('the indexes are out of order');
  if (typeof items === 'string') return textFromBytes(utf8(items).slice(start, end));
  return holding(itemTypeOf(items), items.slice(start, end));
}

function lengthOf(value: Value): number {
  if (typeof value === 'string') return utf8(value).length;
  if (Array.isArray(value)) return value.length;
  return value instanceof Map ? value.size : fail(`${typeOf(value)} has no length`);
}

function escaper(pattern: RegExp, replace: (character: string) => string): TemplateFunction {
  return takesMany([], 'any', (args) => formatAll(args.map((arg) => arg ?? NO_VALUE)).replace(pattern, replace));
}

const HTML: Readonly<Record<string, string>> = {
  '\0': '\ufffd',
  '"': '&#34;',
  "'": '&#39;',
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
};

function escapeForScript(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  if ('\\\'"'.includes(character)) return `\\${character}`;
  const isSafe = code === 0x7f || (code > 0x7f && isPrintable(character));
  return isSafe ? character : `\\u${hexDigits(code, 4).toUpperCase()}`;
}

function escapeForQuery(character: string): string {
  if (character === ' ') return '+';
  return Array.from(utf8(character), (byte) => `%${hexDigits(byte, 2).toUpperCase()}`).join('');
}

export const BUILTINS: Functions = {
  not: takes(['shallow'], (value) => !isTrue(value)),
  eq: takesMany(['shallow', 'shallow'], 'shallow', (more, a, b) => [b, ...more].some((other) => isEqual(a, other))),
  ne: comparison((a, b) => !isEqual(a, b)),
  lt: comparison(isLess),
  le: comparison((a, b) => isLess(a, b) || isEqual(a, b)),
  gt: comparison((a, b) => !isLess(a, b) && !isEqual(a, b)),
  ge: comparison((a, b) => !isLess(a, b)),
  len: inAnyOrder(takes(['shallow'], (value) => new Integer(lengthOf(value)))),
  index: takesMany(['shallow'], 'shallow', (keys, items) => keys.reduce(itemAt, items ?? fail('cannot index <nil>'))),
  slice: takesMany(['any'], 'shallow', slice),
  print: takesMany([], 'any', formatAll),
  println: takesMany([], 'any', (args) => `${args.map(format).join(' ')}\n`),
  printf: takesMany(['string'], 'any', (args, pattern) => printf(pattern, args)),
  html: escaper(/[\0"'&<>]/g, (character) => HTML[character] ?? character),
  js: escaper(/[\\'"<>&=]|[^ -~]/gu, escapeForScript),
  urlquery: escaper(/[^\w.~-]/gu, escapeForQuery),
  // Data is JSON, so no value is a function.
  call: takesMany(['shallow'], 'shallow', (_, value) => fail(`cannot call ${typeOf(value)}`)),
};
