// A Go template whose actions decide which arguments it prints. It is edited line by line, which is a guess that only
// rendering can confirm.
import { compareText } from '../../../json/text.js';
import { shift } from '../../edit/source.js';
import { asScalar } from '../arguments/print-item.js';

const OPENS = /\{\{-?\s*(if|range|with)\b/g;
const CLOSES = /\{\{-?\s*end\b/g;
const ONLY_TAGS = /^\s*(\{\{(?:(?!\}\}).)*\}\}\s*)*(#.*)?$/;
const ENTRY = /^( *)((?:\{\{(?:(?!\}\}).)*\}\}|[^\s:#{])+):(?: +(.*))?$/;
const MAP_KEY = /^( *)(extraArgs|kubeletExtraArgs):\s*$/;

/** An entry, or a whole block from its first tag to its `end`. */
interface Chunk {
  name?: string | undefined;
  lines: string[];
}

const indentationOf = (line: string): number => line.length - line.trimStart().length;
const depthChangeOf = (line: string): number => [...line.matchAll(OPENS)].length - [...line.matchAll(CLOSES)].length;

function chunksOf(lines: readonly string[]): Chunk[] {
  const column = indentationOf(lines.find((line) => !ONLY_TAGS.test(line)) ?? '');
  const chunks: Chunk[] = [];
  let depth = 0;
  for (const line of lines) {
    const [, indentation, name, value = ''] = (indentationOf(line) === column && ENTRY.exec(line)) || [];
    const isMoreOfValue = !ONLY_TAGS.test(line) && name === undefined;
    const chunk = (depth > 0 || isMoreOfValue ? chunks.at(-1) : undefined) ?? { lines: [] };
    if (chunk !== chunks.at(-1)) chunks.push(chunk);
    chunk.name ??= name?.replace(/^["']/, '');
    if (name === undefined) chunk.lines.push(isMoreOfValue ? `  ${line}` : line);
    else chunk.lines.push(`${indentation}- name: ${name}`, `${indentation}  value: ${asScalar(value)}`.trimEnd());
    depth += depthChangeOf(line);
  }
  return chunks;
}

/** Chunks that print no argument, such as assignments, stay first. */
function asList(lines: readonly string[]): string[] {
  return chunksOf(lines)
    .sort((a, b) => compareText(a.name ?? '', b.name ?? ''))
    .flatMap((chunk) => chunk.lines);
}

/** Where the lines below a key end. Tags after the last entry count only if they close a block that began below the key. */
function endOfMap(lines: readonly string[], start: number, column: number): number {
  let [end, depth] = [start, 0];
  for (const [offset, line] of lines.slice(start).entries()) {
    const isText = !ONLY_TAGS.test(line);
    depth += depthChangeOf(line);
    if (depth < 0 || (isText && indentationOf(line) <= column)) break;
    if (depth === 0 && (isText || depthChangeOf(line) < 0)) end = start + offset + 1;
  }
  return end;
}

function editLines(text: string, edit: (lines: string[]) => string[]): string {
  const body = text.trimEnd();
  return edit(body.split('\n')).join('\n') + text.slice(body.length);
}

/** For a template that prints a map of arguments. */
export function argumentsAsList(text: string): string {
  return editLines(text, asList);
}

/** For a template that prints a section, with such maps somewhere in it. */
export function innerArgumentsAsLists(text: string): string {
  return editLines(text, (lines) => {
    for (let index = lines.length - 1; index >= 0; index--) {
      const [, indentation] = MAP_KEY.exec(lines[index] ?? '') ?? [];
      if (indentation === undefined) continue;
      const below = lines.slice(index + 1, endOfMap(lines, index + 1, indentation.length));
      lines.splice(index + 1, below.length, ...asList(below));
    }
    return lines;
  });
}

/** `range` goes through a map in the order of its keys, as conversion does. */
export function rangeOverArguments(map: string): string {
  const item = shift('name: {{ quote $name }}\nvalue: {{ quote $value }}', 2);
  return `{{- range $name, $value := ${map} }}\n- ${item}\n{{- end }}\n`;
}
