// From a pipeline to its value.
import { ownValue } from '../../json/read.js';
import { counted, quote } from '../../json/text.js';
import { Fault, fail, unsupported } from '../fault.js';
import { allowText, limitFault, MAX_RUN_DEPTH, MAX_STEPS } from '../limits.js';
import type { Command, Literal, Operand, Pipeline, Reference } from '../syntax/tree.js';
import { BUILTINS } from './builtins.js';
import { argumentFor, type Functions, type Parameter, type TemplateFunction } from './functions.js';
import { Integer, isTrue, requireOrder, Struct, typeOf, type Value, weightOf } from './values.js';

/** What lasts for one whole run. */
export interface Run {
  functions: Functions;
  missingKey: 'default' | 'error';
  steps: number;
  /** Where the run is, for an error. */
  offset: number;
  mayHaveChangedData: boolean;
}

export interface Frame {
  run: Run;
  dot: Value;
  /** The innermost last. */
  variables: { name: string; value: Value }[];
  depth: number;
}

/** An argument as written, or the value that comes down the pipeline. */
type Argument = Operand | { type: 'piped'; value: Value };

export function spend(run: Run, steps: number): void {
  run.steps += steps;
  if (run.steps > MAX_STEPS) limitFault(`the template takes more than ${MAX_STEPS} steps`);
}

export function deeper(frame: Frame, dot: Value): Frame {
  if (frame.depth >= MAX_RUN_DEPTH) limitFault(`the template calls itself or nests more than ${MAX_RUN_DEPTH} deep`);
  return { ...frame, dot, depth: frame.depth + 1 };
}

function variableNamed(name: string, { variables, run }: Frame): { value: Value } {
  spend(run, variables.length / 64);
  return variables.findLast((variable) => variable.name === name) ?? fail(`the variable ${quote(name)} is not defined`);
}

export function setVariable(name: string, value: Value, frame: Frame): void {
  variableNamed(name, frame).value = value;
}

export function evaluate(pipeline: Pipeline, frame: Frame): Value {
  let value: Value;
  for (const [index, command] of pipeline.commands.entries()) {
    // Between two commands, Go forgets whether a nil was stored or missing.
    value = runCommand(command, index === 0 ? [] : [{ type: 'piped', value }], frame) ?? undefined;
  }
  for (const name of pipeline.variables) {
    if (pipeline.reassigns) setVariable(name, value, frame);
    else frame.variables.push({ name, value });
  }
  return value;
}

function runCommand({ head, args }: Command, piped: Argument[], frame: Frame): Value {
  if (head.type === 'nil') fail('nil is not a command');
  return operandValue(head, [...args, ...piped], frame);
}

function operandValue(operand: Argument, args: readonly Argument[], frame: Frame): Value {
  if (operand.type === 'piped') return operand.value;
  frame.run.offset = operand.start;
  spend(frame.run, 1);
  if ('fields' in operand && operand.fields.length > 0) return readFields(operand, args, frame);
  if (operand.type === 'function') return callFunction(operand, args, frame);
  if (args.length > 0) fail('only a function takes arguments');
  return 'fields' in operand ? baseOf(operand, frame) : constantOf(operand);
}

function constantOf(literal: Literal): Value {
  if (literal.type === 'nil') return undefined;
  if (literal.type === 'complex') return unsupported('complex numbers are not supported');
  if (literal.type !== 'number') return literal.value;
  if (literal.isFloat || literal.integer === undefined) return literal.float;
  return literal.integer < 2n ** 63n ? new Integer(literal.integer) : fail('the number is too large for an int');
}

function baseOf(reference: Reference, frame: Frame): Value {
  if (reference.type === 'dot') return frame.dot;
  if (reference.type === 'variable') return variableNamed(reference.name, frame).value;
  if (reference.type === 'group') return evaluate(reference.pipeline, deeper(frame, frame.dot));
  return callFunction(reference, [], frame);
}

function readFields(reference: Reference, args: readonly Argument[], frame: Frame): Value {
  const { fields, start } = reference;
  const base = baseOf(reference, frame);
  frame.run.offset = start;
  spend(frame.run, fields.length / 4);
  return fields.reduce<Value>(
    (owner, name, index) => readField(owner, name, index === fields.length - 1 ? args : [], frame),
    base,
  );
}

function readField(owner: Value, name: string, args: readonly Argument[], frame: Frame): Value {
  if (owner instanceof Struct)
    return owner.call(
      name,
      args.map((arg) => operandValue(arg, [], frame)),
    );
  if (owner !== undefined && !(owner instanceof Map)) fail(`cannot read the field ${quote(name)} of ${typeOf(owner)}`);
  if (owner && args.length > 0) fail(`the field ${quote(name)} takes no arguments`);
  if (!owner?.has(name) && frame.run.missingKey === 'error') fail(`there is no key ${quote(name)}`);
  return owner?.get(name);
}

function callFunction(
  { name, start }: { name: string; start: number },
  args: readonly Argument[],
  frame: Frame,
): Value {
  if (name === 'and' || name === 'or') return firstThatIs(name === 'or', args, frame);
  const { run } = frame;
  const called = ownValue(run.functions, name) ?? ownValue(BUILTINS, name);
  if (!called) return unsupported(`the function ${name} is not supported`);
  const parameters = parametersFor(name, called, args.length);
  const values = args.map((arg, index) => argumentValue(arg, parameters[index] ?? 'any', frame));
  run.offset = start;
  try {
    const checked = parameters.map((parameter, index) => {
      const value = values[index];
      if (parameter !== 'shallow' || typeof value === 'string') spend(run, weightOf(value));
      if (!called.ignoresOrder) requireOrder(value);
      return argumentFor(parameter, value);
    });
    spend(run, called.effort?.(checked) ?? 0);
    if (called.changesMaps) run.mayHaveChangedData = true;
    const result = called.call(checked);
    if (typeof result === 'string') allowText(result.length);
    if (typeof result === 'string') spend(run, weightOf(result));
    else if (Array.isArray(result) && !parameters.includes('shallow')) spend(run, result.length);
    return result;
  } catch (caught) {
    throw caught instanceof Fault ? new Fault(caught.reason, `${name}: ${caught.message}`) : caught;
  }
}

/** The first argument with that truth, or else the last. The rest are not evaluated. */
function firstThatIs(truth: boolean, args: readonly Argument[], frame: Frame): Value {
  if (args.length === 0) fail(`${truth ? 'or' : 'and'} takes at least 1 argument`);
  let value: Value;
  for (const arg of args) {
    value = operandValue(arg, [], frame);
    if (isTrue(value) === truth) break;
  }
  return value;
}

function parametersFor(name: string, { parameters, rest }: TemplateFunction, count: number): readonly Parameter[] {
  const further = count - parameters.length;
  if (further === 0) return parameters;
  if (further > 0 && rest) return parameters.concat(Array(further).fill(rest));
  return fail(`${name} takes ${rest ? 'at least ' : ''}${counted(parameters.length, 'argument')}, not ${count}`);
}

/** A number that is written out takes the type that the function asks for. */
function argumentValue(arg: Argument, parameter: Parameter, frame: Frame): Value {
  if (arg.type !== 'number') return operandValue(arg, [], frame);
  if (parameter === 'float64') return arg.float;
  const fits = parameter === 'int' && arg.integer !== undefined && BigInt.asIntN(64, arg.integer) === arg.integer;
  return fits ? new Integer(arg.integer ?? 0n) : operandValue(arg, [], frame);
}
