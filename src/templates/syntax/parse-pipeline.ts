// The grammar inside one tag.
import { quote } from '../../json/text.js';
import { syntaxFault } from '../fault.js';
import { limitFault, MAX_NESTING } from '../limits.js';
import type { Token } from './lex.js';
import { literalOf } from './literals.js';
import type { Command, Operand, Pipeline, Reference } from './tree.js';

export interface Scope {
  isFunction(name: string): boolean;
  /** The variables in reach. A pipeline adds those that it declares. */
  variables: Set<string>;
  /** Told of each variable that comes into reach. */
  declared: string[];
}

interface Reader extends Scope {
  tokens: readonly Token[];
  index: number;
  /** Where to report that something is missing. */
  end: number;
}

const KEYWORDS: ReadonlySet<string> = new Set('block break continue define else end if range template with'.split(' '));

export function parsePipeline(
  tokens: readonly Token[],
  scope: Scope,
  place: { end: number; isRange: boolean },
): Pipeline {
  const reader: Reader = { ...scope, tokens, index: 0, end: place.end };
  const pipeline = readPipeline(reader, 0, place.isRange);
  const extra = tokens[reader.index];
  return extra ? unexpected(extra) : pipeline;
}

export function unexpected({ text, start }: Token): never {
  return syntaxFault(`unexpected ${quote(text)}`, start);
}

function peek(reader: Reader, ahead = 0): Token | undefined {
  return reader.tokens[reader.index + ahead];
}

function offsetOf(reader: Reader): number {
  return peek(reader)?.start ?? reader.end;
}

function endsPipeline(token: Token | undefined): boolean {
  return token === undefined || token.text === ')';
}

function readPipeline(reader: Reader, depth: number, isRange: boolean): Pipeline {
  const start = offsetOf(reader);
  if (depth > MAX_NESTING) limitFault(`parentheses are nested more than ${MAX_NESTING} deep`, start);
  const declaration = readDeclaration(reader, isRange);
  const commands: Command[] = [];
  while (!endsPipeline(peek(reader))) {
    const command = readCommand(reader, depth);
    const { head } = command;
    const isConstant = !('fields' in head) || (head.type === 'dot' && head.fields.length === 0);
    if (commands.length > 0 && isConstant) syntaxFault('a function must follow the |', head.start);
    commands.push(command);
    if (peek(reader)?.text === '|') reader.index++;
  }
  const last = commands.at(-1) ?? syntaxFault('a value is missing', offsetOf(reader));
  return { ...declaration, commands, start, end: last.end };
}

function readDeclaration(reader: Reader, isRange: boolean): Pick<Pipeline, 'variables' | 'reassigns'> {
  const isPair = isRange && peek(reader, 1)?.text === ',';
  const names = isPair ? [peek(reader), peek(reader, 2)] : [peek(reader)];
  const variables = names.flatMap((token) => (token?.type === 'variable' ? [token.text] : []));
  const operator = peek(reader, isPair ? 3 : 1)?.text;
  if (variables.length < names.length || (operator !== ':=' && operator !== '=')) {
    return { variables: [], reassigns: false };
  }
  reader.index += 2 * variables.length;
  for (const name of variables) {
    if (!reader.variables.has(name)) reader.declared.push(name);
    reader.variables.add(name);
  }
  return { variables, reassigns: operator === '=' };
}

function readCommand(reader: Reader, depth: number): Command {
  const head = readOperand(reader, depth);
  const args: Operand[] = [];
  let { end } = head;
  for (let next = peek(reader); next && next.text !== '|' && next.text !== ')'; next = peek(reader)) {
    if (next.start === end) unexpected(next);
    const operand = readOperand(reader, depth);
    args.push(operand);
    end = operand.end;
  }
  return { head, args, start: head.start, end };
}

function readOperand(reader: Reader, depth: number): Operand {
  const token = peek(reader) ?? syntaxFault('a value is missing', reader.end);
  reader.index++;
  const literal = literalOf(token);
  if (literal) return literal;
  const reference = readReference(reader, token, depth);
  if (token.text === '.') return reference;
  for (let next = peek(reader); next?.type === 'field' && next.start === reference.end; next = peek(reader)) {
    if (next.text === '.') unexpected(next);
    reference.fields.push(next.text.slice(1));
    reference.end = next.end;
    reader.index++;
  }
  return reference;
}

function readReference(reader: Reader, token: Token, depth: number): Reference {
  const { type, text: name, start, end } = token;
  if (type === 'field') return { type: 'dot', fields: name === '.' ? [] : [name.slice(1)], start, end };
  if (type === 'variable') {
    if (!reader.variables.has(name)) syntaxFault(`the variable ${quote(name)} is not defined`, start);
    return { type, name, fields: [], start, end };
  }
  if (type === 'word' && !KEYWORDS.has(name)) {
    if (!reader.isFunction(name)) syntaxFault(`the function ${quote(name)} is not defined`, start);
    return { type: 'function', name, fields: [], start, end };
  }
  if (name !== '(') unexpected(token);
  const pipeline = readPipeline(reader, depth + 1, false);
  const closing = peek(reader) ?? syntaxFault('the parenthesis is not closed', start);
  reader.index++;
  return { type: 'group', pipeline, fields: [], start, end: closing.end };
}
