// Whether a path or a patch can only be meant for v1beta1.
import { isSamePath, type Path } from '../../json/path.js';
import { fieldsOf, isFields } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import { isNamedList, movedFieldsOf, withItemsOf } from '../objects/moved-fields.js';
import { partialObject } from '../objects/upgrade.js';
import { operationOf } from './operation-list.js';

export function isInOldShape(kind: Kind, path: Path, value: unknown = null): boolean {
  return movedFieldsOf(kind, partialObject(path, value)).some((field) => {
    const { from, move, isReached } = field;
    if (!isReached || from[0] === 'status') return false;
    if (!move.to || !isSamePath(from, withItemsOf(from, move.to))) return true;
    return isNamedList(move)
      ? isFields(field.value)
      : 'apiVersion' in fieldsOf(field.value) || 'namespace' in fieldsOf(field.value);
  });
}

/** For a JSON patch or a merge patch. */
export function isOldPatch(kind: Kind, patch: unknown): boolean {
  if (!Array.isArray(patch)) return isInOldShape(kind, ['spec'], fieldsOf(patch).spec);
  return patch
    .flatMap((item) => operationOf(item) ?? [])
    .some(({ path, value, from }) => isInOldShape(kind, path, value) || (from && isInOldShape(kind, from)));
}
