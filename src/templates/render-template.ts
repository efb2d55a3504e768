// From a tree to its text.
import { quote } from '../json/text.js';
import { errorFrom, Fault, fail, type TemplateError } from './fault.js';
import { allowItems, allowText } from './limits.js';
import { NO_VALUE } from './run/builtins.js';
import { deeper, evaluate, type Frame, type Run, setVariable, spend } from './run/evaluate.js';
import { format } from './run/format.js';
import type { Functions } from './run/functions.js';
import { fromJson, Integer, isTrue, requireOrder, sortedEntries, typeOf, type Value, weightOf } from './run/values.js';
import type { Control, Definition, Invocation, Jump, Node, Pipeline, Template } from './syntax/tree.js';

export type Rendered = { ok: true; text: string } | { ok: false; error: TemplateError };

export interface RenderOptions {
  /** The functions besides Go's builtins. */
  functions?: Functions;
  /** Go's `missingkey` option. By default, a key that a map lacks gives no value. */
  missingKey?: 'default' | 'error';
}

interface Output {
  template: Template;
  text: string;
}

/** A `break` or `continue` on its way to its loop. */
type Exit = Jump['type'] | undefined;

/** Runs templates on JSON data, which it does not change. A number in it is a float64, and a bigint an int. Never throws. */
export function rendererOn(data: unknown, options: RenderOptions = {}): (template: Template) => Rendered {
  const { functions = {}, missingKey = 'default' } = options;
  // Copying the data costs more than most templates do, so one copy serves until a template changes it.
  let dot: Value;
  return (template) => {
    const run: Run = { functions, missingKey, steps: 0, offset: 0, mayHaveChangedData: false };
    const output: Output = { template, text: '' };
    try {
      dot ??= fromJson(data) ?? undefined;
      runBody(template.body, { run, dot, variables: [{ name: '$', value: dot }], depth: 0 }, output);
      return { ok: true, text: output.text };
    } catch (caught) {
      if (caught instanceof Fault) caught.offset ??= run.offset;
      return { ok: false, error: errorFrom(caught, template.text) };
    } finally {
      if (run.mayHaveChangedData) dot = undefined;
    }
  };
}

export function renderTemplate(template: Template, data: unknown, options?: RenderOptions): Rendered {
  return rendererOn(data, options)(template);
}

function write(text: string, output: Output): void {
  allowText(output.text.length + text.length);
  output.text += text;
}

function runBody(body: readonly Node[], frame: Frame, output: Output): Exit {
  for (const node of body) {
    frame.run.offset = node.start;
    spend(frame.run, 1);
    const exit = runNode(node, frame, output);
    if (exit) return exit;
  }
  return undefined;
}

function runNode(node: Node, frame: Frame, output: Output): Exit {
  if (node.type === 'break' || node.type === 'continue') return node.type;
  if (node.type === 'text') write(node.text, output);
  else if (node.type === 'action') runAction(node.pipeline, frame, output);
  else if (node.type === 'template' || node.type === 'block') invoke(node, frame, output);
  else if ('branches' in node) {
    const count = frame.variables.length;
    const exit = runControl(node, frame, output);
    frame.variables.length = count;
    return exit;
  }
  return undefined;
}

function runAction(pipeline: Pipeline, frame: Frame, output: Output): void {
  const value = evaluate(pipeline, frame);
  if (pipeline.variables.length > 0) return;
  requireOrder(value);
  spend(frame.run, weightOf(value));
  write(format(value ?? NO_VALUE), output);
}

function invoke({ name, pipeline }: Invocation | Definition, frame: Frame, output: Output): void {
  const body = output.template.definitions.get(name) ?? fail(`the template ${quote(name)} is not defined`);
  const dot = pipeline && evaluate(pipeline, frame);
  runBody(body, { ...deeper(frame, dot), variables: [{ name: '$', value: dot }] }, output);
}

function runControl({ type, branches }: Control, frame: Frame, output: Output): Exit {
  for (const { pipeline, body } of branches) {
    if (!pipeline) {
      const exit = runBody(body, deeper(frame, frame.dot), output);
      // In Go, a `break` in the `else` of a loop ends that loop, and not the one around it.
      return type === 'range' && exit === 'break' ? undefined : exit;
    }
    const value = evaluate(pipeline, frame);
    if (type === 'range') {
      if (runLoop(turnsOf(value, pipeline), pipeline, body, frame, output)) return undefined;
    } else if (isTrue(value)) return runBody(body, deeper(frame, type === 'with' ? value : frame.dot), output);
  }
  return undefined;
}

type Turn = readonly [key: Value, item: Value];

function turnsOf(value: Value, { variables }: Pipeline): Turn[] {
  requireOrder(value);
  if (value === undefined) return [];
  if (Array.isArray(value)) return value.map((item, index) => [new Integer(index), item]);
  if (value instanceof Map) return sortedEntries(value);
  if (!(value instanceof Integer)) return fail(`cannot range over ${typeOf(value)}`);
  if (variables.length > 1) fail('a range over a number sets one variable');
  allowItems(Number(value.value));
  return Array.from({ length: Number(value.value) }, (_, index) => [undefined, new Integer(index, value.type)]);
}

/** Whether there was anything to range over. */
function runLoop(turns: Turn[], { variables }: Pipeline, body: readonly Node[], frame: Frame, output: Output): boolean {
  spend(frame.run, turns.length);
  const count = frame.variables.length;
  for (const [key, item] of turns) {
    for (const [index, name] of variables.entries())
      setVariable(name, index === variables.length - 1 ? item : key, frame);
    const exit = runBody(body, deeper(frame, item), output);
    frame.variables.length = count;
    if (exit === 'break') break;
  }
  return turns.length > 0;
}
