import { type ChangeObject, diffArrays, FILE_HEADERS_ONLY, formatPatch, type StructuredPatchHunk } from 'diff';

const CONTEXT_LINES = 3;
const WINDOW_LINES = 1000;

interface DiffLine {
  mark: ' ' | '-' | '+';
  /** With its line end, if it has one. */
  text: string;
  /** How many lines of the old text, and of the new, come before it. */
  oldIndex: number;
  newIndex: number;
}

const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

function markOf({ added, removed }: ChangeObject<string[]>): DiffLine['mark'] {
  if (added) return '+';
  return removed ? '-' : ' ';
}

/**
 * A diff takes time in the square of its size, and a migration moves no line far. So this compares a window of each
 * text at a time, and keeps the first half of the answer, which the window's edge has not distorted.
 */
function compare(oldLines: string[], newLines: string[]): DiffLine[] {
  const result: DiffLine[] = [];
  let [oldIndex, newIndex] = [0, 0];
  while (oldIndex < oldLines.length || newIndex < newLines.length) {
    const [oldEnd, newEnd] = [oldIndex + WINDOW_LINES, newIndex + WINDOW_LINES];
    const isLastWindow = oldEnd >= oldLines.length && newEnd >= newLines.length;
    for (const change of diffArrays(oldLines.slice(oldIndex, oldEnd), newLines.slice(newIndex, newEnd))) {
      const mark = markOf(change);
      for (const text of change.value) {
        result.push({ mark, text, oldIndex, newIndex });
        if (mark !== '+') oldIndex++;
        if (mark !== '-') newIndex++;
      }
      if (!isLastWindow && Math.max(oldEnd - oldIndex, newEnd - newIndex) < WINDOW_LINES / 2) break;
    }
  }
  return result;
}

/** The changed lines with their context, in groups that do not touch. */
function groupsOf(lines: DiffLine[]): DiffLine[][] {
  const ranges: { start: number; end: number }[] = [];
  lines.forEach(({ mark }, index) => {
    if (mark === ' ') return;
    const range = { start: Math.max(index - CONTEXT_LINES, 0), end: index + 1 + CONTEXT_LINES };
    const last = ranges.at(-1);
    if (last && range.start <= last.end) last.end = range.end;
    else ranges.push(range);
  });
  return ranges.map(({ start, end }) => lines.slice(start, end));
}

function hunkOf(lines: DiffLine[]): StructuredPatchHunk {
  return {
    oldStart: (lines[0]?.oldIndex ?? 0) + 1,
    newStart: (lines[0]?.newIndex ?? 0) + 1,
    oldLines: lines.filter(({ mark }) => mark !== '+').length,
    newLines: lines.filter(({ mark }) => mark !== '-').length,
    lines: lines.flatMap(({ mark, text }) =>
      text.endsWith('\n') ? mark + text.slice(0, -1) : [mark + text, '\\ No newline at end of file'],
    ),
  };
}

/** A diff that `git apply` and `patch -p1` take. Carriage returns and a byte-order mark are parts of their lines. */
export function unifiedDiff(name: string, before: string, after: string): string {
  const hunks = groupsOf(compare(linesOf(before), linesOf(after))).map(hunkOf);
  // `patch` ends a name at a space, unless a tab and a label follow it.
  const [oldHeader, newHeader] = name.includes(' ') ? ['old', 'new'] : [];
  const names = { oldFileName: `a/${name}`, newFileName: `b/${name}` };
  return formatPatch({ ...names, oldHeader, newHeader, hunks }, FILE_HEADERS_ONLY);
}
