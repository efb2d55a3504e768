import { buildAll, foldersToBuild } from '../build/build-all.js';
import { unparsedPatchFindings } from '../kustomize/loose-pointers.js';
import { planKustomizations } from '../kustomize/plan-kustomizations.js';
import { rolesIn } from '../kustomize/roles.js';
import { otherFileFindings } from '../objects/leftovers.js';
import { readDocument } from '../read/document.js';
import { type Repository, textsOf } from '../read/repository.js';
import { mentionsKind, mentionsKindInAnyCase } from '../read/versions.js';
import { emptyPlan, report } from '../steps/plan.js';
import type { MigrateManifestsOptions } from '../types.js';
import { holdEncrypted } from './hold-encrypted.js';
import { planDocument } from './plan-objects.js';
import type { Planned } from './planned.js';

/** A quick look at a file or a document, so that most of a repository is never parsed. */
function mayNeedWork(text: string): boolean {
  if (/cluster\.x-k8s\.io/i.test(text)) return mentionsKindInAnyCase(text) || /\bkind["']?: *["']?[{$]/.test(text);
  const [, start] = /\bapiVersion["']?: *["']?([{$]|ENC\[)/.exec(text) ?? [];
  return start === 'ENC[' || ((start !== undefined || /\btarget["']?:/.test(text)) && mentionsKind(text));
}

/**
 * The second stage. A document that stands alone gets a plan of its own, which can be finished and let go, so that memory
 * follows the largest document and not the whole repository. The documents that depend on each other share the last plan.
 */
export function* planRepository(repository: Repository, options: MigrateManifestsOptions): Generator<Planned> {
  const builds = buildAll(repository, foldersToBuild(repository));
  const shared: Planned = { repository, options, roles: rolesIn(builds), plan: emptyPlan(), builds };
  planKustomizations(shared.plan, builds);
  const files = [...repository.files];
  for (const file of repository.otherFiles) {
    if (builds.used.has(file)) files.push(file);
    else
      report(shared.plan, file, [...otherFileFindings(file), ...unparsedPatchFindings({ text: file.text, line: 1 })]);
  }
  for (const file of files) {
    for (const text of textsOf(file, mayNeedWork)) {
      const kept = file.documents.get(text);
      const planned = kept ? shared : { ...shared, plan: emptyPlan(), builds: undefined };
      planDocument(planned, file, kept ?? readDocument(text));
      if (kept) continue;
      holdEncrypted(planned.plan);
      yield planned;
    }
  }
  holdEncrypted(shared.plan);
  yield shared;
}
