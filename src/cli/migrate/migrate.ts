import { relative, resolve, sep } from 'node:path';
import { migrateManifests } from '../../manifests/index.js';
import { type Job, STANDARD_INPUT } from '../arguments.js';
import { findFiles, isWithin } from '../find-files.js';
import type { InputFile } from '../read-files.js';
import { aboutFile, type FileFinding, findingsIn, isError, printReport } from '../report.js';
import { type ExitCode, printText, type Style } from '../terminal.js';
import { readTree } from './read-tree.js';
import { interruptions, recover } from './recover.js';
import { unifiedDiff } from './unified-diff.js';
import { verify } from './verify.js';
import { type Change, writeAll } from './write-all.js';

const DIFF_STYLES: readonly (readonly [RegExp, Style])[] = [
  [/^(--- "?a|\+\+\+ "?b)\//, 'bold'],
  [/^@@/, 'cyan'],
  [/^-/, 'red'],
  [/^\+/, 'green'],
];

/** `git apply` takes no `./` and goes through no link. A file elsewhere is named from the root of the file system. */
function nameInDiff({ path, realPath = resolve(path) }: InputFile): string {
  const name = isWithin(process.cwd(), realPath) ? relative(process.cwd(), realPath) : realPath;
  return name.split(sep).filter(Boolean).join('/');
}

function printDiff({ file, newText }: Change): void {
  const diff = unifiedDiff(nameInDiff(file), file.text, newText);
  printText(diff, (line) => DIFF_STYLES.find(([start]) => start.test(line))?.[1]);
}

function pending({ file }: Change): FileFinding {
  return aboutFile(file.path, 'note', 'the file would change; run migrate --write');
}

export async function migrate({ paths, format, options }: Job): Promise<ExitCode> {
  const { write = false, check = false, 'allow-rollout': allowRollout = false, values = [] } = options;
  const found = findFiles(paths);
  const earlier = write ? recover(found) : interruptions(found);
  // Half of a migration would be misread: a new base with an old patch looks like a tree that was always so.
  if (earlier.some(isError)) return printReport({ fileCount: 0, findings: earlier, data: { changed: [] } }, format);

  const input = await readTree(found);
  const results = migrateManifests(input.files, { allowRollout, links: input.links, reportOnly: input.reportOnly });
  const changes = input.files
    .map((file, index): Change => ({ file, newText: results[index]?.text ?? file.text }))
    .filter(({ file, newText }) => newText !== file.text);

  const isPreview = !write && !check && format === 'text';
  if (isPreview && paths.includes(STANDARD_INPUT)) printText(results[0]?.text ?? '');
  else if (isPreview) changes.forEach(printDiff);

  const verdicts = options.verify ? verify(input, changes, { values, allowRollout }) : [];
  const failures = write && !verdicts.some(isError) ? writeAll(changes, input.roots) : [];
  const isUnwritten = write && [...verdicts, ...failures].some(isError);
  const changed = isUnwritten ? [] : changes.map(({ file }) => file.path);
  const reminders = check || (!write && format === 'github') ? changes.map(pending) : [];
  const report = {
    fileCount: input.files.length,
    findings: [...earlier, ...input.findings, ...findingsIn(results), ...verdicts, ...failures, ...reminders],
    summary: `${changed.length} ${write ? 'changed' : 'to change'}`,
    data: { changed },
    hasFailed: check && changes.length > 0,
  };
  return printReport(report, format);
}
