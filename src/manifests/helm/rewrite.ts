// Puts new lines into the text of a file.
import { countBefore } from '../read/tree.js';
import { printLines } from './edit/print.js';
import type { Body, ChartFile } from './read/chart.js';
import type { Line } from './read/lines.js';
import { outlineOf, type Part, partsIn } from './read/outline.js';

/** A document or an item, and the lines that replace what is inside the document, or the item itself. */
export type Replacement = readonly [Part, readonly Line[]];

/** The lines from the first of these offsets to the last. */
export function linesAround(body: Body, offsets: Iterable<number>): Line[] {
  const { lines } = outlineOf(body);
  const sorted = [...offsets].sort((a, b) => a - b);
  const indexOf = (offset = 0): number => countBefore(lines, (line) => line.offset, offset);
  return lines
    .slice(indexOf(sorted[0]), indexOf(sorted.at(-1)) + 1)
    .filter(({ offset }) => offset <= (sorted.at(-1) ?? 0));
}

export function withParts(body: Body, replacements: readonly Replacement[]): Line[] {
  const replaced = new Map<number, readonly Line[]>();
  for (const [root, lines] of replacements) {
    const offsets = partsIn(root.type === 'item' ? [root] : root.children).map(({ offset }) => offset);
    for (const offset of offsets) replaced.set(offset, []);
    replaced.set(
      offsets.reduce((a, b) => Math.min(a, b), Infinity),
      lines,
    );
  }
  return outlineOf(body).lines.flatMap((line) => replaced.get(line.offset) ?? line);
}

export function printDefinition(body: Body, lines: readonly Line[]): string {
  const { tag, endTag } = body.definition ?? {};
  const { text } = body.file;
  return (
    text.slice(tag?.start, tag?.end) + printLines(lines) + outlineOf(body).tail + text.slice(endTag?.start, endTag?.end)
  );
}

/** New lines end as most of the old ones do. */
export function withLineEndsOf({ text }: ChartFile, edited: string): string {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/\r\n/g) > count(/(?<!\r)\n/g) ? edited.replace(/\r?\n/g, '\r\n') : edited;
}

/** The text of a file, without its byte-order mark. `linesOf` gives the new lines of each body that has any. */
export function printFile(file: ChartFile, linesOf: (body: Body) => readonly Line[] | undefined): string {
  const [own, ...named] = file.bodies;
  const definitions = new Map<number | undefined, string>();
  for (const body of named) {
    const lines = linesOf(body);
    if (lines) definitions.set(body.definition?.start, printDefinition(body, lines));
  }
  if (!own || (!linesOf(own) && definitions.size === 0)) return file.text;
  const lines = (linesOf(own) ?? outlineOf(own).lines).map((line) =>
    line.text === '' ? line : { ...line, text: definitions.get(line.offset) ?? line.text },
  );
  return withLineEndsOf(file, printLines(lines) + outlineOf(own).tail);
}
