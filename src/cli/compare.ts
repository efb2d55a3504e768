import { join, relative } from 'node:path';
import type { ChangeEffect } from '../changes/index.js';
import { compareManifests, type ManifestChange } from '../manifests/index.js';
import { type Job, STANDARD_INPUT } from './arguments.js';
import { type Annotation, printAnnotation } from './github.js';
import { type Input, readFiles } from './read-files.js';
import { type FileFinding, findingsIn, printReport } from './report.js';
import { type ExitCode, printLine, type Style, styled } from './terminal.js';

/** One edit can change a hundred fields. `--json` has them all. */
const MAX_REASONS = 10;

const EFFECTS: Readonly<Record<ChangeEffect, { style: Style; level: Annotation['level'] }>> = {
  refused: { style: 'red', level: 'error' },
  rollout: { style: 'yellow', level: 'warning' },
  unknown: { style: 'yellow', level: 'warning' },
  deleted: { style: 'magenta', level: 'warning' },
  created: { style: 'green', level: 'notice' },
  'in-place': { style: 'cyan', level: 'notice' },
};

function titleOf({ kind, namespace, name }: ManifestChange): string {
  return `${kind} ${[namespace, name].filter(Boolean).join('/')}`;
}

function reasonsOf({ reasons, deletedWorkers = [] }: ManifestChange): string[] {
  const lines = [
    ...deletedWorkers.map((name) => `deletes the worker ${name}, with its Machines`),
    ...reasons.slice(0, MAX_REASONS).map(({ path, message }) => (path ? `${path}: ${message}` : message)),
  ];
  return reasons.length > MAX_REASONS ? [...lines, `and ${reasons.length - MAX_REASONS} more`] : lines;
}

function printChange(change: ManifestChange): void {
  const { stdout } = process;
  const effect = styled(stdout, change.effect.padEnd('in-place'.length), EFFECTS[change.effect].style);
  stdout.write(
    `${effect}  ${styled(stdout, titleOf(change), 'bold')}  ${styled(stdout, `${change.file}:${change.line}`)}\n`,
  );
  for (const reason of reasonsOf(change)) printLine(stdout, `  ${reason}`);
}

function annotate(change: ManifestChange, fails: boolean): void {
  const { effect, file, line } = change;
  const title = `${titleOf(change)}: ${effect}`;
  printAnnotation({
    level: fails ? 'error' : EFFECTS[effect].level,
    file,
    line,
    title,
    lines: [title, ...reasonsOf(change)],
  });
}

/** A pull request shows only its own paths, so what is gone is told of at the top of the file that would have it now. */
function inNewFiles(change: ManifestChange, [oldPath = '', newPath = '']: readonly string[]): ManifestChange {
  const file = newPath === STANDARD_INPUT ? newPath : join(newPath, relative(oldPath, change.file));
  return { ...change, file, line: 1 };
}

function isBlocked({ effect, deletedWorkers }: ManifestChange, options: Job['options']): boolean {
  if (options['no-rollout'] && (effect === 'rollout' || effect === 'unknown')) return true;
  if (options['no-delete'] && (effect === 'deleted' || deletedWorkers)) return true;
  return effect === 'refused';
}

function summaryOf(changes: readonly ManifestChange[]): string {
  const effects = [...new Set(changes.map(({ effect }) => effect))];
  const counts = effects.map((effect) => `${changes.filter((one) => one.effect === effect).length} ${effect}`);
  return counts.join(', ') || 'no change found';
}

/** What was skipped may hold the very change, so here even a skipped link is an error. */
function gapsIn({ findings }: Input): FileFinding[] {
  return findings.map((finding) => ({ ...finding, level: 'error' }));
}

export async function compare({ paths, format, options }: Job): Promise<ExitCode> {
  const [before, after] = [await readFiles(paths.slice(0, 1)), await readFiles(paths.slice(1))];
  const gaps = [...gapsIn(before), ...gapsIn(after)];
  const result = compareManifests(before.files, after.files);
  const { changes } = result;
  const findings = [...gaps, ...findingsIn([...result.before, ...result.after])];
  const fileCount = before.files.length + after.files.length;

  const fails = (change: ManifestChange): boolean => isBlocked(change, options);
  if (format === 'text') changes.forEach(printChange);
  if (format === 'github') {
    const newFiles = new Set(after.files.map(({ path }) => path));
    for (const change of changes)
      annotate(newFiles.has(change.file) ? change : inNewFiles(change, paths), fails(change));
  }
  const hasFailed = changes.some(fails) || fileCount === 0;
  const summary = fileCount === 0 ? 'nothing to compare' : summaryOf(changes);
  return printReport({ fileCount, findings, summary, data: { changes }, hasFailed }, format);
}
