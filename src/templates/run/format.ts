// How Go's fmt prints a value when no format is given.
import { hexDigits } from '../bytes.js';
import { ESCAPES } from '../syntax/literals.js';
import { Integer, Struct, sortedEntries, type Value } from './values.js';

export type Scalar = Exclude<Value, Value[] | Map<string, Value>>;

/** Lists and maps look the same under every verb. `printScalar` prints what is in them. */
export function formatWith(value: Value, printScalar: (scalar: Scalar) => string): string {
  if (Array.isArray(value)) return `[${value.map((item) => formatWith(item, printScalar)).join(' ')}]`;
  if (!(value instanceof Map)) return printScalar(value);
  const entries = sortedEntries(value).map(([key, item]) => `${printScalar(key)}:${formatWith(item, printScalar)}`);
  return `map[${entries.join(' ')}]`;
}

/** `%v`. */
export function format(value: Value): string {
  return typeof value === 'string' ? value : formatWith(value, formatScalar);
}

function formatScalar(value: Scalar): string {
  if (typeof value === 'number') return formatFloat(value, 'g');
  if (value instanceof Integer) return String(value.value);
  return value instanceof Struct ? value.text : String(value ?? '<nil>');
}

/** `print`: a space stands between two values if neither is a string. */
export function formatAll(values: readonly Value[]): string {
  const isSpaced = (index: number): boolean =>
    index > 0 && typeof values[index] !== 'string' && typeof values[index - 1] !== 'string';
  return values.map((value, index) => (isSpaced(index) ? ' ' : '') + format(value)).join('');
}

/** The number `0.digits × 10^point`. */
interface Digits {
  digits: string;
  point: number;
}

function shortestDigits(size: number): Digits {
  const [mantissa = '', exponent] = size.toExponential().split('e');
  return { digits: mantissa.replace('.', ''), point: Number(exponent) + 1 };
}

/** Rounds the exact value, and a tie to even. JavaScript's `toFixed` rounds a tie up, so 2.5 would differ. */
function roundedDigits(size: number, countFor: (point: number) => number): Digits {
  if (size === 0) return { digits: '0', point: 1 };
  let halvings = 0;
  let whole = size;
  for (; !Number.isInteger(whole); halvings++) whole *= 2;
  const exact = String(BigInt(whole) * 5n ** BigInt(halvings));
  const point = exact.length - halvings;
  const count = countFor(point);
  if (count >= exact.length) return { digits: exact, point };
  const unit = 10n ** BigInt(exact.length - count);
  const kept = BigInt(exact) / unit;
  const twiceRest = 2n * (BigInt(exact) % unit);
  const digits = String(twiceRest > unit || (twiceRest === unit && kept % 2n === 1n) ? kept + 1n : kept);
  return { digits, point: digits === '0' ? 1 : point + digits.length - count };
}

function fixed({ digits, point }: Digits, decimals: number): string {
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, '0') : '0';
  const fraction = ('0'.repeat(Math.max(-point, 0)) + digits.slice(Math.max(point, 0))).padEnd(decimals, '0');
  return decimals > 0 ? `${whole}.${fraction.slice(0, decimals)}` : whole;
}

function scientific({ digits, point }: Digits, decimals: number): string {
  return `${fixed({ digits, point: 1 }, decimals)}e${point > 0 ? '+' : '-'}${String(Math.abs(point - 1)).padStart(2, '0')}`;
}

/** With no precision, as many digits as it takes to tell the number from its neighbours. */
export function formatFloat(value: number, style: 'e' | 'f' | 'g', precision?: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'NaN' : value > 0 ? '+Inf' : '-Inf';
  if (value < 0 || Object.is(value, -0)) return `-${formatFloat(-value, style, precision)}`;
  if (precision !== undefined && style === 'f')
    return fixed(
      roundedDigits(value, (point) => point + precision),
      precision,
    );
  if (precision !== undefined && style === 'e')
    return scientific(
      roundedDigits(value, () => precision + 1),
      precision,
    );
  const significant = precision === undefined ? undefined : Math.max(precision, 1);
  const { digits: padded, point } = significant ? roundedDigits(value, () => significant) : shortestDigits(value);
  const digits = padded.replace(/(?<=.)0+$/, '');
  const isScientific = style === 'e' || (style === 'g' && (point < -3 || point > (significant ?? 6)));
  return isScientific
    ? scientific({ digits, point }, digits.length - 1)
    : fixed({ digits, point }, digits.length - point);
}

const ESCAPE_LETTERS: ReadonlyMap<string, string> = new Map(Array.from(ESCAPES, ([letter, text]) => [text, letter]));

export function isPrintable(character: string): boolean {
  return /[\p{L}\p{M}\p{N}\p{P}\p{S} ]/u.test(character);
}

/** `%q`: a string as Go source. */
export function goQuote(
  text: string,
  { mark = '"', isAscii = false }: { mark?: string; isAscii?: boolean } = {},
): string {
  const escaped = text.replace(/[^ !#-&(-[\]-~]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    const letter = character === mark ? mark : ESCAPE_LETTERS.get(character);
    if (letter) return `\\${letter}`;
    if (isPrintable(character) && !(isAscii && code > 0x7f)) return character;
    if (code < 0x80) return `\\x${hexDigits(code, 2)}`;
    return code > 0xffff ? `\\U${hexDigits(code, 8)}` : `\\u${hexDigits(code, 4)}`;
  });
  return mark + escaped + mark;
}
