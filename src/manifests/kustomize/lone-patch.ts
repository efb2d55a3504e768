// An object that no kustomization among the files names may still be a patch. Its shape tells.

import { type Path, valueAt } from '../../json/path.js';
import { type Fields, fieldsOf } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import { DIRECTIVE, mergedNode } from '../build/merge.js';
import { valueOfNode } from '../build/node.js';
import { nodeOfObject } from '../build/resource.js';
import type { Change, Note } from '../objects/change.js';
import { isNamedLikePatch } from '../read/file-paths.js';
import type { FiledObject, FindObjects } from '../read/repository.js';
import { nodeAt } from '../read/tree.js';
import { oldKindOf } from '../read/versions.js';
import { deletionsIn, migrateLonePatch, migratePatch, namedListsIn } from './merge-patch.js';

const WORKERS = ['clusterName', 'template.spec.bootstrap', 'template.spec.infrastructureRef'];

/** The fields under `spec` that a whole object has. Other kinds need none. */
const REQUIRED: Partial<Record<Kind, readonly string[]>> = {
  MachinePool: WORKERS,
  MachineDeployment: WORKERS,
  MachineSet: WORKERS,
  Machine: ['clusterName', 'bootstrap', 'infrastructureRef'],
  MachineHealthCheck: ['clusterName', 'selector'],
  KubeadmControlPlane: ['version', 'machineTemplate.infrastructureRef'],
};

/** A key with nothing after it is more often a slip than a deletion, and a dump has `creationTimestamp: null`. */
function writtenDeletions(object: FiledObject): Path[] {
  return deletionsIn(fieldsOf(object.value)).filter((path) => {
    const node = nodeAt(object.document.root, [...object.path, ...path]);
    return node !== undefined && node.end > node.start && path.at(-1) !== 'creationTimestamp';
  });
}

function missingFields(kind: Kind, object: Fields): string[] | undefined {
  return REQUIRED[kind]?.filter((path) => valueAt(object.spec, path.split('.')) === undefined);
}

export function looksLikePatch(kind: Kind, object: FiledObject): boolean {
  const missing = missingFields(kind, fieldsOf(object.value));
  if (missing) return missing.length > 0;
  // Programs write `null` into whole objects too, so that alone proves nothing.
  const isDirective = (path: Path): boolean => DIRECTIVE in fieldsOf(valueAt(object.value, path));
  return writtenDeletions(object).some((path) => isDirective(path) || isNamedLikePatch(object.file.path));
}

/** If such a patch needs its base, and just one whole object has its kind and name, that is taken to be the base. */
export function migrateUnlistedPatch(kind: Kind, object: FiledObject, find: FindObjects): Change {
  const patch = fieldsOf(object.value);
  const namesakes = namedListsIn(kind, patch).length > 0 ? find(kind, fieldsOf(patch.metadata).name) : [];
  const base = namesakes.length === 2 ? namesakes.find((other) => !looksLikePatch(kind, other)) : undefined;
  if (!base || !oldKindOf(base.value)) return migrateLonePatch(kind, patch);
  const result = mergedNode(nodeOfObject(base), nodeOfObject(object));
  return migratePatch(kind, patch, fieldsOf(base.value), result && fieldsOf(valueOfNode(result)));
}

/** Some kinds require no field, so only a `null` or the name of the file can hint that an object of theirs is a patch. */
export function possiblePatchNotes(kind: Kind, object: FiledObject): Note[] {
  if (REQUIRED[kind]) return [];
  if (!isNamedLikePatch(object.file.path)) {
    const message =
      'this null is taken as unset; if it is the deletion of a kustomize patch, give its kustomization.yaml too';
    return writtenDeletions(object).map((path) => ({ path, message }));
  }
  const message = 'if this is a kustomize patch, add the entries of its base: a list replaces them, where a map merged';
  return namedListsIn(kind, fieldsOf(object.value)).map(({ from }) => ({ path: from, message }));
}
