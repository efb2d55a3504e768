import type { CheckedManifest, ManifestFinding, ManifestFindingLevel } from '../manifests/index.js';
import type { Format } from './arguments.js';
import { printAnnotation } from './github.js';
import { ExitCode, printJson, type Style, styled } from './terminal.js';
import { causeOf, count } from './words.js';

export interface FileFinding extends ManifestFinding {
  file: string;
}

/** What a command has to say when it is done. */
export interface Report {
  fileCount: number;
  findings: readonly FileFinding[];
  /** The command's own part of the totals, such as `2 changed`. */
  summary?: string;
  /** The command's own part of the JSON. */
  data?: object;
  /** Whether the command fails even with no finding but notes. */
  hasFailed?: boolean;
}

const LEVEL_STYLES: Readonly<Record<ManifestFindingLevel, Style>> = { error: 'red', manual: 'yellow', note: 'cyan' };
const GITHUB_LEVELS = { error: 'error', manual: 'warning', note: 'notice' } as const;

/** A finding about a whole file stands at its first line, so that every finding has the same form. */
export function aboutFile(file: string, level: ManifestFindingLevel, message: string): FileFinding {
  return { file, level, line: 1, object: '', path: '', message };
}

export function unreadable(file: string, error: unknown): FileFinding {
  return aboutFile(file, 'error', `the file cannot be read: ${causeOf(error)}`);
}

export function isError({ level }: ManifestFinding): boolean {
  return level === 'error';
}

export function findingsIn(files: readonly CheckedManifest[]): FileFinding[] {
  return files.flatMap(({ path, findings }) => findings.map((finding) => ({ file: path, ...finding })));
}

function textOf({ object, path, message }: FileFinding): string {
  return [object, path, message].filter(Boolean).join(': ');
}

function lineFor(finding: FileFinding): string {
  const { stderr } = process;
  const { file, line, level } = finding;
  const place = styled(stderr, `${file}:${line}`, 'bold');
  return `${place}: ${styled(stderr, level, LEVEL_STYLES[level])}: ${styled(stderr, textOf(finding))}\n`;
}

function annotate(finding: FileFinding): void {
  const { file, line, level, object } = finding;
  printAnnotation({ level: GITHUB_LEVELS[level], file, line, title: object, lines: [textOf(finding)] });
}

/** Prints the findings and the totals, and gives the exit code. */
export function printReport({ fileCount, findings, summary, data, hasFailed }: Report, format: Format): ExitCode {
  const countOf = (level: ManifestFindingLevel): number => findings.filter((one) => one.level === level).length;
  const totals = { files: fileCount, errors: countOf('error'), manual: countOf('manual'), notes: countOf('note') };
  const ok = !hasFailed && totals.errors + totals.manual === 0;
  if (format === 'json') {
    printJson({ ok, ...data, findings, totals });
  } else {
    if (format === 'github') findings.forEach(annotate);
    else process.stderr.write(findings.map(lineFor).join(''));
    const counts = [summary, count(totals.errors, 'error'), `${totals.manual} manual`, count(totals.notes, 'note')];
    process.stderr.write(`${count(fileCount, 'file')}: ${counts.filter(Boolean).join(', ')}\n`);
  }
  return ok ? ExitCode.Success : ExitCode.Failure;
}
