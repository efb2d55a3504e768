// How a function is declared, and how its arguments are checked. Go converts nothing but a number that is written out.
import { fail } from '../fault.js';
import { type Dict, Integer, itemTypeOf, nilIfEmpty, typeOf, type Value } from './values.js';

interface ParameterTypes {
  any: Value;
  /** Any value, of which the function does not read what is inside. So its size is not counted as work. */
  shallow: Value;
  string: string;
  bool: boolean;
  int: number;
  float64: number;
  map: Dict;
}

export type Parameter = keyof ParameterTypes;
type Arguments<List extends readonly Parameter[]> = { -readonly [Index in keyof List]: ParameterTypes[List[Index]] };

export interface TemplateFunction {
  parameters: readonly Parameter[];
  /** The type of any further arguments. */
  rest?: Parameter;
  ignoresOrder?: boolean;
  changesMaps?: boolean;
  /** The steps that a call takes beyond reading its arguments, if it does much more than that. */
  effort?(args: readonly Value[]): number;
  call(args: readonly Value[]): Value;
}

/** Functions by name. A name that was parsed and is not here is `unsupported` when it is called. */
export type Functions = Readonly<Record<string, TemplateFunction>>;

export function takes<const List extends readonly Parameter[]>(
  parameters: List,
  run: (...args: Arguments<List>) => Value,
): TemplateFunction {
  // The evaluator has passed each argument through `argumentFor`.
  return { parameters, call: (args) => run(...(args as Arguments<List>)) };
}

/** The further arguments come as one list, first. */
export function takesMany<const List extends readonly Parameter[], Rest extends Parameter>(
  parameters: List,
  rest: Rest,
  run: (more: ParameterTypes[Rest][], ...args: Arguments<List>) => Value,
): TemplateFunction {
  const count = parameters.length;
  // As in `takes`.
  const call = (args: readonly Value[]): Value =>
    run(args.slice(count) as ParameterTypes[Rest][], ...(args.slice(0, count) as Arguments<List>));
  return { parameters, rest, call };
}

export function argumentFor(parameter: Parameter, value: Value): Value {
  if (parameter === 'any' || parameter === 'shallow') return value ?? null;
  if (parameter === 'map') {
    if (value === undefined) return nilIfEmpty(new Map());
    if (value instanceof Map && itemTypeOf(value) === 'interface {}') return value;
  } else if (typeOf(value) === parameter) return value instanceof Integer ? Number(value.value) : value;
  return fail(`expected ${parameter}, got ${value === undefined ? 'no value' : typeOf(value)}`);
}

/** The same functions under names such as `mustFirst`. */
export function prefixed(prefix: string, functions: Functions): Functions {
  const renamed = (name: string): string => prefix + name.charAt(0).toUpperCase() + name.slice(1);
  return Object.fromEntries(Object.entries(functions).map(([name, called]) => [renamed(name), called]));
}

/** Lets a function take the keys or values of a map, which Go lists in another order each time. */
export function inAnyOrder(called: TemplateFunction): TemplateFunction {
  return { ...called, ignoresOrder: true };
}

export function changingMaps(called: TemplateFunction): TemplateFunction {
  return { ...called, changesMaps: true };
}

export function withEffort(effort: (args: readonly Value[]) => number, functions: Functions): Functions {
  return Object.fromEntries(Object.entries(functions).map(([name, called]) => [name, { ...called, effort }]));
}
