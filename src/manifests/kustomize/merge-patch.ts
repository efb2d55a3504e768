// Strategic merge patches. For custom resources, kustomize merges maps and replaces lists.
import { isZero } from '../../changes/zeros.js';
import { isEqual } from '../../json/equal.js';
import { isSamePath, type Path, valueAt } from '../../json/path.js';
import { type Fields, fieldsOf, isFields, ownValue } from '../../json/read.js';
import { type Draft, put, withFields } from '../../json/update.js';
import type { Kind } from '../../kinds/table.js';
import { DIRECTIVE } from '../build/merge.js';
import type { Change } from '../objects/change.js';
import { changeTo } from '../objects/migrate-object.js';
import { furtherPlacesOf, isNamedList, type MovedField, movedFieldsOf, newPlaceOf } from '../objects/moved-fields.js';
import { Obstacle } from '../objects/obstacle.js';
import { walk, withValuesAt } from '../objects/paths.js';
import { upgrade, upgradePatch } from '../objects/upgrade.js';
import { oldKindOf, withNewVersion } from '../read/versions.js';

/** The paths at which a patch deletes: with a `null`, or with `$patch: delete`. */
export function deletionsIn(patch: Fields): Path[] {
  const paths: Path[] = [];
  walk(patch.spec, ['spec'], (value, path) => {
    if (value === null || fieldsOf(value)[DIRECTIVE] === 'delete') paths.push(path);
    return isFields(value);
  });
  return paths;
}

/** `convert` drops a `null`. In a patch it deletes, so it goes wherever the field's values have gone. */
function withDeletions(kind: Kind, patch: Fields, converted: Fields): Fields {
  const nulls = deletionsIn(patch).flatMap((path) => {
    const { to, entry } = newPlaceOf(kind, path);
    if (!to || entry) return [];
    const isNull = valueAt(patch, path) === null;
    return [...(isNull ? [to] : []), ...furtherPlacesOf(kind, path, to)];
  });
  return fieldsOf(
    withValuesAt(
      converted,
      nulls.map((path) => [path, null]),
    ),
  );
}

/** Changes a patch as little as it takes to turn `before` into `after`. Nothing stands for no patch. */
function amended(patch: unknown, before: unknown, after: unknown): unknown {
  const directive = fieldsOf(patch)[DIRECTIVE];
  if (after === undefined) {
    if (patch === null || directive === 'delete') return patch;
    return before === undefined ? undefined : null;
  }
  if (directive === 'replace' && isFields(after)) return { [DIRECTIVE]: directive, ...after };
  if (patch === undefined && isEqual(before, after)) return undefined;
  if (!isFields(before) || !isFields(after)) return after;
  const own = directive === 'delete' ? {} : fieldsOf(patch);
  const result: Draft = {};
  for (const key of new Set([own, before, after].flatMap(Object.keys))) {
    const value = amended(ownValue(own, key), ownValue(before, key), ownValue(after, key));
    if (value !== undefined) put(result, key, value);
  }
  return result;
}

/** A patch with a `target` may have any `apiVersion` and `kind`, or none. */
function withOwnHead(patch: Fields, converted: Fields): Fields {
  const apiVersion = oldKindOf(patch) ? withNewVersion(String(patch.apiVersion)) : patch.apiVersion;
  return withFields(converted, { apiVersion, kind: patch.kind });
}

export function namedListsIn(kind: Kind, patch: Fields): MovedField[] {
  return movedFieldsOf(kind, patch).filter(({ move, value }) => isNamedList(move) && isFields(value));
}

/** An empty value that conversion leaves out still clears that of the base, as a `null` does. */
function withClearingsAsNulls(kind: Kind, patch: Fields, converted: Fields): Fields {
  const nulls: [Path, null][] = [];
  walk(patch.spec, ['spec'], (value, path) => {
    const { to } = newPlaceOf(kind, path);
    if (!isFields(value) && isZero(value) && to && valueAt(converted, to) === undefined) nulls.push([path, null]);
    return isFields(value);
  });
  return fieldsOf(
    withValuesAt(
      patch,
      nulls.filter(([path]) => path.length > 1),
    ),
  );
}

/** The change for a patch whose base is not known. */
export function migrateLonePatch(kind: Kind, patch: Fields): Change {
  const [list] = namedListsIn(kind, patch);
  if (list) {
    const message =
      'in v1beta2 this is a list, which replaces the entries of the base and no longer merges with them. Migrate this patch together with its base and kustomization.yaml, or write the whole list here by hand';
    throw new Obstacle(list.from, message);
  }
  const fields = movedFieldsOf(kind, patch);
  const converted = upgrade(kind, patch, fields);
  const deleting = withClearingsAsNulls(kind, patch, converted);
  const change = changeTo(withOwnHead(patch, withDeletions(kind, deleting, converted)), patch, fields);
  const message =
    'if this deletes the last field of its new parent, delete the parent instead: v1beta2 refuses an empty one';
  const moved = deletionsIn(deleting).filter((path) => !isSamePath(newPlaceOf(kind, path).to ?? path, path));
  return { ...change, notes: [...change.notes, ...moved.map((path) => ({ path, message }))] };
}

/** The change for a patch that turns `base` into `result`, or deletes it, so that it does the same in v1beta2. */
export function migratePatch(kind: Kind, patch: Fields, base: Fields, result: Fields | undefined): Change {
  const fields = movedFieldsOf(kind, patch);
  const byRules = withOwnHead(patch, withDeletions(kind, patch, upgradePatch(kind, patch, fields)));
  if (!result) return changeTo(byRules, patch, fields);
  const spec = amended(byRules.spec, upgrade(kind, base).spec, upgrade(kind, result).spec);
  const change = changeTo(withFields(byRules, { spec }), patch, fields);
  const message =
    'this list replaces that of the base, so it now repeats the entries of the base; keep the two in step';
  const repeating = namedListsIn(kind, patch).filter(({ from, value }) =>
    Object.keys(fieldsOf(valueAt(base, from))).some((name) => !Object.hasOwn(fieldsOf(value), name)),
  );
  return { ...change, notes: [...change.notes, ...repeating.map(({ from }) => ({ path: from, message }))] };
}
