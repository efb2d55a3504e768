// Applies a kustomization's patches to its resources, and plans the migration of each patch as it goes.
import { isEqual } from '../../json/equal.js';
import { type Fields, fieldsOf, isFields, textOf } from '../../json/read.js';
import { withFields } from '../../json/update.js';
import { ownKindOf } from '../../kinds/table.js';
import type { Change } from '../objects/migrate-object.js';
import { attempt, Obstacle } from '../objects/obstacle.js';
import { oldKindOf, versionOf } from '../objects/versions.js';
import { mentionFindings } from '../plan/leftovers.js';
import { decide, stepFor } from '../plan/plan.js';
import { documentsOf, type FiledObject, mayHoldOurs, objectsIn, wholeDocument } from '../plan/repository.js';
import { hasOldOperation, isInOldShape, migrateJsonPatch, withJsonPatch } from './json-patch.js';
import { merged, migrateLonePatch, migratePatch, namedListsIn } from './merge-patch.js';
import { type PatchEntry, patchEntriesOf } from './patch-sources.js';
import { isOld, kindOfTarget, namesOldVersion, type Resource } from './resource.js';
import {
  leave,
  linkToResources,
  MATCHES_NOTHING,
  MATCHES_OTHERS,
  mayMatchOthers,
  type Scope,
  selectResources,
} from './scope.js';

/** What a patch with no target applies to: the resource with its own version, kind, name and namespace. */
function namesakesOf({ resources }: Scope, patch: Fields): Resource[] {
  const { name, namespace } = fieldsOf(patch.metadata);
  const named = resources.filter(
    ({ kind, names, value }) =>
      kind === patch.kind && value.apiVersion === patch.apiVersion && names.includes(String(name)),
  );
  const inNamespace = named.filter(({ namespaces }) => namespaces.includes(textOf(namespace) ?? 'default'));
  return inNamespace.length > 0 ? inNamespace : named;
}

function patched(object: Fields, patch: unknown): Fields | undefined {
  if (Array.isArray(patch)) return withJsonPatch(object, patch);
  const result = merged(object, patch);
  return isFields(result) ? withFields(result, { apiVersion: object.apiVersion, kind: object.kind }) : undefined;
}

function changeFor(resource: Resource, patch: unknown): Change {
  const { kind, value } = resource;
  if (Array.isArray(patch)) return migrateJsonPatch(kind, patch, value);
  const [list] = resource.hasReplacedEntries ? namedListsIn(kind, fieldsOf(patch)) : [];
  if (list) {
    throw new Obstacle(
      list.from,
      'in v1beta2 this list must repeat the entries of the base, and a replacement sets one of those; migrate both by hand',
    );
  }
  return migratePatch(kind, fieldsOf(patch), value);
}

function changesBody(patch: unknown, { value }: Change): boolean {
  return Array.isArray(patch) ? !isEqual(patch, value) : !isEqual(fieldsOf(patch).spec, fieldsOf(value).spec);
}

function planForResources(
  scope: Scope,
  patch: FiledObject,
  target: Fields | undefined,
  resources: readonly Resource[],
): void {
  const step = stepFor(scope.plan, patch);
  for (const resource of resources) {
    const change = attempt(() => changeFor(resource, patch.value));
    const staysTheSame = !(change instanceof Obstacle) && isEqual(change.value, patch.value);
    if (!staysTheSame) linkToResources(scope, step, [resource]);
    decide(
      step,
      () => {
        if (change instanceof Obstacle) throw change;
        if (target && changesBody(patch.value, change) && mayMatchOthers(scope, target))
          throw new Obstacle([], MATCHES_OTHERS);
        return change;
      },
      scope.kustomization.file.path,
    );
  }
}

/** A patch that finds no v1beta1 object among the files. */
function planWithoutBase(scope: Scope, patch: FiledObject, target: Fields | undefined): void {
  const { value } = patch;
  const kind = target ? (kindOfTarget(target) ?? oldKindOf(value)) : oldKindOf(value);
  if (!kind) return;
  const isOldBody = Array.isArray(value)
    ? hasOldOperation(kind, value)
    : isInOldShape(kind, ['spec'], fieldsOf(value).spec);
  if (!isOldBody && !oldKindOf(value)) return;
  decide(stepFor(scope.plan, patch), () => {
    if (target && (isOldBody || namesOldVersion(target))) throw new Obstacle([], MATCHES_NOTHING);
    const change = migrateLonePatch(kind, fieldsOf(value));
    const message = 'no v1beta1 object among the files is the base of this patch; the base must be in v1beta2 too';
    return { ...change, notes: [...change.notes, { path: ['apiVersion'], message }] };
  });
}

/** The references and selectors in a patch on a class are not moved, whether or not the class is among the files. */
function reportOldTemplates(patch: FiledObject): void {
  const { value, file } = patch;
  const found = Array.isArray(value)
    ? mentionFindings(patch, value, [])
    : mentionFindings(patch, fieldsOf(value).spec, ['spec']);
  file.findings.push(...found.filter((finding) => !file.findings.some((known) => isEqual(known, finding))));
}

function applyPatch(scope: Scope, patch: FiledObject, target: Fields | undefined, matches: readonly Resource[]): void {
  const old = matches.filter(isOld);
  if (old.length > 0) planForResources(scope, patch, target, old);
  else planWithoutBase(scope, patch, target);
  const namedKind = target ? kindOfTarget(target) : ownKindOf(fieldsOf(patch.value));
  if ([namedKind, ...matches.map(({ kind }) => kind)].includes('ClusterClass')) reportOldTemplates(patch);
  for (const resource of matches) {
    const value = patched(resource.value, patch.value);
    if (value && resource.kind === 'ClusterClass') {
      const earlier = scope.overlays.get(resource.object) ?? [];
      scope.overlays.set(resource.object, [...earlier, { patch, before: resource.value, after: value }]);
    }
    if (value) resource.value = value;
    else scope.resources = scope.resources.filter((other) => other !== resource);
  }
}

function applyEntry(scope: Scope, { at, target, file }: PatchEntry): void {
  const { kustomization } = scope;
  const selected = target ? selectResources(scope, kustomization, [...at, 'target'], target) : [];
  const concernsUs = selected.length > 0 || (target !== undefined && kindOfTarget(target) !== undefined);
  const documents = file ? documentsOf(file, concernsUs ? undefined : mayHoldOurs) : [];
  if (!file || documents.some(({ state }) => state !== 'parsed')) {
    const message = 'this patch is not among the files, or cannot be read; migrate it together with its object';
    const isInline = file?.path === kustomization.file.path;
    if (selected.some(isOld) || isInline)
      leave(scope, stepFor(scope.plan, kustomization, at), selected, new Obstacle(at, message));
  }
  for (const document of documents) {
    if (!file || document.state !== 'parsed') continue;
    const patches = Array.isArray(document.root.value) ? [wholeDocument(file, document)] : objectsIn(file, document);
    for (const patch of patches) {
      const fields = fieldsOf(patch.value);
      if (!concernsUs && !(ownKindOf(fields) && versionOf(fields).startsWith('v1beta'))) continue;
      scope.handled.add(document);
      applyPatch(scope, patch, target, target ? selected : namesakesOf(scope, fields));
    }
  }
}

export function applyPatches(scope: Scope, list: 'patchesStrategicMerge' | 'patches' | 'patchesJson6902'): void {
  for (const entry of patchEntriesOf(scope, list)) applyEntry(scope, entry);
}
