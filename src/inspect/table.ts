import { truncate } from '../json/text.js';

/** One long name must not widen every row. */
const MAX_CELL = 100;

/** Control, line-separating and direction-changing characters, which could forge or hide a terminal's output. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function escapeUnsafe(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Aligned columns. The last cell of a row is neither cut nor padded. */
export function formatTable(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) =>
    row.map((cell, column) => escapeUnsafe(column < row.length - 1 ? truncate(cell, MAX_CELL, '...') : cell)),
  );
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    column < widths.length - 1 ? cell.padEnd(widths[column] ?? 0) : cell;
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
