// A kustomization that cannot be read may patch whatever it names, so all of that stays as it is.

import type { Builds } from '../build/build-all.js';
import { namesIn } from '../build/concerns.js';
import { kustomizationFileIn } from '../build/kustomization-file.js';
import { Obstacle } from '../objects/obstacle.js';
import { normalized } from '../read/file-paths.js';
import { findingOnLine } from '../read/findings.js';
import { documentsOf, mayHoldOurs, objectsIn, type Repository, type SourceFile } from '../read/repository.js';
import { mentionsOldVersion, oldKindOf } from '../read/versions.js';
import { type Plan, report, stepFor } from '../steps/plan.js';

/** The files that a kustomization names, and those that its bases name. */
function filesBelow(repository: Repository, start: string): Set<SourceFile> {
  const files = new Set<SourceFile>();
  const folders = new Set([start]);
  for (const folder of folders) {
    const kustomization = kustomizationFileIn(repository, folder);
    for (const name of kustomization ? namesIn(kustomization) : []) {
      const path = repository.realPath(normalized(`${folder}/${name}`));
      const file = repository.fileAt(path);
      if (file) files.add(file);
      else folders.add(path);
    }
  }
  return files;
}

export function planUnreadable(plan: Plan, { repository, folders }: Builds): void {
  for (const folder of folders) {
    const kustomization = kustomizationFileIn(repository, folder);
    const [document] = kustomization ? documentsOf(kustomization) : [];
    if (!kustomization || !document || document.state === 'parsed') continue;
    // One that names an old version is reported like any other document.
    if (document.state === 'unreadable' && !(mayHoldOurs(document.text) && mentionsOldVersion(document.text))) {
      report(plan, kustomization, [findingOnLine('error', document.problem.line, document.problem.message)]);
    }
    const message = `${kustomization.path} is not plain YAML, so what it does to this object is not known; correct it, or migrate this file by itself`;
    for (const file of filesBelow(repository, folder)) {
      const objects = documentsOf(file, mayHoldOurs).flatMap((one) => objectsIn(file, one));
      for (const object of objects)
        if (oldKindOf(object.value)) stepFor(plan, object).obstacle ??= new Obstacle([], message);
    }
  }
}
