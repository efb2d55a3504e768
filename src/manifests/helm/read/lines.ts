// A template as a flat list of lines, each of which knows the branches that it is in. A line can then move alone, and
// printing puts `if` and `end` around it again. A line owns the line end before it, as `{{-` treats it.
import {
  type Control,
  type Node,
  nodesIn,
  type Pipeline,
  pipelinesOf,
  type Span,
} from '../../../templates/syntax/tree.js';
import type { Body, ChartFile } from './chart.js';
import { indentationOf, isSilent } from './code.js';
import { declare, type Scope, scopeInside, startScope, termOf, unknown } from './terms.js';

export interface Written {
  /** The white space before it. */
  lead: string;
  text: string;
}

/** An `if`, `with` or `range`. */
export interface Block {
  type: Control['type'];
  /** The opening tag, and each `else`. A plain `else` has no condition. */
  branches: (Written & { condition: string | undefined })[];
  end: Written;
}

export interface Guard {
  block: Block;
  branch: number;
}

export interface Line extends Written {
  file: ChartFile;
  /** Where its text starts in the file. */
  offset: number;
  /** The outermost first. */
  guards: readonly Guard[];
  scope: Scope;
  /** How many columns it has been moved. The tags that open just before it move as far. */
  shift: number;
}

export interface Lines {
  lines: Line[];
  /** The white space after the last line and tag. */
  tail: string;
}

interface Reader extends Lines {
  file: ChartFile;
  /** The line that the next text joins, unless a line end comes first. */
  open: Line | undefined;
}

type Position = Pick<Line, 'guards' | 'scope'>;

function takeLead(reader: Reader): string {
  const { tail } = reader;
  reader.tail = '';
  reader.open = undefined;
  return tail;
}

function startLine(reader: Reader, { start, end }: Span, position: Position): Line {
  const { file } = reader;
  const line = {
    lead: takeLead(reader),
    text: file.text.slice(start, end),
    file,
    offset: start,
    shift: 0,
    ...position,
  };
  reader.lines.push(line);
  return line;
}

function addContent(reader: Reader, span: Span, position: Position): void {
  if (!reader.open) reader.open = startLine(reader, span, position);
  else {
    reader.open.text += reader.tail + reader.file.text.slice(span.start, span.end);
    reader.tail = '';
  }
}

function addText(reader: Reader, { start, end }: Span, position: Position): void {
  for (const { 0: found, index } of reader.file.text.slice(start, end).matchAll(/\r?\n|[ \t]+|[^ \t\r\n]+|\r/g)) {
    if (found.endsWith('\n') && reader.open) reader.open.text += takeLead(reader);
    if (/^[ \t]|\n$/.test(found)) reader.tail += found;
    else addContent(reader, { start: start + index, end: start + index + found.length }, position);
  }
}

/** Whether a block only chooses words within a line, as in `name: {{ if .a }}a{{ else }}b{{ end }}`. */
function isWithinLine(reader: Reader, control: Control): boolean {
  const inner = nodesIn([control]);
  if (inner.some((node) => (node.type === 'text' ? node.text.includes('\n') : indentationOf(node)))) return false;
  if (!inner.some((node) => (node.type === 'text' ? node.text.trim() : !isSilent(node) && !('branches' in node)))) {
    return false;
  }
  return reader.open !== undefined || !reader.file.text.slice(control.start, control.end).includes('\n');
}

function conditionOf({ text }: ChartFile, pipeline: Pipeline | undefined): string | undefined {
  return pipeline && text.slice(pipeline.commands[0]?.start, pipeline.end);
}

function addControl(reader: Reader, control: Control, { guards, scope }: Position): void {
  const written = ({ start, end }: Span): Written => ({
    lead: takeLead(reader),
    text: reader.file.text.slice(start, end),
  });
  const block: Block = { type: control.type, branches: [], end: { lead: '', text: '' } };
  for (const [branch, { tag, pipeline, body }] of control.branches.entries()) {
    block.branches.push({ ...written(tag), condition: conditionOf(reader.file, pipeline) });
    const inside = {
      guards: [...guards, { block, branch }],
      scope: pipeline ? scopeInside(control.type, pipeline, scope) : scope,
    };
    const count = reader.lines.length;
    addBody(reader, body, inside);
    // A branch is printed for the sake of its lines, so an empty one gets a line with no text.
    if (reader.lines.length === count) {
      reader.lines.push({ lead: '', text: '', file: reader.file, offset: tag.end, shift: 0, ...inside });
    }
  }
  block.end = written(control.endTag);
}

function addBody(reader: Reader, body: readonly Node[], start: Position): void {
  let position = start;
  for (const node of body) {
    if (node.type === 'text') addText(reader, node, position);
    else if ('branches' in node && !isWithinLine(reader, node)) addControl(reader, node, position);
    else if (node.type === 'define' || (isSilent(node) && !reader.open)) startLine(reader, node, position);
    else addContent(reader, node, position);
    if (node.type === 'action' && node.pipeline.variables.length > 0) {
      const { guards, scope } = position;
      position = { guards, scope: declare(scope, node.pipeline.variables[0], termOf(node.pipeline, scope)) };
    }
  }
}

export function changingVariablesIn(body: readonly Node[]): Set<string> {
  const pipelines = nodesIn(body).flatMap(pipelinesOf);
  return new Set(pipelines.flatMap(({ reassigns, variables }) => (reassigns ? variables : [])));
}

/** The lines of a file or of a named template. `printLines` gives its text back. */
export function linesOf({ file, nodes, scope }: Body): Lines {
  const reader: Reader = { file, lines: [], tail: '', open: undefined };
  addBody(reader, nodes, { guards: [], scope: scope ?? startScope(unknown('$'), changingVariablesIn(nodes)) });
  return { lines: reader.lines, tail: reader.tail };
}

function isSameGuard(a: Guard | undefined, b: Guard | undefined): boolean {
  return a !== undefined && a.block === b?.block && a.branch === b.branch;
}

/** How many guards the two have in common, from the outside in. */
export function sharedDepth(a: readonly Guard[], b: readonly Guard[]): number {
  const depth = a.findIndex((guard, index) => !isSameGuard(guard, b[index]));
  return depth < 0 ? a.length : depth;
}

export function hasSameGuards(a: Line, b: Line): boolean {
  return a.guards.length === b.guards.length && sharedDepth(a.guards, b.guards) === a.guards.length;
}
