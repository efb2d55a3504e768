import { checkManifests } from '../manifests/index.js';
import type { Job } from './arguments.js';
import { readFiles } from './read-files.js';
import { aboutFile, findingsIn, printReport } from './report.js';
import type { ExitCode } from './terminal.js';

export async function check({ paths, format }: Job): Promise<ExitCode> {
  const input = await readFiles(paths);
  const findings = [...input.findings, ...findingsIn(checkManifests(input.files))];
  // When a command in a pipeline fails, it prints nothing.
  if (findings.length === 0 && input.files.every(({ text }) => text.trim() === '')) {
    findings.push(aboutFile(paths.join(' '), 'note', 'there is nothing to check'));
  }
  return printReport({ fileCount: input.files.length, findings }, format);
}
