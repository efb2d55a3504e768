// Sprig's arithmetic takes anything: what is not a number counts as 0.
import { fail, unsupported } from '../fault.js';
import { allowItems } from '../limits.js';
import { format } from '../run/format.js';
import { type Functions, type TemplateFunction, takes, takesMany } from '../run/functions.js';
import { holding, Integer, type Value } from '../run/values.js';
import { parseFloat64, parseInteger } from '../syntax/literals.js';

function fits(value: bigint): boolean {
  return BigInt.asIntN(64, value) === value;
}

export function integerOf(value: Value): bigint {
  if (value instanceof Integer) return BigInt.asIntN(64, value.value);
  if (typeof value === 'number') {
    return Math.abs(value) < 2 ** 63 ? BigInt(Math.trunc(value)) : unsupported('the number is too large for an int');
  }
  if (typeof value !== 'string') return value === true ? 1n : 0n;
  const parsed = parseInteger(value.replace(/^([+-]?\d*)\.\d*$/, '$1')) ?? 0n;
  return fits(parsed) ? parsed : 0n;
}

function floatOf(value: Value): number {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string') return Number(integerOf(value));
  if (/^(?:[+-]?inf(?:inity)?|nan)$/i.test(value)) unsupported(`${value} is not supported`);
  return parseFloat64(value) ?? 0;
}

function int64(value: bigint): Integer {
  return new Integer(value, 'int64');
}

function divisor(value: Value): bigint {
  return integerOf(value) || fail('division by zero');
}

function overIntegers(combine: (a: bigint, b: bigint) => bigint): TemplateFunction {
  return takesMany(['any'], 'any', (more, first) =>
    int64([first, ...more].map(integerOf).reduce((a, b) => BigInt.asIntN(64, combine(a, b)))),
  );
}

function extreme(direction: 1n | -1n): TemplateFunction {
  return overIntegers((a, b) => ((b - a) * direction > 0n ? b : a));
}

function overFloats(combine: (a: number, b: number) => number): (more: Value[], first: Value) => number {
  return (more, first) => [first, ...more].map(floatOf).reduce((a, b) => combine(a, b));
}

/** The number `units / 10^places`. Sprig reckons in decimals, so that 0.1 + 0.2 is 0.3. */
interface Decimal {
  units: bigint;
  places: number;
}

const MAX_DECIMAL_OPERANDS: number = 100;
const QUOTIENT_PLACES: number = 16;

function decimalOf(value: Value): Decimal {
  const number = floatOf(value);
  if (!Number.isFinite(number)) fail(`${format(number)} is not a decimal`);
  const [mantissa = '', exponent] = number.toExponential().split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  const places = fraction.length - Number(exponent);
  return { units: BigInt(whole + fraction) * ten(Math.max(-places, 0)), places: Math.max(places, 0) };
}

function ten(power: number): bigint {
  return 10n ** BigInt(power);
}

function sum(a: Decimal, b: Decimal): Decimal {
  const places = Math.max(a.places, b.places);
  return { units: a.units * ten(places - a.places) + b.units * ten(places - b.places), places };
}

function quotient(a: Decimal, b: Decimal): Decimal {
  if (b.units === 0n) fail('division by zero');
  const halves = (2n * a.units * ten(b.places + QUOTIENT_PLACES)) / (b.units * ten(a.places));
  return { units: (halves + (halves < 0n ? -1n : 1n)) / 2n, places: QUOTIENT_PLACES };
}

function overDecimals(combine: (a: Decimal, b: Decimal) => Decimal): (more: Value[], first: Value) => number {
  return (more, first) => {
    if (more.length > MAX_DECIMAL_OPERANDS) unsupported('there are too many numbers');
    const { units, places } = [first, ...more].map(decimalOf).reduce(combine);
    return Number(`${units}e-${places}`);
  };
}

function round([threshold = 0.5]: number[], value: Value, places: number): number {
  const scale = Number(`1e${places}`);
  const scaled = scale * floatOf(value);
  return (scaled % 1 >= threshold ? Math.ceil(scaled) : Math.floor(scaled)) / scale;
}

function steps(start: number, stop: number, step: number): Integer[] {
  const count = step === 0 ? 0 : Math.max(Math.ceil((stop - start) / step), 0);
  allowItems(count);
  return Array.from({ length: count }, (_, index) => new Integer(start + index * step));
}

/** As the shell's `seq`: the last; the first and the last; or the first, the step and the last. */
function sequence(numbers: number[]): string {
  const last = numbers.at(-1);
  if (last === undefined || numbers.length > 3) return '';
  const [first = 1, step] = numbers.slice(0, -1);
  const direction = last < first ? -1 : 1;
  return steps(first, last + direction, step ?? direction)
    .map(format)
    .join(' ');
}

function digitsIn(text: string, base: 8 | 10): bigint {
  const [, sign, digits = '0'] = (base === 8 ? /^([+-]?)([0-7]+)$/ : /^([+-]?)(\d+)$/).exec(text) ?? [];
  if (digits.length > 18) unsupported('the number is too long');
  return BigInt(base === 8 ? `0o${digits}` : digits) * (sign === '-' ? -1n : 1n);
}

export const NUMBERS: Functions = {
  int: takes(['any'], (value) => new Integer(integerOf(value))),
  int64: takes(['any'], (value) => int64(integerOf(value))),
  float64: takes(['any'], floatOf),
  atoi: takes(['string'], (text) => new Integer(digitsIn(text, 10))),
  toDecimal: takes(['any'], (value) => int64(digitsIn(format(value), 8))),
  add: takesMany([], 'any', (values) => int64(values.map(integerOf).reduce((a, b) => a + b, 0n))),
  add1: takes(['any'], (value) => int64(integerOf(value) + 1n)),
  sub: takes(['any', 'any'], (a, b) => int64(integerOf(a) - integerOf(b))),
  div: takes(['any', 'any'], (a, b) => int64(integerOf(a) / divisor(b))),
  mod: takes(['any', 'any'], (a, b) => int64(integerOf(a) % divisor(b))),
  mul: overIntegers((a, b) => a * b),
  max: extreme(1n),
  biggest: extreme(1n),
  min: extreme(-1n),
  addf: takesMany([], 'any', (values) => overDecimals(sum)(values, 0)),
  add1f: takes(['any'], (value) => overDecimals(sum)([1], value)),
  subf: takesMany(
    ['any'],
    'any',
    overDecimals((a, b) => sum(a, { ...b, units: -b.units })),
  ),
  mulf: takesMany(
    ['any'],
    'any',
    overDecimals((a, b) => ({ units: a.units * b.units, places: a.places + b.places })),
  ),
  divf: takesMany(['any'], 'any', overDecimals(quotient)),
  maxf: takesMany(['any'], 'any', overFloats(Math.max)),
  minf: takesMany(['any'], 'any', overFloats(Math.min)),
  ceil: takes(['any'], (value) => Math.ceil(floatOf(value))),
  floor: takes(['any'], (value) => Math.floor(floatOf(value))),
  round: takesMany(['any', 'int'], 'float64', round),
  until: takes(['int'], (count) => holding('int', steps(0, count, Math.sign(count)))),
  untilStep: takes(['int', 'int', 'int'], (start, stop, step) => holding('int', steps(start, stop, step))),
  seq: takesMany([], 'int', sequence),
};
