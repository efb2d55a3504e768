// An object that no kustomization among the files names may still be a patch. Its shape tells.
import { type Fields, fieldsOf } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import { rolesIn } from '../check/file-role.js';
import type { Change } from '../objects/migrate-object.js';
import type { Note } from '../objects/obstacle.js';
import { oldKindOf } from '../objects/versions.js';
import type { FiledObject, FindObjects } from '../plan/repository.js';
import { nodeAt, valueAt } from '../read/tree.js';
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
function spellsOutDeletion(object: FiledObject): boolean {
  return deletionsIn(fieldsOf(object.value)).some((path) => {
    const node = nodeAt(object.document.root, [...object.path, ...path]);
    return node !== undefined && node.end > node.start && path.at(-1) !== 'creationTimestamp';
  });
}

function missingFields(kind: Kind, object: Fields): string[] | undefined {
  return REQUIRED[kind]?.filter((path) => valueAt(object.spec, path.split('.')) === undefined);
}

export function looksLikePatch(kind: Kind, object: FiledObject): boolean {
  const missing = missingFields(kind, fieldsOf(object.value));
  return missing ? missing.length > 0 : spellsOutDeletion(object);
}

/** If such a patch needs its base, and just one whole object has its kind and name, that is taken to be the base. */
export function migrateUnlistedPatch(kind: Kind, object: FiledObject, find: FindObjects): Change {
  const patch = fieldsOf(object.value);
  const namesakes = namedListsIn(kind, patch).length > 0 ? find(kind, fieldsOf(patch.metadata).name) : [];
  const base = namesakes.length === 2 ? namesakes.find((other) => !looksLikePatch(kind, other)) : undefined;
  return base && oldKindOf(base.value)
    ? migratePatch(kind, patch, fieldsOf(base.value))
    : migrateLonePatch(kind, patch);
}

/** Some kinds require no field, so only the name of the file can hint that an object of theirs is a patch. */
export function possiblePatchNotes(kind: Kind, object: FiledObject): Note[] {
  if (REQUIRED[kind] || rolesIn([])(object.file.path) !== 'likelyPatch') return [];
  const message = 'if this is a kustomize patch, add the entries of its base: a list replaces them, where a map merged';
  return namedListsIn(kind, fieldsOf(object.value)).map(({ from }) => ({ path: from, message }));
}
