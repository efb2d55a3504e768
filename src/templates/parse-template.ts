// The grammar across tags: what opens a block, and what ends it.
import { quote } from '../json/text.js';
import { errorFrom, syntaxFault, type TemplateError } from './fault.js';
import { limitFault, MAX_NESTING, MAX_TEMPLATE_LENGTH } from './limits.js';
import { lex, type Piece, type Token, type Tokens } from './syntax/lex.js';
import { stringOf } from './syntax/literals.js';
import { parsePipeline, type Scope, unexpected } from './syntax/parse-pipeline.js';
import type { Branch, Control, Definition, Node, Pipeline, Tag, Template } from './syntax/tree.js';

export type Parsed = { ok: true; template: Template } | { ok: false; error: TemplateError };

export interface ParseOptions {
  /** The names that may be called besides Go's builtins. Any other is a syntax error, as in Go. */
  functions?: { has(name: string): boolean };
  /** The variables that are in reach at the start, if the text is a part of a template. */
  variables?: Iterable<string>;
}

const BUILTIN_NAMES: ReadonlySet<string> = new Set(
  'and call eq ge gt html index js le len lt ne not or print printf println slice urlquery'.split(' '),
);

interface Context {
  pieces: Iterator<Piece, undefined>;
  definitions: Map<string, Node[]>;
  scope: Scope;
  depth: number;
  isInLoop: boolean;
}

/** Parses a text of Go's text/template. Never throws. */
export function parseTemplate(text: string, { functions, variables = [] }: ParseOptions = {}): Parsed {
  try {
    if (text.length > MAX_TEMPLATE_LENGTH) limitFault(`the template is longer than ${MAX_TEMPLATE_LENGTH} characters`);
    const definitions = new Map<string, Node[]>();
    const scope = newScope((name) => BUILTIN_NAMES.has(name) || functions?.has(name) === true);
    for (const name of variables) scope.variables.add(name);
    const { body, closer } = readBody({ pieces: lex(text).values(), definitions, scope, depth: 0, isInLoop: false });
    if (closer) syntaxFault(`this {{ ${keywordOf(closer)} }} belongs to no block`, closer.tag.start);
    return { ok: true, template: { text, body, definitions } };
  } catch (caught) {
    return { ok: false, error: errorFrom(caught, text) };
  }
}

function newScope(isFunction: Scope['isFunction']): Scope {
  return { isFunction, variables: new Set(['$']), declared: [] };
}

function keywordOf({ tokens }: Tokens, index = 0): string | undefined {
  return tokens[index]?.text;
}

/** The nodes up to the next `else` or `end` of this level. */
function readBody(context: Context): { body: Node[]; closer?: Tokens } {
  const body: Node[] = [];
  for (let piece = context.pieces.next().value; piece; piece = context.pieces.next().value) {
    if (piece.type !== 'tokens') body.push(piece);
    else if (keywordOf(piece) === 'else' || keywordOf(piece) === 'end') return { body, closer: piece };
    else body.push(readNode(piece, context));
  }
  return { body };
}

function readBlock(opener: Tag, context: Context): { body: Node[]; closer: Tokens } {
  if (context.depth >= MAX_NESTING) limitFault(`blocks are nested more than ${MAX_NESTING} deep`, opener.start);
  const { body, closer } = readBody({ ...context, depth: context.depth + 1 });
  return { body, closer: closer ?? syntaxFault('this block has no {{ end }}', opener.start) };
}

function pipelineAfter(count: number, { tag, tokens }: Tokens, { scope }: Context): Pipeline {
  return parsePipeline(tokens.slice(count), scope, { end: tag.end - 2, isRange: tokens[0]?.text === 'range' });
}

function tagWithOnly(count: number, { tag, tokens }: Tokens): Tag {
  const extra = tokens[count];
  return extra ? unexpected(extra) : tag;
}

function endTagOf(closer: Tokens): Tag {
  return tagWithOnly(keywordOf(closer) === 'end' ? 1 : 0, closer);
}

function nameOf({ tag, tokens }: Tokens): string {
  const name: Token | undefined = tokens[1];
  return name?.type === 'string'
    ? stringOf(name)
    : syntaxFault('a name in quotes is missing', name?.start ?? tag.start);
}

function readNode(piece: Tokens, context: Context): Node {
  const type = keywordOf(piece);
  switch (type) {
    case 'if':
    case 'with':
    case 'range':
      return readControl(type, piece, context);
    case 'define':
    case 'block':
      return readDefinition(type, piece, context);
    case 'template': {
      const pipeline = piece.tokens.length > 2 ? pipelineAfter(2, piece, context) : undefined;
      return { type, name: nameOf(piece), pipeline, ...piece.tag };
    }
    case 'break':
    case 'continue':
      if (!context.isInLoop) syntaxFault(`{{ ${type} }} is outside a {{ range }}`, piece.tag.start);
      return { type, ...tagWithOnly(1, piece) };
    default:
      return { type: 'action', pipeline: pipelineAfter(0, piece, context), ...piece.tag };
  }
}

function readControl(type: Control['type'], opener: Tokens, outer: Context): Control {
  const context: Context = { ...outer, scope: { ...outer.scope, declared: [] } };
  const branches: Branch[] = [];
  let piece = opener;
  let pipeline: Pipeline | undefined = pipelineAfter(1, opener, context);
  for (;;) {
    const isInLoop = outer.isInLoop || (type === 'range' && branches.length === 0);
    const { body, closer } = readBlock(opener.tag, { ...context, isInLoop });
    branches.push({ tag: pipeline ? piece.tag : tagWithOnly(1, piece), pipeline, body });
    piece = closer;
    if (!pipeline || keywordOf(closer) === 'end') break;
    pipeline = type !== 'range' && keywordOf(closer, 1) === type ? pipelineAfter(2, closer, context) : undefined;
  }
  for (const name of context.scope.declared) context.scope.variables.delete(name);
  return { type, branches, endTag: endTagOf(piece), start: opener.tag.start, end: piece.tag.end };
}

function readDefinition(type: Definition['type'], opener: Tokens, context: Context): Definition {
  const { start } = opener.tag;
  if (type === 'define' && context.depth > 0) syntaxFault('{{ define }} cannot be inside a block', start);
  const name = nameOf(opener);
  const pipeline = type === 'block' ? pipelineAfter(2, opener, context) : undefined;
  const tag = pipeline ? opener.tag : tagWithOnly(2, opener);
  const { body, closer } = readBlock(tag, { ...context, scope: newScope(context.scope.isFunction), isInLoop: false });
  const earlier = context.definitions.get(name);
  if (!earlier || isBlank(earlier)) context.definitions.set(name, body);
  else if (!isBlank(body)) syntaxFault(`the template ${quote(name)} is defined twice`, start);
  return { type, name, tag, pipeline, body, endTag: endTagOf(closer), start, end: closer.tag.end };
}

function isBlank(body: readonly Node[]): boolean {
  return body.every((node) => node.type === 'comment' || (node.type === 'text' && node.text.trim() === ''));
}
