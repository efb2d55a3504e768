// The table that both text trees are drawn as.
import { secondsInDay, secondsInHour, secondsInMinute } from 'date-fns/constants';
import { NO_REASON, type ObservedCondition } from '../conditions/read.js';
import { escapeControls, truncate } from '../json/text.js';
import { type ClockOptions, millisOf } from '../json/time.js';
import { secondsBetween } from './seconds-between.js';

export interface Row {
  name: string;
  /** The cells between the name and the reason. */
  cells: readonly (string | number | undefined)[];
  /** Gives the reason, the age and the message. */
  condition?: Partial<ObservedCondition> | undefined;
  children?: readonly Row[];
}

/** One long name must not widen every row. */
const MAX_CELL = 100;

const UNITS: readonly (readonly [suffix: string, seconds: number])[] = [
  ['d', secondsInDay],
  ['h', secondsInHour],
  ['m', secondsInMinute],
];

/** `45s`, `5m`, `3d`; or nothing, unless both times can be read. */
function ageOf(time: unknown, now: unknown): string {
  const seconds = secondsBetween(time, now);
  if (seconds === undefined) return '';
  const [suffix, size] = UNITS.find(([, unit]) => seconds >= 2 * unit) ?? ['s', 1];
  return `${Math.floor(seconds / size)}${suffix}`;
}

/** A row that stands for several objects shows the time of their latest transition. */
export function latestOf(conditions: readonly Row['condition'][]): Row['condition'] {
  const timeOf = (condition: Row['condition']): number => millisOf(condition?.lastTransitionTime) ?? 0;
  return conditions.reduce((latest, next) => (timeOf(next) > timeOf(latest) ? next : latest));
}

/** Aligned columns. The last cell of a line is neither cut nor padded. */
function align(lines: readonly (readonly string[])[], last: number): string {
  const cells = lines.map((line) =>
    line.map((cell, column) => escapeControls(column < last ? truncate(cell, MAX_CELL, '...') : cell)),
  );
  const widths = (cells[0] ?? []).map((_, column) =>
    column < last ? cells.reduce((width, line) => Math.max(width, line[column]?.length ?? 0), 0) : 0,
  );
  const pad = (cell: string, column: number): string => cell.padEnd(widths[column] ?? 0);
  return cells.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}

/** Draws rows under the headings NAME, then `headings`, then REASON, SINCE and MESSAGE. */
export function drawRows(
  headings: readonly string[],
  roots: readonly Row[],
  options: ClockOptions | undefined,
): string {
  const lines = [['NAME', ...headings, 'REASON', 'SINCE', 'MESSAGE']];
  const draw = ({ name, cells, condition, children = [] }: Row, branch: string, stem: string): void => {
    const [first = '', ...more] = condition?.message?.split('\n') ?? [];
    const reason = condition?.reason === NO_REASON ? undefined : condition?.reason;
    const age = ageOf(condition?.lastTransitionTime, options?.now);
    lines.push([branch + name, ...headings.map((_, column) => `${cells[column] ?? ''}`), reason ?? '', age, first]);
    for (const line of more) lines.push([children.length ? `${stem}│` : stem, ...headings.map(() => ''), '', '', line]);
    children.forEach((child, index) => {
      if (index < children.length - 1) draw(child, `${stem}├─`, `${stem}│ `);
      else draw(child, `${stem}└─`, `${stem}  `);
    });
  };
  for (const root of roots) draw(root, '', '');
  return align(lines, headings.length + 3);
}
