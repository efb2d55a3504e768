// Go's syntax for strings, characters and numbers.
import { utf8 } from '../../json/encoding.js';
import { quote } from '../../json/text.js';
import { textFromBytes } from '../bytes.js';
import { syntaxFault } from '../fault.js';
import type { Token } from './lex.js';
import type { Literal, NumberValue } from './tree.js';

/** The letter after a backslash, and what the two stand for. */
export const ESCAPES: ReadonlyMap<string, string> = new Map(
  Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v', '\\': '\\' }),
);
const UNIT: RegExp = /\\(?:x[\da-fA-F]{2}|[0-3][0-7]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)|./gsu;

const INTEGER: RegExp = /^([+-]?)(0x(?:_?[\da-f])+|0b(?:_?[01])+|0o?(?:_?[0-7])+|0|[1-9](?:_?\d)*)$/i;
const DECIMAL: RegExp = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const HEXADECIMAL: RegExp = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)$/i;
/** No number of Go's needs more digits, and reading a great many is slow. */
const MAX_DIGITS: number = 1000;

interface Unit {
  code: number;
  /** Written as `\xff` or `\377`, which in a string is one byte and not a character. */
  isByte: boolean;
}

function unitsOf({ text, start }: Token): Unit[] {
  return Array.from(text.slice(1, -1).matchAll(UNIT), ([unit]) => {
    const letter = unit.charAt(1);
    const plain = unit.startsWith('\\') ? (letter === text.charAt(0) ? letter : ESCAPES.get(letter)) : unit;
    if (plain !== undefined) return { code: plain.codePointAt(0) ?? 0, isByte: false };
    const code = /\d/.test(letter) ? Number.parseInt(unit.slice(1), 8) : Number.parseInt(unit.slice(2), 16);
    const isCharacter = code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    if (unit.length < 4 || !isCharacter) syntaxFault(`${unit} is not an escape that Go knows`, start);
    return { code, isByte: !/u/i.test(letter) };
  });
}

export function stringOf(token: Token): string {
  const inner = token.text.slice(1, -1);
  if (token.text.startsWith('`')) return inner.replaceAll('\r', '');
  if (!inner.includes('\\')) return inner;
  return textFromBytes(
    unitsOf(token).flatMap(({ code, isByte }) => (isByte ? [code] : [...utf8(String.fromCodePoint(code))])),
  );
}

/** A whole number in any base, such as `0x1F`, `017` or `1_000`. */
export function parseInteger(text: string): bigint | undefined {
  const [, sign, digits] = (text.length <= MAX_DIGITS && INTEGER.exec(text)) || [];
  if (digits === undefined) return undefined;
  const size = BigInt(digits.replaceAll('_', '').replace(/^0(?=\d)/, '0o'));
  return sign === '-' ? -size : size;
}

/** A finite number, such as `1.5e3` or `0x1p-2`. */
export function parseFloat64(text: string): number | undefined {
  if (text.length > MAX_DIGITS) return undefined;
  const plain = text.replace(/x/i.test(text) ? /(?<=[\da-fx])_(?=[\da-f])/gi : /(?<=\d)_(?=\d)/g, '');
  const [, sign, whole, fraction = '', exponent] = HEXADECIMAL.exec(plain) ?? [];
  const value = DECIMAL.test(plain)
    ? Number(plain)
    : Number(`${sign}1`) * Number(`0x${whole}${fraction}`) * 2 ** (Number(exponent) - 4 * fraction.length);
  return Number.isFinite(value) ? value : undefined;
}

function numberOf(text: string): NumberValue | undefined {
  const integer = parseInteger(text);
  if (integer !== undefined) {
    const fits = integer >= -(2n ** 63n) && integer < 2n ** 64n;
    return fits ? { integer, float: Number(integer), isFloat: false } : undefined;
  }
  const float = /[.ep]/i.test(text) ? parseFloat64(text) : undefined;
  if (float === undefined) return undefined;
  return { integer: Number.isInteger(float) ? BigInt(float) : undefined, float, isFloat: true };
}

function isComplex(text: string): boolean {
  const parts = text.slice(0, -1).split(/(?<=[^ep])(?=[+-])/i);
  return text.endsWith('i') && parts.every((part) => parseFloat64(part) !== undefined);
}

/** The literal that the token is, if it is one. */
export function literalOf(token: Token): Literal | undefined {
  const { type, text, start, end } = token;
  if (type === 'string') return { type, value: stringOf(token), start, end };
  if (type === 'character') {
    const [unit, extra] = unitsOf(token);
    if (!unit || extra) syntaxFault('single quotes hold one character; use double quotes for a string', start);
    return { type: 'number', integer: BigInt(unit.code), float: unit.code, isFloat: false, start, end };
  }
  if (type === 'number') {
    if (isComplex(text)) return { type: 'complex', start, end };
    return {
      type,
      ...(numberOf(text) ?? syntaxFault(`${quote(text)} is not a number that Go can hold`, start)),
      start,
      end,
    };
  }
  if (text === 'true' || text === 'false') return { type: 'bool', value: text === 'true', start, end };
  return text === 'nil' ? { type: 'nil', start, end } : undefined;
}
