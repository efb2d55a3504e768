// The four stages: read, plan, edit, prove.
import { groupBy } from '../json/group-by.js';
import { editPlan } from './edit/edit-plan.js';
import { type Edits, editedText, type Splice } from './edit/edits.js';
import { planRepository } from './plan/plan-repository.js';
import type { Planned } from './plan/planned.js';
import { prove } from './prove/prove.js';
import { refusalOf } from './read/files.js';
import { inLineOrder } from './read/findings.js';
import { givenFileOf, readRepository, type SourceFile, sourceFile } from './read/repository.js';
import { type FiledFinding, findingsOf } from './steps/plan.js';
import type { ManifestFile, MigratedManifest, MigrateManifestsOptions } from './types.js';

/** Edits again without the steps that a proof objects to, until none does. */
function provenEdits(planned: Planned, earlier?: Edits): Edits {
  const edits = editPlan(planned.plan, earlier);
  const objections = prove(planned, edits);
  for (const { step, obstacle } of objections) step.obstacle ??= obstacle;
  return objections.length > 0 ? provenEdits(planned, edits) : edits;
}

/** Migrates files that are YAML or JSON as they stand. The results are in their order. */
export function migrateFiles(given: readonly ManifestFile[], options: MigrateManifestsOptions): MigratedManifest[] {
  const files = given.map(sourceFile);
  const findings = files.flatMap((file): FiledFinding[] => {
    const finding = refusalOf(file.text);
    return finding ? [{ file, finding }] : [];
  });
  const refused = new Set(findings.map(({ file }) => file));
  const splices: (Splice & { file: SourceFile })[] = [];
  const repository = readRepository(
    files.filter((file) => !refused.has(file)),
    options,
  );
  for (const planned of planRepository(repository, options)) {
    for (const { file, start, end, text } of provenEdits(planned).values()) splices.push({ file, start, end, text });
    for (const finding of findingsOf(planned.plan)) findings.push(finding);
  }
  const splicesByFile = groupBy(splices, ({ file }) => file);
  const findingsByFile = groupBy(findings, ({ file }) => givenFileOf(file));
  return files.map((file) => ({
    path: file.path,
    text: editedText(file, splicesByFile.get(file) ?? []),
    findings: inLineOrder(findingsByFile.get(file)?.map(({ finding }) => finding) ?? []),
  }));
}
