import { type ClusterTreeNode, clusterTree, formatClusterTree } from '../inspect/index.js';
import { readManifests } from '../manifests/index.js';
import type { Job } from './arguments.js';
import { readFiles } from './read-files.js';
import { aboutFile, findingsIn, printReport } from './report.js';
import { type ExitCode, printLine } from './terminal.js';

const MAX_DUMP_BYTES = 256 * 2 ** 20;

/** The caller has the objects already, and they are nearly all of the size. */
function withoutObjects({ object: _, children, ...node }: ClusterTreeNode): object {
  return { ...node, children: children.map(withoutObjects) };
}

export async function tree({ paths, format }: Job): Promise<ExitCode> {
  const input = await readFiles(paths, { maxBytes: MAX_DUMP_BYTES });
  const dumps = readManifests(input.files);
  const roots = clusterTree(dumps.flatMap(({ objects }) => objects));
  const findings = [...input.findings, ...findingsIn(dumps)];
  // When kubectl fails it prints nothing, and a pipeline must not take that for a healthy cluster.
  if (roots.length === 0 && findings.every(({ level }) => level === 'note')) {
    findings.push(aboutFile(paths.join(' '), 'error', 'there are no objects to draw'));
  }
  if (format !== 'json' && roots.length > 0) {
    for (const line of formatClusterTree(roots, { now: new Date() }).trimEnd().split('\n'))
      printLine(process.stdout, line);
  }
  const current = roots.filter(({ overall }) => overall === 'Current');
  const report = {
    fileCount: input.files.length,
    findings,
    summary: `${current.length} of ${roots.length} Current`,
    data: format === 'json' ? { roots: roots.map(withoutObjects) } : {},
    hasFailed: current.length < roots.length,
  };
  return printReport(report, format);
}
