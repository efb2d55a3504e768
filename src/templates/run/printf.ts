// Go's formats. A verb that does not suit its value is no error: it prints as `%!d(float64=3)`.
import { utf8 } from '../../json/encoding.js';
import { hexDigits } from '../bytes.js';
import { unsupported } from '../fault.js';
import { allowText } from '../limits.js';
import { format, formatFloat, formatWith, goQuote, type Scalar } from './format.js';
import { Integer, Struct, typeOf, type Value } from './values.js';

interface Directive {
  flags: string;
  width: number;
  precision: number | undefined;
  verb: string;
}

const DIRECTIVE: RegExp = /%([#0+\- ]*)(\*|\d+)?(?:\.(\*|\d*))?(?:\[(\d+)\])?(.?)/gsu;
const MAX_WIDTH: number = 1_000_000;
const BASES: Readonly<Record<string, readonly [base: number, prefix: string]>> = {
  v: [10, ''],
  d: [10, ''],
  b: [2, '0b'],
  o: [8, '0'],
  O: [8, '0o'],
  x: [16, '0x'],
  X: [16, '0X'],
};

export function printf(pattern: string, args: readonly Value[]): string {
  let next = 0;
  let isReordered = false;
  let length = 0;
  const numberFrom = (text: string): number => {
    const value = text === '*' ? args[next++] : new Integer(text.length > 7 ? MAX_WIDTH + 1 : Number(text));
    const number = value instanceof Integer ? Number(value.value) : unsupported('the * of a format needs an int');
    allowText(Math.abs(number) > MAX_WIDTH ? Number.POSITIVE_INFINITY : 0);
    return number;
  };
  const printed = pattern.replace(DIRECTIVE, (whole, flags, widthText, precisionText, index, verb) => {
    if (verb === '[' || (index && !verb)) unsupported(`the format ${whole} is not supported`);
    const width = widthText ? numberFrom(widthText) : 0;
    const precision = precisionText === undefined ? -1 : numberFrom(precisionText);
    isReordered ||= index !== undefined;
    if (verb === '' || verb === '%') return verb || '%!(NOVERB)';
    if (index && (Number(index) < 1 || Number(index) > args.length)) return `%!${verb}(BADINDEX)`;
    if (index) next = Number(index) - 1;
    if (next >= args.length) return `%!${verb}(MISSING)`;
    const directive = { flags: width < 0 ? `${flags}-` : flags, width: Math.abs(width), verb };
    return printValue(args[next++], { ...directive, precision: precision < 0 ? undefined : precision }, (text) => {
      length += text.length;
      allowText(length);
      return text;
    });
  });
  const extra = isReordered ? [] : args.slice(next).map((value) => withType(value, format(value)));
  return extra.length > 0 ? `${printed}%!(EXTRA ${extra.join(', ')})` : printed;
}

function withType(value: Value, text: string): string {
  return value === null ? '<nil>' : `${typeOf(value)}=${text}`;
}

function printValue(value: Value, directive: Directive, count: (text: string) => string): string {
  const { flags, verb } = directive;
  if (verb === 'T') return count(printText(typeOf(value), { ...directive, verb: 's' }) ?? '');
  if (value === null) return count(verb === 'v' ? pad('<nil>', directive) : `%!${verb}(<nil>)`);
  if (verb === 'p' || verb === 'w' || (flags.includes('#') && !(value instanceof Integer && /[boxX]/.test(verb)))) {
    unsupported(`the format %${flags}${verb} is not supported`);
  }
  // For %v, a plus sign asks for the names of a struct's fields.
  const own = verb === 'v' ? { ...directive, flags: flags.replaceAll('+', '') } : directive;
  const mismatch = (scalar: Scalar): string =>
    `%!${verb}(${withType(scalar, printScalar(scalar, { ...own, verb: 'v' }) ?? '')})`;
  return formatWith(value, (scalar) => count(printScalar(scalar, own) ?? mismatch(scalar)));
}

function printScalar(value: Scalar, directive: Directive): string | undefined {
  if (typeof value === 'string') return printText(value, directive);
  if (typeof value === 'number') return printFloat(value, directive);
  if (typeof value === 'boolean') return 'tv'.includes(directive.verb) ? pad(String(value), directive) : undefined;
  if (value instanceof Integer) return printInteger(value.value, directive);
  if (value instanceof Struct)
    return printText(value.text, directive) ?? unsupported(`${value.type} only prints as text`);
  return '<nil>';
}

function pad(text: string, { flags, width }: Directive, filler: string = flags.includes('0') ? '0' : ' '): string {
  const missing = width === 0 ? 0 : Math.max(width - [...text].length, 0);
  return flags.includes('-') ? text + ' '.repeat(missing) : filler.repeat(missing) + text;
}

function printText(whole: string, directive: Directive): string | undefined {
  const { flags, precision, verb } = directive;
  if (verb === 'x' || verb === 'X') {
    const bytes = Array.from(utf8(whole).slice(0, precision), (byte) => hexDigits(byte, 2));
    const digits = bytes.join(flags.includes(' ') ? ' ' : '');
    return pad(verb === 'X' ? digits.toUpperCase() : digits, directive);
  }
  const text = precision === undefined ? whole : [...whole].slice(0, precision).join('');
  if (verb === 'q') return pad(goQuote(text, { isAscii: flags.includes('+') }), directive);
  return 'sv'.includes(verb) ? pad(text, directive) : undefined;
}

function signOf(isNegative: boolean, { flags }: Directive): string {
  return isNegative ? '-' : flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';
}

function zerosFor(sign: string, { flags, width }: Directive): number {
  return flags.includes('0') && !flags.includes('-') ? width - sign.length : 0;
}

function printInteger(value: bigint, directive: Directive): string | undefined {
  const { flags, precision, verb } = directive;
  if (verb === 'U')
    return pad(
      `U+${BigInt.asUintN(64, value)
        .toString(16)
        .toUpperCase()
        .padStart(Math.max(precision ?? 0, 4), '0')}`,
      directive,
      ' ',
    );
  if (verb === 'c' || verb === 'q') {
    const character = String.fromCodePoint(value < 0n || value > 0x10ffffn ? 0xfffd : Number(value)).toWellFormed();
    return pad(verb === 'c' ? character : goQuote(character, { mark: "'", isAscii: flags.includes('+') }), directive);
  }
  const [base, prefix = ''] = BASES[verb] ?? [];
  if (base === undefined) return undefined;
  if (value === 0n && precision === 0) return pad('', directive, ' ');
  const sign = signOf(value < 0n, directive);
  const digits = (value < 0n ? -value : value).toString(base).padStart(precision ?? zerosFor(sign, directive), '0');
  const hasPrefix = verb === 'O' || (flags.includes('#') && !(verb === 'o' && digits.startsWith('0')));
  return pad(sign + (hasPrefix ? prefix : '') + (verb === 'X' ? digits.toUpperCase() : digits), directive, ' ');
}

function printFloat(value: number, directive: Directive): string | undefined {
  const { precision, verb } = directive;
  if ('bxX'.includes(verb)) unsupported(`the format %${verb} is not supported for a float64`);
  const style = verb === 'v' ? 'g' : verb.toLowerCase();
  if (style !== 'e' && style !== 'f' && style !== 'g') return undefined;
  const printed = formatFloat(value, style, precision ?? (style === 'g' ? undefined : 6));
  if (!Number.isFinite(value)) return pad(printed, directive, ' ');
  const sign = signOf(printed.startsWith('-'), directive);
  const digits = printed.replace(/^-/, '').padStart(zerosFor(sign, directive), '0');
  return pad(sign + ('EG'.includes(verb) ? digits.toUpperCase() : digits), directive, ' ');
}
