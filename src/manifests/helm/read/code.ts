// Looks at a piece of a template, such as the value on one line, and writes small pieces.
import { type Parsed, parseTemplate } from '../../../templates/parse-template.js';
import type { Action, Command, Node, Operand, Pipeline } from '../../../templates/syntax/tree.js';

/** Stands for each character of a tag. No file that is read has one. */
export const HIDDEN = '\0';

const INDENTING: ReadonlySet<string> = new Set(['indent', 'nindent']);

/** Helm has more functions than Sprig, and none is run here. */
export function parseHelm(text: string, variables: Iterable<string> = []): Parsed {
  return parseTemplate(text, { functions: { has: () => true }, variables });
}

/** The nodes of a piece whose blocks are all closed. */
export function nodesOf(text: string): Node[] {
  const parsed = parseHelm(text, text.match(/\$[\p{L}\p{Nd}_]+/gu) ?? []);
  return parsed.ok ? parsed.template.body : [];
}

/** `fail`, and `required` with no value, end the rendering. */
function alwaysFails(pipeline: Pipeline): boolean {
  const last = pipeline.commands.at(-1);
  const lacksValue = pipeline.commands.length === 1 && (last?.args[1]?.type ?? 'nil') === 'nil';
  return functionOf(last) === 'fail' || (functionOf(last) === 'required' && lacksValue);
}

export function isSilent(node: Node): boolean {
  if (node.type === 'action') return node.pipeline.variables.length > 0 || alwaysFails(node.pipeline);
  return node.type === 'comment' || node.type === 'define' || node.type === 'break' || node.type === 'continue';
}

/** The text with its tags hidden, or blanked if they print nothing, so that YAML's marks can be looked for. */
export function masked(text: string): string {
  if (!text.includes('{{')) return text;
  const maskOf = (node: Node): string =>
    node.type === 'text'
      ? text.slice(node.start, node.end)
      : (isSilent(node) ? ' ' : HIDDEN).repeat(node.end - node.start);
  return nodesOf(text).map(maskOf).join('');
}

/** A value without the blanks around it and the comment after it, and those two. */
export function splitValue(text: string): { before: string; value: string; after: string } {
  const mask = masked(text);
  const start = Math.max(mask.search(/\S|$/), 0);
  const quoted = /^(?:"(?:\\.|[^"\\])*"|'(?:''|[^'])*')/.exec(mask.slice(start))?.[0].length ?? 0;
  const comment = mask.slice(start + quoted).search(/(?:^|\s)#|$/);
  const end = start + mask.slice(start, start + quoted + comment).trimEnd().length;
  return { before: text.slice(0, start), value: text.slice(start, end), after: text.slice(end) };
}

export function functionOf(command: Command | undefined): string | undefined {
  return command?.head.type === 'function' ? command.head.name : undefined;
}

/** The operand that says how far an action indents what it prints. */
export function indentationOf(node: Node): Operand | undefined {
  if (node.type !== 'action' || isSilent(node)) return undefined;
  return node.pipeline.commands.findLast((command) => INDENTING.has(functionOf(command) ?? ''))?.args[0];
}

/** The action, if the text is one action and nothing else. */
export function soleAction(text: string): Action | undefined {
  const [node, another] = nodesOf(text);
  return node?.type === 'action' && !another ? node : undefined;
}

/** A pipeline's code, and which functions were taken off its end to get it. */
export interface Unwrapped {
  code: string;
  functions: string[];
}

/** Takes the named functions off the end of a pipeline, whether they follow a bar or stand before their argument. */
export function unwrap(code: string, names: readonly string[]): Unwrapped {
  const text = `{{ ${code} }}`;
  const { commands = [] } = soleAction(text)?.pipeline ?? {};
  const [first, last, previous] = [commands[0], commands.at(-1), commands.at(-2)];
  const name = functionOf(last);
  if (!first || !last) return { code, functions: [] };
  if (!previous && last.head.type === 'group' && last.head.fields.length === 0) {
    return unwrap(text.slice(last.head.pipeline.start, last.head.pipeline.end), names);
  }
  const own = INDENTING.has(name ?? '') ? 1 : 0;
  const inner = previous ? { start: first.start, end: previous.end } : last.args[own];
  if (!name || !names.includes(name) || !inner || last.args.length !== own + (previous ? 0 : 1)) {
    return { code, functions: [] };
  }
  const rest = unwrap(text.slice(inner.start, inner.end), names);
  return { code: rest.code, functions: [...rest.functions, name] };
}

/** The code of each argument, if the code is one call of this function. */
export function argumentsIn(code: string, name: string): string[] | undefined {
  const text = `{{ ${code} }}`;
  const [command, another] = soleAction(text)?.pipeline.commands ?? [];
  if (!command || another || functionOf(command) !== name) return undefined;
  return command.args.map(({ start, end }) => unwrap(text.slice(start, end), []).code);
}

/** The code between the braces of a sole action. A `template` is given as the `include` that prints the same. */
export function codeOf(text: string): string | undefined {
  const [node, another] = nodesOf(text);
  if (another) return undefined;
  if (node?.type === 'action') return text.slice(node.pipeline.start, node.pipeline.end);
  if (node?.type !== 'template') return undefined;
  const argument = node.pipeline ? operand(text.slice(node.pipeline.start, node.pipeline.end)) : 'nil';
  return `include ${JSON.stringify(node.name)} ${argument}`;
}

/** Whether the code only reads fields of the dot or of a variable, and so can be repeated and extended. */
export function isReference(code: string): boolean {
  return /^[$.][\w.]*$/.test(code);
}

/** Code in a form that can be a function's argument. */
export function operand(code: string): string {
  return isReference(code) || /^(?:"(?:\\.|[^"\\])*"|`[^`]*`)$/.test(code) ? code : `(${code})`;
}

export function fieldOf(code: string, name: string): string {
  return code === '.' ? `.${name}` : `${operand(code)}.${name}`;
}

/** Text as a string of the template language. */
export function literal(text: string): string {
  return /["\\]/.test(text) && !/[`\r]/.test(text) ? `\`${text}\`` : JSON.stringify(text);
}

/** Code from inside `with subject`, as it has to be written outside. */
export function outsideWith(code: string, subject: string): string {
  const stringOrDot = /"(?:\\.|[^"\\])*"|`[^`]*`|(?<![\w)$.])\.(\w*)/g;
  return code.replace(stringOrDot, (found, name?: string) => {
    if (name === undefined) return found;
    return name === '' ? operand(subject) : fieldOf(subject, name);
  });
}
