// Values that a variable's schema allows: one with everything set, and others that each differ from it in one place.
import { countOf, type Fields, fieldsOf, isFields, isText, itemsOf, ownValue, textOf } from '../../json/read.js';
import { withFields } from '../../json/update.js';
import type { PatchWords } from './patch-words.js';

type Literals = PatchWords['literals'];

const MAX_VALUES = 200;
/** A schema may ask for more items or characters than any real value has. */
const MAX_SIZE = 100;
const WORD = 'sample';

const OF_FORMAT: Readonly<Record<string, string>> = {
  byte: 'c2FtcGxl',
  cidr: '192.0.2.0/24',
  date: '2026-01-01',
  'date-time': '2026-01-01T00:00:00Z',
  duration: '1m',
  email: 'sample@example.com',
  hostname: 'example.com',
  ipv4: '192.0.2.1',
  ipv6: '2001:db8::1',
  uri: 'https://example.com',
  uuid: '00000000-0000-4000-8000-000000000000',
};

const sizeOf = (value: unknown): number => Math.min(countOf(value) ?? 0, MAX_SIZE);

function strings({ format, pattern, minLength, maxLength }: Fields, literals: Literals): unknown[] {
  const formatted = ownValue(OF_FORMAT, textOf(format) ?? '');
  if (formatted) return [formatted];
  // Without a value that is known to match, a pattern gets the word all the same, and a cluster may refuse it.
  const mayBeEmpty = !sizeOf(minLength) && (!isText(pattern) || /^\^\$|\|\^\$|[*?]\$?$/.test(pattern));
  const word = WORD.padEnd(sizeOf(minLength), 'x').slice(0, countOf(maxLength));
  return [word, ...(mayBeEmpty ? [''] : []), ...literals.filter(isText)];
}

function numbers({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: Fields, literals: Literals): unknown[] {
  const low = typeof minimum === 'number' ? minimum + Number(exclusiveMinimum === true) : -Infinity;
  const high = typeof maximum === 'number' ? maximum - Number(exclusiveMaximum === true) : Infinity;
  const near = literals.flatMap((one) => (typeof one === 'number' ? [one, one + 1, one - 1] : []));
  return [2, 0, ...near].map((one) => Math.min(Math.max(one, low), high));
}

/** Items of one list must often differ in a name or a path. */
function twinOf(value: unknown, index: number): unknown {
  if (value === WORD) return `${WORD}${index || ''}`;
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, twinOf(field, index)]));
}

function lists({ items, minItems, maxItems }: Fields, literals: Literals): unknown[] {
  const [full, ...others] = sampleValues(fieldsOf(items), literals);
  const listOf = (item: unknown, length: number): unknown[] =>
    Array.from({ length: Math.max(length, sizeOf(minItems)) }, (_, index) => twinOf(item, index));
  const all = [listOf(full, 1), listOf(full, 0), listOf(full, 2), ...others.map((item) => listOf(item, 1))];
  return all.filter(({ length }) => length <= (countOf(maxItems) ?? length));
}

function maps({ additionalProperties }: Fields, literals: Literals): unknown[] {
  const [full, ...others] = sampleValues(fieldsOf(additionalProperties), literals);
  // The keys are out of order, and sort before and after most others.
  return [{ zz: full, aa: full }, {}, ...others.map((value) => ({ aa: value }))];
}

/** An object that requires a property which it does not declare takes no value at all. Public classes have such. */
function takesNoValue(schema: Fields): boolean {
  if (schema.additionalProperties || schema['x-kubernetes-preserve-unknown-fields']) return false;
  return itemsOf(schema.required).some((key) => {
    const property = ownValue(fieldsOf(schema.properties), String(key));
    return !isFields(property) || takesNoValue(property);
  });
}

function objects(schema: Fields, literals: Literals): unknown[] {
  const required = itemsOf(schema.required);
  const fields = Object.entries(fieldsOf(schema.properties))
    .filter(([, field]) => !takesNoValue(fieldsOf(field)))
    .map(([key, field]) => ({ key, values: sampleValues(fieldsOf(field), literals) }));
  const filled = (chosen: typeof fields): Fields =>
    Object.fromEntries(chosen.map(({ key, values }) => [key, values[0]]));
  const [full, least] = [filled(fields), filled(fields.filter(({ key }) => required.includes(key)))];
  const changes = fields.flatMap(({ key, values }) =>
    [...values.slice(1), ...(required.includes(key) ? [] : [undefined])].map((value) => ({ [key]: value })),
  );
  return [full, least, ...changes.map((change) => withFields(full, change))];
}

function madeUp(schema: Fields, literals: Literals): unknown[] {
  switch (schema.type) {
    case 'boolean':
      return [true, false];
    case 'string':
      return strings(schema, literals);
    case 'integer':
    case 'number':
      return numbers(schema, literals);
    case 'array':
      return lists(schema, literals);
    case 'object':
      return isFields(schema.additionalProperties) ? maps(schema, literals) : objects(schema, literals);
    default:
      return schema['x-kubernetes-int-or-string'] ? [2, '50%'] : [WORD, true, false, [WORD], [], {}];
  }
}

function isFull(value: unknown): boolean {
  return typeof value === 'object' ? false : Boolean(value);
}

/** The first is the one that switches most on. The author's own values come early, since they fit any pattern. */
export function sampleValues(schema: Fields, literals: Literals): unknown[] {
  const written = [schema.default, schema.example].filter((value) => value !== undefined && value !== null);
  const allowed = itemsOf(schema.enum);
  const others = allowed.length > 0 ? allowed : madeUp(schema, literals);
  const all = [
    ...written.filter(isFull),
    ...others.filter(isFull).slice(0, schema.type ? 1 : 0),
    ...others,
    ...written,
  ];
  return [...new Map(all.map((value) => [JSON.stringify(value), value])).values()].slice(0, MAX_VALUES);
}
