// Pieces of Go template code, taken from a class's patches for use in other templates.
import { type Fields, isText } from '../../../json/read.js';
import { parseWithSprig } from '../../../templates/sprig/parse-with-sprig.js';
import type { Node, Pipeline, Template } from '../../../templates/syntax/tree.js';

const GIVES_BOOLEAN = /^(eq|ne|lt|le|gt|ge|not|empty|hasKey|has|hasPrefix|hasSuffix|contains|semverCompare)$/;
const PRINTS_JSON = /^\s*\{\{-?\s*(?:toJson\s+(\.[\w.]+)|(\.[\w.]+)\s*\|\s*toJson)\s*-?\}\}\s*$/;

export function parsePatchTemplate(text: string): Template | undefined {
  const parsed = parseWithSprig(text);
  return parsed.ok ? parsed.template : undefined;
}

/** The expression for a variable such as `network.subnets[0].id`. */
export function lookupOf(variable: string): string {
  if (/^[a-z_]\w*(\.[a-z_]\w*)*$/i.test(variable)) return `.${variable}`;
  const keys = variable.split(/[.[]/).map((key) => (key.endsWith(']') ? key.slice(0, -1) : JSON.stringify(key)));
  return `(index . ${keys.join(' ')})`;
}

/** The expression whose whole value a `valueFrom` gives, as a variable or through `toJson`. */
export function wholeValueOf({ variable, template }: Fields): string | undefined {
  if (!isText(template)) return isText(variable) ? lookupOf(variable) : undefined;
  const [, argument, piped] = PRINTS_JSON.exec(template) ?? [];
  return argument ?? piped;
}

const operand = (code: string): string => (/\s/.test(code) ? `(${code})` : code);

function isBlank(node: Node): boolean {
  return node.type === 'comment' || (node.type === 'text' && node.text.trim() === '');
}

/** The tests that must all hold for the body to print `true`. */
function testsFor(text: string, body: readonly Node[]): string[] | undefined {
  const codeOf = ({ start, end }: Pipeline): string => text.slice(start, end).trim();
  const [node, ...others] = body.filter((one) => !isBlank(one));
  if (!node || others.length > 0) return undefined;
  if (node.type === 'text') return node.text.trim() === 'true' ? [] : undefined;
  if (node.type === 'action' && node.pipeline.variables.length === 0) {
    const head = node.pipeline.commands.at(-1)?.head;
    const code = codeOf(node.pipeline);
    // The text "false" would count as true in an `if`.
    return [head?.type === 'function' && GIVES_BOOLEAN.test(head.name) ? code : `eq (print ${operand(code)}) "true"`];
  }
  const [then, ...otherwise] = node.type === 'if' ? node.branches : [];
  const printsFalse = (one: Node): boolean => isBlank(one) || (one.type === 'text' && one.text.trim() === 'false');
  if (!then?.pipeline || then.pipeline.variables.length > 0) return undefined;
  const inner = otherwise.every((branch) => branch.body.every(printsFalse)) ? testsFor(text, then.body) : undefined;
  return inner && [codeOf(then.pipeline), ...inner];
}

/** What to write after `if` for a patch's `enabledIf`, if that is simple enough. */
export function conditionOf(enabledIf: string): string | undefined {
  const template = parsePatchTemplate(enabledIf);
  const tests = template && testsFor(enabledIf, template.body);
  if (!tests) return undefined;
  return tests.length > 1 ? `and ${tests.map(operand).join(' ')}` : (tests[0] ?? 'true');
}
