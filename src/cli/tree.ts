import { type ClusterTreeNode, clusterTree, formatClusterTree } from '../inspect/index.js';
import type { Job } from './arguments.js';
import { readDump } from './read-dump.js';
import { readFiles } from './read-files.js';
import { aboutFile, findingsIn, printReport } from './report.js';
import { type ExitCode, printLine } from './terminal.js';

const MAX_DUMP_BYTES = 256 * 2 ** 20;

/** The caller has the objects already, and they are nearly all of the size. */
function withoutObjects({ object: _, children, ...node }: ClusterTreeNode): object {
  return { ...node, children: children.map(withoutObjects) };
}

export async function tree({ paths, json }: Job): Promise<ExitCode> {
  const input = await readFiles(paths, MAX_DUMP_BYTES);
  const dumps = input.files.map(({ path, text }) => ({ path, ...readDump(text) }));
  const roots = clusterTree(dumps.flatMap(({ objects }) => objects));
  const findings = [...input.findings, ...findingsIn(dumps)];
  // When kubectl fails it prints nothing, and a pipeline must not take that for a healthy cluster.
  if (roots.length === 0 && findings.every(({ level }) => level === 'note')) {
    findings.push(aboutFile(paths.join(' '), 'error', 'there are no objects to draw'));
  }
  if (!json && roots.length > 0) {
    for (const line of formatClusterTree(roots, { now: new Date() }).trimEnd().split('\n'))
      printLine(process.stdout, line);
  }
  const current = roots.filter(({ overall }) => overall === 'Current');
  const report = {
    fileCount: input.files.length,
    findings,
    summary: `${current.length} of ${roots.length} Current`,
    data: json ? { roots: roots.map(withoutObjects) } : {},
    hasFailed: current.length < roots.length,
  };
  return printReport(report, json);
}
