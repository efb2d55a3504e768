// Runs the real kustomize. It is slow to start, so one run builds many overlays where that changes nothing.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { run } from '../../support/run.js';

/** These work at the end of a build, on all that it holds. */
const WORKS_AT_THE_END = /^(configurations|vars):/m;

/** The objects, or kustomize's complaint. */
function kustomize(files, folder) {
  const root = mkdtempSync(join(tmpdir(), 'kustomize-tree-'));
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    const env = { ...process.env, GOGC: '1000' };
    const { status, stdout, stderr } = run('kustomize', ['build', join(root, folder)], { env });
    if (status !== 0) return stderr.replace(/^# Warning.*\n/gm, '');
    return parseAllDocuments(stdout, { version: '1.1' }).map((document) => document.toJS());
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** A prefix keeps the objects of each overlay apart, and is taken off again. */
function buildTogether(jobs) {
  if (jobs.length <= 1) return jobs.map(({ files, folder }) => kustomize(files, folder));
  const all = { 'kustomization.yaml': `resources: [${jobs.map((_, index) => `job${index}`)}]` };
  for (const [index, { files, folder }] of jobs.entries()) {
    all[`job${index}/kustomization.yaml`] = `{resources: [tree/${folder}], namePrefix: job${index}-}`;
    for (const [path, text] of Object.entries(files)) all[`job${index}/tree/${path}`] = text;
  }
  const objects = kustomize(all, '.');
  if (typeof objects === 'string') {
    const failed = Number(/job(\d+)/.exec(objects)?.[1] ?? 0);
    return buildTogether(jobs.toSpliced(failed, 1)).toSpliced(failed, 0, ...buildTogether([jobs[failed]]));
  }
  return jobs.map((_, index) =>
    objects
      .filter(({ metadata }) => metadata.name.startsWith(`job${index}-`))
      .map((object) => ({
        ...object,
        metadata: { ...object.metadata, name: object.metadata.name.replace(/^job\d+-/, '') },
      })),
  );
}

/** For each `{ files, folder }`, the objects that it builds, or kustomize's complaint. */
export function build(jobs) {
  const together = jobs.filter(
    ({ files, isAlone }) => !isAlone && !Object.values(files).some((text) => WORKS_AT_THE_END.test(text)),
  );
  const results = buildTogether(together);
  return jobs.map((job) => results[together.indexOf(job)] ?? kustomize(job.files, job.folder));
}
