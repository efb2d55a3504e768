import { stringify } from 'yaml';
import { renderManifests } from '../manifests/index.js';
import type { Job } from './arguments.js';
import { readFiles } from './read-files.js';
import { aboutFile, findingsIn, isError, printReport } from './report.js';
import { type ExitCode, printText } from './terminal.js';
import { count } from './words.js';

/** Kubernetes reads YAML 1.1, in which `no` and `0644` need quotes to stay text. */
function documentOf(object: object): string {
  return `---\n${stringify(object, { compat: 'yaml-1.1', aliasDuplicateObjects: false, lineWidth: 0 })}`;
}

export async function render({ paths, format, options: { cluster } }: Job): Promise<ExitCode> {
  const input = await readFiles(paths);
  const { clusters, files } = renderManifests(input.files, { cluster });
  const findings = [...input.findings, ...findingsIn(files)];
  if (clusters.length === 0 && !findings.some(isError)) {
    const wanted = cluster === undefined ? 'no Cluster' : `no Cluster named ${JSON.stringify(cluster)}`;
    findings.push(aboutFile(paths.join(' '), 'error', `there is ${wanted} with a topology to render`));
  }
  if (format === 'text') for (const { objects } of clusters) printText(objects.map(documentOf).join(''));
  const summary = `${count(clusters.length, 'Cluster')} rendered`;
  return printReport({ fileCount: input.files.length, findings, summary, data: { clusters } }, format);
}
