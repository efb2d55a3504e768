// Go's values, as a template sees them. Maps are `Map`s, so no template can reach a property or a prototype.
import { isFields } from '../../json/read.js';
import { compareBytes } from '../bytes.js';
import { unsupported } from '../fault.js';
import { CHARACTERS_PER_STEP, limitFault, MAX_NESTING, MAX_STEPS } from '../limits.js';

/** A `number` is a float64. `null` is a nil that is stored somewhere, and `undefined` is no value at all. */
export type Value = undefined | null | boolean | string | number | Integer | Value[] | Dict | Struct;
export type Dict = Map<string, Value>;

type IntegerType = 'int' | 'int64' | 'uint8' | 'uint64';

/** Go does not pass an int64 where a function takes an int, so the type is kept. */
export class Integer {
  readonly value: bigint;
  readonly type: IntegerType;

  constructor(value: bigint | number, type: IntegerType = 'int') {
    this.value = type.startsWith('u') ? BigInt(value) : BigInt.asIntN(64, BigInt(value));
    this.type = type;
  }
}

/** A pointer to a value with methods, such as a version. It prints as its text. */
export class Struct {
  readonly type: string;
  readonly text: string;
  readonly call: (method: string, args: readonly Value[]) => Value;

  constructor(type: string, text: string, call: Struct['call']) {
    this.type = type;
    this.text = text;
    this.call = call;
  }
}

/** The lists and maps whose items are not `interface {}`. */
const ITEM_TYPES: WeakMap<object, string> = new WeakMap();
/** The empty lists and maps that are nil in Go, which shows in JSON. */
const NILS: WeakSet<object> = new WeakSet();
const UNORDERED: WeakSet<object> = new WeakSet();

export function holding<T extends Value[] | Dict>(itemType: string, items: T): T {
  ITEM_TYPES.set(items, itemType);
  return items;
}

export function itemTypeOf(items: Value[] | Dict): string {
  return ITEM_TYPES.get(items) ?? 'interface {}';
}

export function nilIfEmpty<T extends Value[] | Dict>(items: T): T {
  if (!isTrue(items)) NILS.add(items);
  return items;
}

export function isNilCollection(value: Value[] | Dict): boolean {
  return NILS.has(value);
}

/** Marks a list whose order is random in Go. */
export function unordered(items: Value[]): Value[] {
  if (items.length > 1) UNORDERED.add(items);
  return items;
}

export function ordered(items: Value[]): Value[] {
  UNORDERED.delete(items);
  return items;
}

export function requireOrder(value: Value): void {
  if (Array.isArray(value) && UNORDERED.has(value))
    unsupported('keys and values come in a random order; add sortAlpha');
}

export function typeOf(value: Value): string {
  if (value === undefined || value === null) return '<nil>';
  if (Array.isArray(value)) return `[]${itemTypeOf(value)}`;
  if (value instanceof Map) return `map[string]${itemTypeOf(value)}`;
  if (typeof value === 'object') return value.type;
  return typeof value === 'string' ? 'string' : typeof value === 'number' ? 'float64' : 'bool';
}

export function isTrue(value: Value): boolean {
  if (Array.isArray(value)) return value.length > 0;
  if (value instanceof Map) return value.size > 0;
  if (value instanceof Integer) return value.value !== 0n;
  return Number.isNaN(value) || Boolean(value);
}

export function sortedEntries(dict: Dict): [string, Value][] {
  return [...dict].sort(([a], [b]) => compareBytes(a, b));
}

function checkDepth(depth: number): void {
  if (depth > MAX_NESTING) limitFault(`a value holds itself, or is nested more than ${MAX_NESTING} deep`);
}

/** A copy of JSON data, which a template may then change. A bigint is an int. */
export function fromJson(data: unknown, depth = 0): Value {
  checkDepth(depth);
  if (typeof data === 'string' || typeof data === 'number' || typeof data === 'boolean') return data;
  if (typeof data === 'bigint') return new Integer(data);
  if (Array.isArray(data)) return data.map((item) => fromJson(item, depth + 1));
  if (!isFields(data)) return null;
  const dict: Dict = new Map();
  for (const [key, item] of Object.entries(data)) if (item !== undefined) dict.set(key, fromJson(item, depth + 1));
  return dict;
}

/** The steps that it takes to read a value through. The count stops once it is too high, since lists can share items. */
export function weightOf(value: Value): number {
  let weight = 0;
  const add = (item: Value, depth: number): void => {
    weight += typeof item === 'string' ? 1 + item.length / CHARACTERS_PER_STEP : 1;
    if (weight > MAX_STEPS || !(Array.isArray(item) || item instanceof Map)) return;
    checkDepth(depth);
    item.forEach((inner: Value, key: string | number) => {
      if (typeof key === 'string') weight += key.length / CHARACTERS_PER_STEP;
      add(inner, depth + 1);
    });
  };
  add(value, 0);
  return weight;
}
