// Which actions may print no value, and when that would do harm in v1beta2.
import { isAbsent, isEmpty } from '../../../json/read.js';
import { codeOf, operand, splitValue, unwrap } from '../read/code.js';
import { LAYOUT_FUNCTIONS, type Part, unquoted, valueTextOf } from '../read/outline.js';
import { argumentsOf, defaultsOf, type Term, termOfCode } from '../read/terms.js';
import { drops, dropsEmpty, type Field, takes } from './field.js';
import type { NewPart } from './presence.js';

/** The one action that prints a whole value. */
export interface Printed {
  /** Without the functions that only say how it is printed. */
  code: string;
  term: Term;
  functions: string[];
  /** Whether the template has quotation marks around the action. */
  isInQuotes: boolean;
}

const SERIALIZING: readonly string[] = ['toYaml', 'toJson'];
const QUOTING: readonly string[] = ['quote', 'squote'];

export function printedBy(part: Part): Printed | undefined {
  const value = part.type === 'insert' ? splitValue(part.text).value : valueTextOf(part);
  const whole = codeOf(unquoted(value));
  if (whole === undefined) return undefined;
  const { code, functions } = unwrap(whole, [...LAYOUT_FUNCTIONS, ...SERIALIZING, ...QUOTING]);
  return { code, functions, term: termOfCode(code, part.scope), isInQuotes: unquoted(value) !== value };
}

export function isSerialized({ functions }: Printed): boolean {
  return functions.some((name) => SERIALIZING.includes(name));
}

export function isQuoted({ functions, isInQuotes }: Printed): boolean {
  return isInQuotes || functions.some((name) => QUOTING.includes(name));
}

/** Helm's own fields and a loop's own key and item count as set, and so does the text of a named template. */
function isCertain(term: Term, part: Part): boolean {
  if (part.scope.truths.has(term.id) || term.type === 'item' || term.type === 'key') return true;
  if (term.type === 'constant') return Boolean(term.value);
  if (term.type === 'field') return /\.(?:Release|Chart)\.\w+$/.test(term.id);
  if (term.type !== 'call') return false;
  if (term.name === 'default' || term.name === 'coalesce') return term.args.some((one) => isCertain(one, part));
  return ['required', 'include', 'printf', 'print'].includes(term.name);
}

/** Whether values.yaml sets it to something that is not empty. Those who use the chart are taken to keep it so. */
function isSetByDefault(term: Term, part: Part): boolean {
  const alternatives = argumentsOf(term, 'default');
  if (alternatives) return alternatives.some((one) => isSetByDefault(one, part));
  // The items of a user's list need not have the fields that the chart's own have.
  const [value] = term.id.includes('[0]') ? [] : (defaultsOf(term, part.file.chart.values) ?? []);
  return typeof value === 'object' ? !isAbsent(value) && !isEmpty(value) : Boolean(value);
}

const PREDICATES: readonly string[] = ['eq', 'ne', 'lt', 'le', 'gt', 'ge', 'not', 'empty', 'has', 'hasKey'];

/** Whether values.yaml gives it as text. Those who use the chart are taken to keep it so. */
function isTextByDefault(term: Term, part: Part): boolean {
  const values = defaultsOf(term, part.file.chart.values) ?? [];
  return values.length > 0 && values.every((value) => typeof value === 'string');
}

function isNotBlank(code: string): string {
  return `not (has ${operand(code)} (list nil ""))`;
}

type Doubt = Pick<NewPart, 'setIf' | 'needsValue'>;

function doubtAboutScalar(printed: Printed, field: Field): Doubt {
  const { code, isInQuotes } = printed;
  const isText = !takes(field, 1) && !takes(field, true);
  if (isInQuotes) return {};
  if (printed.functions.length > 0) return { setIf: `not (kindIs "invalid" ${operand(code)})` };
  return { setIf: isText ? code : isNotBlank(code) };
}

/** In a text, `false` and `0` are values like any other, though an `if` takes them for none. */
function doubtAboutText({ code, term }: Printed, part: Part): Doubt {
  if (term.type === 'call' && PREDICATES.includes(term.name)) return {};
  return { setIf: isTextByDefault(term, part) ? code : isNotBlank(code), needsValue: true };
}

/** When the action on this line prints a value, if there is doubt. With `isWary`, values.yaml does not settle it. */
export function doubtAbout(part: Part, field: Field, isWary: boolean): Doubt {
  const printed = printedBy(part);
  if (!printed || isCertain(printed.term, part)) return {};
  const { code, term } = printed;
  if (isSerialized(printed) && (takes(field, {}) || takes(field, []))) {
    if (!dropsEmpty(field)) return {};
    return field.isRequired && isSetByDefault(term, part) ? {} : { setIf: code, needsValue: true };
  }
  if (part.type === 'insert' || field.isRequired) return {};
  const printsEmptyText = isQuoted(printed) || isSerialized(printed);
  if (drops(field, false) || (!field.codec && drops(field, 0))) return { setIf: code, needsValue: true };
  if (!field.codec && printsEmptyText && drops(field, '')) return doubtAboutText(printed, part);
  // With `quote`, the number 0 is a duration too.
  if (field.codec === 'duration') {
    return { setIf: printed.functions.includes('quote') ? `quote ${operand(code)}` : code, needsValue: true };
  }
  return !isWary && isSetByDefault(term, part) ? {} : doubtAboutScalar(printed, field);
}
