import { checkManifests } from '../manifests/check/check-manifests.js';
import { MAX_MANIFEST_BYTES } from '../manifests/read/limits.js';
import type { Job } from './arguments.js';
import { readFiles } from './read-files.js';
import { findingsIn, printReport } from './report.js';
import type { ExitCode } from './terminal.js';

export async function check({ paths, json }: Job): Promise<ExitCode> {
  const input = await readFiles(paths, MAX_MANIFEST_BYTES);
  const findings = [...input.findings, ...findingsIn(checkManifests(input.files))];
  return printReport({ fileCount: input.files.length, findings }, json);
}
