// From an operation or an `enabledIf` to its value.
import { messageOf } from '../../json/errors.js';
import { memoize } from '../../json/memoize.js';
import type { Fields } from '../../json/read.js';
import { quote } from '../../json/text.js';
import type { ClassJsonPatch } from '../../kinds/cluster-class/common.js';
import { describeTemplateError, type TemplateError } from '../../templates/fault.js';
import { type Rendered, rendererOn } from '../../templates/render-template.js';
import { SPRIG_FUNCTIONS } from '../../templates/sprig/functions.js';
import { parseWithSprig } from '../../templates/sprig/parse-with-sprig.js';
import type { Template } from '../../templates/syntax/tree.js';
import { readOutput } from './read-output.js';
import { variableAt } from './variable-at.js';

/** Go fails too if the cause is a `fault`. After the other two, the controller may well get a value. */
export interface Failure {
  ok: false;
  cause: 'fault' | 'unsupported' | 'limit';
  problem: string;
}

export type Outcome = { ok: true; value: unknown } | Failure;

export interface Evaluator {
  templateValue(text: string, variables: Fields): Outcome;
  operationValue(operation: ClassJsonPatch, variables: Fields): Outcome;
}

function failureOf(error: TemplateError): Outcome {
  const cause = error.reason === 'unsupported' || error.reason === 'limit' ? error.reason : 'fault';
  return { ok: false, cause, problem: `its template stops at ${describeTemplateError(error)}` };
}

function outcomeOf(output: string): Outcome {
  try {
    return { ok: true, value: readOutput(output) };
  } catch (error) {
    return {
      ok: false,
      cause: 'fault',
      problem: `its template prints ${quote(output)}, which is not YAML for a JSON value: ${messageOf(error)}`,
    };
  }
}

/** One for each class, so that renderings of different calls share no value. */
export function newEvaluator(): Evaluator {
  // Most outputs recur, such as `true`.
  const read = memoize(outcomeOf);
  const renderers = new WeakMap<Fields, (template: Template) => Rendered>();

  function templateValue(text: string, variables: Fields): Outcome {
    const render = renderers.get(variables) ?? rendererOn(variables, { functions: SPRIG_FUNCTIONS });
    renderers.set(variables, render);
    const parsed = parseWithSprig(text);
    const rendered = parsed.ok ? render(parsed.template) : parsed;
    return rendered.ok ? read(rendered.text) : failureOf(rendered.error);
  }

  function operationValue({ op, value, valueFrom }: ClassJsonPatch, variables: Fields): Outcome {
    if (op === 'remove') return { ok: true, value: undefined };
    if (valueFrom?.template) return templateValue(valueFrom.template, variables);
    if (!valueFrom?.variable) return { ok: true, value: value ?? null };
    const found = variableAt(variables, valueFrom.variable);
    if (found !== undefined) return { ok: true, value: found };
    return { ok: false, cause: 'fault', problem: `the variable ${quote(valueFrom.variable)} has no value here` };
  }

  return { templateValue, operationValue };
}
