import { planKustomizations } from '../kustomize/plan-kustomizations.js';
import { mentionsGroup, mentionsKind, mentionsOldVersion } from '../objects/versions.js';
import { readDocument } from '../read/document.js';
import { carryOut } from './carry-out.js';
import { type Plan, report } from './plan.js';
import { planDocument } from './plan-objects.js';
import { objectFinder, type SourceFile, textsOf } from './repository.js';

/** A quick look at a file or a document, so that most of a repository is never parsed. */
function mayNeedWork(text: string): boolean {
  if (!mentionsGroup(text) || !(mentionsOldVersion(text) || text.includes('ipFamily'))) return false;
  return mentionsKind(text) || /\bkind["']?: *["']?[{$]/.test(text);
}

function finish(plan: Plan): void {
  carryOut(plan);
  report(plan);
}

/**
 * Gives the files their edits and findings. The documents that kustomizations tie together share one plan. Any other is
 * finished on its own and let go, so that memory follows the largest document, and not the whole repository.
 */
export function migrateFiles(files: readonly SourceFile[]): void {
  const shared: Plan = new Map();
  const roles = planKustomizations(shared, files);
  const findObjects = objectFinder(files);
  for (const file of files) {
    for (const text of textsOf(file, mayNeedWork)) {
      const document = file.documents.get(text) ?? readDocument(text);
      const plan: Plan = document.state === 'parsed' && shared.has(document) ? shared : new Map();
      planDocument({ plan, roles, findObjects }, file, document);
      if (plan !== shared) finish(plan);
    }
  }
  finish(shared);
}
