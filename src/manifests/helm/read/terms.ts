// What an expression stands for, whatever the values are. Two expressions with the same `id` give the same result.
import { valueAt } from '../../../json/path.js';
import type { Command, Operand, Pipeline } from '../../../templates/syntax/tree.js';
import { soleAction } from './code.js';

export type Term = { id: string } & (
  | { type: 'constant'; value: string | number | boolean | null }
  | { type: 'field'; of: Term; name: string }
  | { type: 'call'; name: string; args: readonly Term[] }
  | { type: 'item' | 'key'; of: Term }
  | { type: 'unknown' }
);

export interface Scope {
  dot: Term;
  variables: ReadonlyMap<string, Term>;
  /** The variables that are given a new value somewhere, and so stand for nothing else. */
  changing: ReadonlySet<string>;
  /** The ids of what the blocks around have found to be true. */
  truths: ReadonlySet<string>;
}

/** Variables that are built from each other could double the length of an id at each step. */
const MAX_ID_LENGTH = 10_000;

export function unknown(id: string): Term {
  return { type: 'unknown', id };
}

export function constant(value: string | number | boolean | null): Term {
  return { type: 'constant', value, id: JSON.stringify(value) };
}

export function textIn(term: Term | undefined): string | undefined {
  return term?.type === 'constant' && typeof term.value === 'string' ? term.value : undefined;
}

/** The arguments, if the term calls this function. */
export function argumentsOf(term: Term | undefined, name: string): readonly Term[] | undefined {
  return term?.type === 'call' && term.name === name ? term.args : undefined;
}

function field(of: Term, name: string): Term {
  const pairs = argumentsOf(of, 'dict') ?? [];
  const given = pairs.find((_, index) => index % 2 === 1 && textIn(pairs[index - 1]) === name);
  return given ?? { type: 'field', of, name, id: `${of.id}.${name}` };
}

export function call(name: string, args: readonly Term[]): Term {
  const [first, second, third] = args;
  const text = textIn(first);
  if (first && text !== undefined && !second && (name === 'print' || (name === 'printf' && !text.includes('%')))) {
    return first;
  }
  if (name === 'index' && first && second?.type === 'constant' && !third) {
    const { value } = second;
    const found = typeof value === 'string' ? field(first, value) : argumentsOf(first, 'list')?.[Number(value)];
    if (found) return found;
  }
  return { type: 'call', name, args, id: `(${[name, ...args.map(({ id }) => id)].join(' ')})` };
}

function termOfOperand(operand: Operand, scope: Scope, args: readonly Term[] = []): Term {
  switch (operand.type) {
    case 'string':
    case 'bool':
      return constant(operand.value);
    case 'number':
      return constant(operand.float);
    case 'nil':
    case 'complex':
      return constant(null);
    case 'function':
      return operand.fields.reduce(field, call(operand.name, args));
  }
  const start =
    operand.type === 'group'
      ? termOf(operand.pipeline, scope)
      : operand.type === 'dot'
        ? scope.dot
        : (scope.variables.get(operand.name) ?? unknown(operand.name));
  const value = operand.fields.reduce(field, start);
  // Such as `.Files.Get "name"`.
  return args.length > 0 ? call('method', [value, ...args]) : value;
}

export function termOf({ commands }: Pipeline, scope: Scope): Term {
  const run = (piped: readonly Term[], { head, args }: Command): Term[] => [
    termOfOperand(head, scope, [...args.map((argument) => termOfOperand(argument, scope)), ...piped]),
  ];
  return commands.reduce(run, [])[0] ?? constant(null);
}

export function termOfCode(code: string, scope: Scope): Term {
  const action = soleAction(`{{ ${code} }}`);
  return action ? termOf(action.pipeline, scope) : unknown(code);
}

export function startScope(dot: Term, changing: ReadonlySet<string>): Scope {
  return { dot, variables: new Map([['$', dot]]), changing, truths: new Set() };
}

export function declare(scope: Scope, name: string | undefined, term: Term): Scope {
  if (name === undefined || scope.changing.has(name)) return scope;
  const bounded = term.id.length > MAX_ID_LENGTH ? unknown(`${name}#${term.id.length}`) : term;
  return { ...scope, variables: new Map(scope.variables).set(name, bounded) };
}

function conjunctsOf(term: Term): Term[] {
  return argumentsOf(term, 'and')?.flatMap(conjunctsOf) ?? [term];
}

/** The scope inside a block whose pipeline is true. For a `range`, it is that of one turn. */
export function scopeInside(type: 'if' | 'with' | 'range', pipeline: Pipeline, outer: Scope, turn = 0): Scope {
  const of = termOf(pipeline, outer);
  const scope = { ...outer, truths: new Set([...outer.truths, ...conjunctsOf(of).map(({ id }) => id)]) };
  if (type !== 'range') return { ...declare(scope, pipeline.variables[0], of), dot: type === 'with' ? of : outer.dot };
  const item: Term = { type: 'item', of, id: `${of.id}[${turn}]` };
  const withKey = declare(scope, pipeline.variables.at(-2), { type: 'key', of, id: `${of.id}<${turn}>` });
  return { ...declare(withKey, pipeline.variables.at(-1), item), dot: item };
}

/** What the chart's own values give for a term: one result, or one for each turn of a loop. Nothing if it is computed. */
export function defaultsOf(term: Term, values: unknown): unknown[] | undefined {
  if (term.type === 'field') {
    return term.name === 'Values' ? [values] : defaultsOf(term.of, values)?.map((one) => valueAt(one, [term.name]));
  }
  if (term.type !== 'item') return undefined;
  return defaultsOf(term.of, values)?.flatMap((one) => (typeof one === 'object' ? Object.values(one ?? {}) : []));
}
