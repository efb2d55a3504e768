// Runs a template without values. The text and its white space are exact, a token stands for what an action prints,
// and the conditions are decided by the caller.
import { compareText } from '../../../json/text.js';
import { type Action, type Control, type Node, operandsIn, type Pipeline } from '../../../templates/syntax/tree.js';
import { Obstacle } from '../../objects/obstacle.js';
import { type Chart, namedTemplate } from '../read/chart.js';
import { isSilent } from '../read/code.js';
import { changingVariablesIn } from '../read/lines.js';
import { secondsTemplateName } from '../read/seconds.js';
import {
  argumentsOf,
  call,
  constant,
  declare,
  defaultsOf,
  type Scope,
  scopeInside,
  startScope,
  type Term,
  termOf,
  textIn,
} from '../read/terms.js';
import type { Decide } from './scenarios.js';
import { linesFor, secondsIn, type Tokens, tokenFor } from './tokens.js';

/** The variable in which a migrated template gathers arguments, to print them by name. */
export const SORTED_ARGUMENTS = '$argumentsByName';

/** Set by us, for all the sketches of one object together. It is a few seconds of work. */
const MAX_CHARACTERS = 2_000_000;
const CHARACTERS_PER_NODE = 4;
const CHANGING_FUNCTION = /^(?:set|unset|(?:mustM|m)erge(?:Overwrite)?)$/;

/** The obstacle when sketches can show neither that an edit is right nor that it is wrong. */
export class NoAnswer extends Obstacle {}

/** What the sketches that are compared with each other share. */
export interface Studio {
  chart: Chart;
  tokens: Tokens;
  spent: number;
  /** Prints what values.yaml has in place of a token, where it can. */
  usesValues?: boolean;
  /** Runs each loop once, so that the objects of two loops over one list have the same names. */
  hasOneTurn?: boolean;
}

export interface Subject {
  nodes: readonly Node[];
  scope: Scope;
  /** Named templates that are to be read in place of the chart's. */
  named?: ReadonlyMap<string, readonly Node[]>;
}

interface Run extends Pick<Subject, 'named'> {
  studio: Studio;
  decide: Decide;
  /** How many actions have changed a value. What is read before one and after it need not be the same. */
  moment: number;
  /** The named templates that are running. */
  active: string[];
  gathered: Map<string, string>;
  /** Set by `break` and `continue`. */
  exit?: 'break' | 'continue' | undefined;
}

export function newStudio(chart: Chart): Studio {
  return { chart, tokens: { numbers: new Map() }, spent: 0 };
}

function spend({ studio }: Run, characters: number): void {
  studio.spent += characters;
  if (studio.spent > MAX_CHARACTERS) {
    throw new NoAnswer([], 'this object has too many branches for its size to be proved; migrate it by hand');
  }
}

function included(run: Run, [first, dot = constant(null)]: readonly Term[]): string | undefined {
  const name = textIn(first) ?? '';
  if (name === secondsTemplateName(run.studio.chart)) return String(secondsIn(run.studio.tokens, printed(run, dot)));
  const nodes = run.named?.get(name) ?? namedTemplate(run.studio.chart, name)?.nodes;
  if (!nodes || run.active.includes(name)) return undefined;
  run.active.push(name);
  const text = runBody(run, nodes, startScope(dot, changingVariablesIn(nodes)));
  run.active.pop();
  return text;
}

function indented(run: Run, [amount, term]: readonly Term[]): string | undefined {
  if (amount?.type !== 'constant' || typeof amount.value !== 'number' || !term) return undefined;
  const text = known(run, term) ?? linesFor(tokenFor(run.studio.tokens, term, run.moment));
  const width = Math.max(amount.value, 0);
  spend(run, width * text.split('\n').length);
  return ' '.repeat(width) + text.replaceAll('\n', `\n${' '.repeat(width)}`);
}

/** The text of a call, if its function is one that shapes text, or one that a migration writes. */
function called(run: Run, name: string, args: readonly Term[]): string | undefined {
  const [first, second] = args;
  if (name === 'include') return included(run, args);
  if (name === 'indent' || name === 'nindent') {
    const text = indented(run, args);
    return name === 'nindent' && text !== undefined ? `\n${text}` : text;
  }
  if (name === 'join' && textIn(first) === '') {
    return argumentsOf(second, 'list')?.reduce((text, item) => text + printed(run, item), '');
  }
  if (name === 'required' && second) return known(run, second);
  if (!first || second) return undefined;
  const [separator, whole] = argumentsOf(first, 'splitList') ?? [];
  if (name === 'first' && whole && textIn(separator) === '/') return printed(run, whole).split('/')[0];
  if (name === 'trim') return known(run, first)?.trim();
  if (name === 'toString') return printed(run, first);
  if (name === 'quote') return JSON.stringify(printed(run, first));
  if (name === 'squote') return `'${printed(run, first)}'`;
  return name === 'toJson' && first.type !== 'constant' ? printed(run, first) : undefined;
}

