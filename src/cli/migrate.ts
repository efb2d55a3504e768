import { relative, resolve, sep } from 'node:path';
import { migrateManifests } from '../manifests/migrate-manifests.js';
import { MAX_MANIFEST_BYTES } from '../manifests/read/limits.js';
import { type Job, STANDARD_INPUT } from './arguments.js';
import { isWithin } from './find-files.js';
import { type InputFile, readFiles } from './read-files.js';
import { replaceFile } from './replace-file.js';
import { aboutFile, causeOf, type FileFinding, findingsIn, printReport } from './report.js';
import { type ExitCode, printText, type Style } from './terminal.js';
import { unifiedDiff } from './unified-diff.js';

interface Change {
  file: InputFile;
  newText: string;
}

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

/** Gives the error, if the file could not be replaced. */
function write({ file, newText }: Change): FileFinding[] {
  try {
    replaceFile(file, newText);
    return [];
  } catch (error) {
    return [aboutFile(file.path, 'error', `the file cannot be written, and is as it was: ${causeOf(error)}`)];
  }
}

function pending({ file }: Change): FileFinding {
  return aboutFile(file.path, 'note', 'the file would change; run migrate --write');
}

export async function migrate(job: Job): Promise<ExitCode> {
  const input = await readFiles(job.paths, MAX_MANIFEST_BYTES);
  const results = migrateManifests(input.files);
  const changes = input.files
    .map((file, index): Change => ({ file, newText: results[index]?.text ?? file.text }))
    .filter(({ file, newText }) => newText !== file.text);

  const isPreview = !job.write && !job.check && !job.json;
  if (isPreview && job.paths.includes(STANDARD_INPUT)) printText(results[0]?.text ?? '');
  else if (isPreview) changes.forEach(printDiff);
  const failures = job.write ? changes.flatMap(write) : [];

  const unwritten = new Set(failures.map(({ file }) => file));
  const changed = changes.map(({ file }) => file.path).filter((path) => !unwritten.has(path));
  const report = {
    fileCount: input.files.length,
    findings: [...input.findings, ...findingsIn(results), ...failures, ...(job.check ? changes.map(pending) : [])],
    summary: `${changed.length} ${job.write ? 'changed' : 'to change'}`,
    data: { changed },
    hasFailed: job.check && changes.length > 0,
  };
  return printReport(report, job.json);
}
