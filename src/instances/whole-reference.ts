import { itemsIn } from '../json/unchecked.js';
import type { OwnerReference } from '../kube/metadata.js';
import { asObject } from './read.js';

/** Whether the object has this reference in every field. One in an old version stops working when that is not served. */
export function hasWholeReference(object: unknown, wanted: OwnerReference): boolean {
  return itemsIn(asObject(object).metadata?.ownerReferences).some(
    ({ apiVersion, kind, name, uid, controller, blockOwnerDeletion }) =>
      uid === wanted.uid &&
      apiVersion === wanted.apiVersion &&
      kind === wanted.kind &&
      name === wanted.name &&
      (!wanted.controller || controller === true) &&
      (!wanted.blockOwnerDeletion || blockOwnerDeletion === true),
  );
}
