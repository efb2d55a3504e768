// A kustomize patch on a class is moved to the new fields, but the references, selectors and class patches inside it
// are not. A kind of template that such a patch touches must then stay, or the built class would be half moved.

import { isEqual } from '../../json/equal.js';
import { type Fields, fieldsOf } from '../../json/read.js';
import { type Kind, ownKindOf } from '../../kinds/table.js';
import type { Overlay } from '../kustomize/roles.js';
import { blaming, Obstacle } from '../objects/obstacle.js';
import { walk } from '../objects/paths.js';
import { upgrade } from '../objects/upgrade.js';
import { lineOf } from '../read/objects.js';
import type { FiledObject } from '../read/repository.js';
import { apiVersionOf, oldKindOf } from '../read/versions.js';
import { definitionsOf, extensionIndexOf, templateUsesOf } from './template-uses.js';

/** All that decides how the class's patches for one kind of template are migrated. */
function partFor(kind: Kind, clusterClass: Fields): unknown {
  const value = oldKindOf(clusterClass) ? blaming([], () => upgrade('ClusterClass', clusterClass)) : clusterClass;
  const definitions = definitionsOf(value).filter(({ selector }) => ownKindOf(selector) === kind);
  return {
    uses: templateUsesOf(value)
      .filter(({ reference }) => ownKindOf(reference) === kind)
      .map(({ reference, role, workerClass }) => [reference, role, workerClass]),
    definitions: definitions.map(({ selector, jsonPatches, condition }) => [selector, jsonPatches, condition]),
    hasExtension: extensionIndexOf(value) >= 0,
  };
}

/** Whether the patch has the kind's old `apiVersion`, other than beside the name of another kind. */
function writesOldVersion({ value }: FiledObject, kind: Kind): boolean {
  let isFound = false;
  walk(Array.isArray(value) ? value : fieldsOf(value).spec, [], (inner) => {
    isFound ||= inner === apiVersionOf(kind, 'v1beta1');
    const { apiVersion, kind: named = kind } = fieldsOf(inner);
    return apiVersion === undefined || named === kind;
  });
  return isFound;
}

/** A patch that only repeats a reference counts too: it changes nothing now, but would turn a moved one back. */
function touchesKind({ patch, before, after }: Overlay, kind: Kind): boolean {
  return writesOldVersion(patch, kind) || !isEqual(partFor(kind, before), partFor(kind, after));
}

export function requireNoOverlay(kind: Kind, overlays: readonly Overlay[]): void {
  const { patch } = overlays.find((overlay) => touchesKind(overlay, kind)) ?? {};
  if (!patch) return;
  const where = `${patch.file.path}:${lineOf(patch, [])}`;
  throw new Obstacle([], `the kustomize patch at ${where} changes them too; move them in both files by hand`);
}