function known(run: Run, term: Term): string | undefined {
  if (term.type === 'constant') return String(term.value ?? '');
  if (term.type === 'call') return called(run, term.name, term.args);
  const [value, another] = (run.studio.usesValues && defaultsOf(term, run.studio.chart.values)) || [];
  return typeof value === 'string' && another === undefined ? value : undefined;
}

function printed(run: Run, term: Term): string {
  return known(run, term) ?? tokenFor(run.studio.tokens, term, run.moment);
}

function isTrue(run: Run, term: Term, asker: object): boolean {
  if (term.type === 'constant') return Boolean(term.value);
  if (term.type === 'call') {
    const { name, args } = term;
    const holds = (one: Term): boolean => isTrue(run, one, asker);
    if (name === 'and') return args.every(holds);
    if (name === 'or') return args.some(holds);
    if (name === 'not' || name === 'empty') return !args.every(holds);
    if (name === 'ne') return !holds(call('eq', args));
    // An edit skips the nulls in a map of arguments that it reads back. The map is taken to have others too.
    if (
      name === 'kindIs' &&
      args[1]?.type === 'item' &&
      textIn(args[0]) === 'invalid' &&
      args[1].id.includes('(fromYaml ')
    )
      return false;
    // An edit asks this of a named template that it has opened. Any other is not looked into.
    const include = /^fromYaml(?:Array)?$/.test(name) ? argumentsOf(args[0], 'include') : undefined;
    const text = include && run.named?.has(textIn(include[0]) ?? '') ? included(run, include) : undefined;
    if (text !== undefined) return /^[ \t]*[^\s#]/m.test(text);
  }
  return run.decide(term, asker, run.moment);
}

function isGathering({ commands: [first] }: Pipeline, index: number): boolean {
  const operand = first && [first.head, ...first.args][index];
  return operand?.type === 'variable' && operand.name === SORTED_ARGUMENTS;
}

function turnsOf(run: Run, pipeline: Pipeline, scope: Scope): Scope[] {
  const turns = run.studio.hasOneTurn ? [0] : [0, 1];
  if (!isGathering(pipeline, 0)) return turns.map((turn) => scopeInside('range', pipeline, scope, turn));
  const [name, value] = pipeline.variables;
  return [...run.gathered]
    .sort(([a], [b]) => compareText(a, b))
    .map(([key, text]) => declare(declare(scope, name, constant(key)), value, constant(text)));
}

function runLoop(run: Run, pipeline: Pipeline, body: readonly Node[], scope: Scope): string {
  let text = '';
  for (const turn of turnsOf(run, pipeline, scope)) {
    text += runBody(run, body, turn);
    const { exit } = run;
    run.exit = undefined;
    if (exit === 'break') break;
  }
  return text;
}

function runControl(run: Run, { type, branches }: Control, scope: Scope): string {
  for (const { pipeline, body } of branches) {
    if (!pipeline) return runBody(run, body, scope);
    if (!isGathering(pipeline, 0) && !isTrue(run, termOf(pipeline, scope), pipeline)) continue;
    if (type === 'range') return runLoop(run, pipeline, body, scope);
    return runBody(run, body, scopeInside(type, pipeline, scope));
  }
  return '';
}

function runSilently(run: Run, { pipeline }: Action, scope: Scope): Scope {
  const term = termOf(pipeline, scope);
  const [, key, value] = argumentsOf(term, 'set') ?? [];
  const changes = operandsIn(pipeline).some((one) => one.type === 'function' && CHANGING_FUNCTION.test(one.name));
  if (pipeline.variables[0] === SORTED_ARGUMENTS) run.gathered = new Map();
  else if (key && value && isGathering(pipeline, 1)) run.gathered.set(printed(run, key), printed(run, value));
  // A named template mostly changes values of its own, and is run as often as it is printed.
  else if ((changes || pipeline.reassigns) && run.active.length === 0) run.moment++;
  return declare(scope, pipeline.variables[0], term);
}

function runNode(run: Run, node: Node, scope: Scope): string {
  if (node.type === 'text') return node.text;
  if (node.type === 'break' || node.type === 'continue') run.exit = node.type;
  if (node.type === 'action') return printed(run, termOf(node.pipeline, scope));
  if (node.type === 'template' || node.type === 'block') {
    return printed(
      run,
      call('include', [constant(node.name), node.pipeline ? termOf(node.pipeline, scope) : constant(null)]),
    );
  }
  return 'branches' in node ? runControl(run, node, scope) : '';
}

function runBody(run: Run, nodes: readonly Node[], start: Scope): string {
  let scope = start;
  let text = '';
  for (const node of nodes) {
    if (run.exit) break;
    spend(run, node.type === 'text' ? node.text.length : CHARACTERS_PER_NODE);
    if (node.type === 'action' && isSilent(node)) scope = runSilently(run, node, scope);
    else text += runNode(run, node, scope);
  }
  return text;
}

export function sketch(studio: Studio, { nodes, scope, named = new Map() }: Subject, decide: Decide): string {
  return runBody({ studio, decide, named, moment: 0, active: [], gathered: new Map() }, nodes, scope);
}
