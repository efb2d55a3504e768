import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../json/errors.js';
import { counted } from '../json/text.js';
import type { CheckedManifest, ManifestFinding, ManifestFindingLevel } from '../manifests/types.js';
import { ExitCode, printJson, type Style, styled } from './terminal.js';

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

/** A finding about a whole file stands at its first line, so that every finding has the same form. */
export function aboutFile(file: string, level: ManifestFindingLevel, message: string): FileFinding {
  return { file, level, line: 1, object: '', path: '', message };
}

/** Node's own message would repeat the path, and name a system call. */
export function causeOf(error: unknown): string {
  const errno = error instanceof Error && 'errno' in error ? Number(error.errno) : 0;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

export function unreadable(file: string, error: unknown): FileFinding {
  return aboutFile(file, 'error', `the file cannot be read: ${causeOf(error)}`);
}

export function findingsIn(files: readonly CheckedManifest[]): FileFinding[] {
  return files.flatMap(({ path, findings }) => findings.map((finding) => ({ file: path, ...finding })));
}

function lineFor({ file, line, level, object, path, message }: FileFinding): string {
  const { stderr } = process;
  const text = [object, path, message].filter(Boolean).join(': ');
  return `${styled(stderr, `${file}:${line}`, 'bold')}: ${styled(stderr, level, LEVEL_STYLES[level])}: ${styled(stderr, text)}\n`;
}

/** Prints the findings and the totals, and gives the exit code. */
export function printReport({ fileCount, findings, summary, data, hasFailed }: Report, asJson: boolean): ExitCode {
  const countOf = (level: ManifestFindingLevel): number => findings.filter((one) => one.level === level).length;
  const totals = { files: fileCount, errors: countOf('error'), manual: countOf('manual'), notes: countOf('note') };
  const ok = !hasFailed && totals.errors + totals.manual === 0;
  if (asJson) {
    printJson({ ok, ...data, findings, totals });
  } else {
    const counts = [summary, counted(totals.errors, 'error'), `${totals.manual} manual`, counted(totals.notes, 'note')];
    process.stderr.write(
      `${findings.map(lineFor).join('')}${counted(fileCount, 'file')}: ${counts.filter(Boolean).join(', ')}\n`,
    );
  }
  return ok ? ExitCode.Success : ExitCode.Failure;
}
