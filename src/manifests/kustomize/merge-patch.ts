// Strategic merge patches. For custom resources, kustomize merges maps and replaces lists.
import { isEqual } from '../../json/equal.js';
import { isSamePath } from '../../json/path.js';
import { type Fields, fieldsOf, isFields, ownValue } from '../../json/read.js';
import { type Draft, put, withFields } from '../../json/update.js';
import type { Kind } from '../../kinds/table.js';
import { type Change, changeTo } from '../objects/migrate-object.js';
import { furtherPlacesOf, isNamedList, type MovedField, movedFieldsOf, newPlaceOf } from '../objects/moved-fields.js';
import { Obstacle } from '../objects/obstacle.js';
import { walk, withValuesAt } from '../objects/paths.js';
import { upgrade, upgradePatch } from '../objects/upgrade.js';
import { oldKindOf } from '../objects/versions.js';
import { type Path, valueAt } from '../read/tree.js';

const DIRECTIVE = '$patch';

/** The result of a patch, or nothing if it deletes the whole value. */
export function merged(base: unknown, patch: unknown): unknown {
  if (!isFields(patch)) return patch ?? undefined;
  if (patch[DIRECTIVE] === 'delete') return undefined;
  const result: Draft = patch[DIRECTIVE] === 'replace' ? {} : { ...fieldsOf(base) };
  for (const key of Object.keys(patch)) {
    const value = key === DIRECTIVE ? undefined : merged(ownValue(result, key), patch[key]);
    if (value === undefined) delete result[key];
    else put(result, key, value);
  }
  return result;
}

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
  const apiVersion = oldKindOf(patch) ? String(patch.apiVersion).replace(/v1beta1$/, 'v1beta2') : patch.apiVersion;
  return withFields(converted, { apiVersion, kind: patch.kind });
}

export function namedListsIn(kind: Kind, patch: Fields): MovedField[] {
  return movedFieldsOf(kind, patch).filter(({ move, value }) => isNamedList(move) && isFields(value));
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
  const change = changeTo(withOwnHead(patch, withDeletions(kind, patch, upgrade(kind, patch, fields))), patch, fields);
  const message =
    'if this deletes the last field of its new parent, delete the parent instead: v1beta2 refuses an empty one';
  const moved = deletionsIn(patch).filter((path) => !isSamePath(newPlaceOf(kind, path).to ?? path, path));
  return { ...change, notes: [...change.notes, ...moved.map((path) => ({ path, message }))] };
}

/** The change for a patch, so that it does to the migrated base what it did to `base`. */
export function migratePatch(kind: Kind, patch: Fields, base: Fields): Change {
  const fields = movedFieldsOf(kind, patch);
  const byRules = withOwnHead(patch, withDeletions(kind, patch, upgradePatch(kind, patch, fields)));
  const result = merged(base, patch);
  if (!isFields(result)) return changeTo(byRules, patch, fields);
  const spec = amended(byRules.spec, upgrade(kind, base).spec, upgrade(kind, result).spec);
  const change = changeTo(withFields(byRules, { spec }), patch, fields);
  const message =
    'this list replaces that of the base, so it now repeats the entries of the base; keep the two in step';
  const repeating = namedListsIn(kind, patch).filter(({ from, value }) =>
    Object.keys(fieldsOf(valueAt(base, from))).some((name) => !Object.hasOwn(fieldsOf(value), name)),
  );
  return { ...change, notes: [...change.notes, ...repeating.map(({ from }) => ({ path: from, message }))] };
}
