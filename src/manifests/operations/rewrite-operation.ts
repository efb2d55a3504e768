// Rewrites one operation of a JSON Patch on a v1beta1 object as operations on the v1beta2 object.
import { isEqual } from '../../json/equal.js';
import { formatPath } from '../../json/errors.js';
import { isSamePath, type Path, valueAt } from '../../json/path.js';
import { fieldsOf, itemsOf } from '../../json/read.js';
import { compareText } from '../../json/text.js';
import type { Kind } from '../../kinds/table.js';
import { furtherPlacesOf, guestsOf, type NewPlace, newPlaceOf } from '../objects/moved-fields.js';
import { Obstacle } from '../objects/obstacle.js';
import { isItemKey, throughFirstItems } from '../objects/paths.js';
import { partialObject, upgrade } from '../objects/upgrade.js';
import { applied, type Operation, probe } from './state.js';

/** An operation on the v1beta2 object. */
export interface NewOperation extends Operation {
  /** Only on the one that takes the old operation's place: where in its value the old value has gone. */
  inner?: Path;
}

export interface Setting {
  kind: Kind;
  /** The v1beta2 object before the operation. */
  state: unknown;
  /** A ClusterClass may add to the end of a list, but may not name an item by its index. */
  allowsIndexes: boolean;
}

/** One place that the operation writes. */
interface Target {
  path: Path;
  /** The same place in the conversion of the operation's value. */
  source: Path;
  /** Where in that the old value is. */
  inner?: Path;
  op: string;
  /** Whether the old operation could only succeed if the parent of this place exists. */
  hasParent: boolean;
}

function unknownPlace(path: Path): Obstacle {
  const remedy = 'migrate it together with the file that it patches, or by hand';
  return new Obstacle([], `its v1beta2 form depends on what ${formatPath(path)} holds, which is not known; ${remedy}`);
}

/** Adds the missing parents along with the value, since JSON Patch does not. */
function write(state: unknown, target: Target, converted: unknown): NewOperation[] {
  const { path, source, inner } = target;
  const { depth, isCertain } = probe(state, path);
  const parentDepth = path.length - 1;
  if (depth < parentDepth && !isCertain && !target.hasParent) throw unknownPlace(path.slice(0, -1));
  const lifts = depth < parentDepth && isCertain && !isItemKey(path[depth]);
  const length = lifts ? depth + 1 : path.length;
  const value = valueAt(converted, source.slice(0, length));
  const op = isCertain && depth < path.length ? 'add' : target.op;
  if (inner) return [{ op, path: path.slice(0, length), value, inner: [...source.slice(length), ...inner] }];
  return isEqual(valueAt(state, path), value) ? [] : [{ op, path: path.slice(0, length), value }];
}

/** Whether v1beta2 keeps this parent when it is empty, as it does `joinConfiguration.controlPlane: {}`. */
function staysWhenEmpty(kind: Kind, oldPath: Path, parent: Path, empty: unknown): boolean {
  return oldPath.some((_, length) => {
    const oldParent = oldPath.slice(0, length);
    if (!isSamePath(newPlaceOf(kind, oldParent).to ?? [], parent)) return false;
    return valueAt(upgrade(kind, partialObject(oldParent, empty)), throughFirstItems(parent)) !== undefined;
  });
}

/** Removes the parents that would be left empty too, since v1beta2 refuses most of those. */
function remove({ kind, state }: Setting, operation: Operation, target: Target): NewOperation[] {
  let { path } = target;
  const { depth, isCertain } = probe(state, path);
  if (!isCertain && !(operation.op === 'remove' && target.inner)) throw unknownPlace(path);
  if (isCertain && depth < path.length) return [];
  while (isCertain && path.length > 1 && !isItemKey(path.at(-2))) {
    const parentPath = path.slice(0, -1);
    const parent = valueAt(state, parentPath);
    if (Object.keys(parent ?? {}).length > 1) break;
    const wasList = Array.isArray(parent) && isItemKey(operation.path.at(-1));
    if (staysWhenEmpty(kind, operation.path, parentPath, wasList ? [] : {})) break;
    path = parentPath;
  }
  return [{ op: 'remove', path }];
}

/** The item of a named list. A new one goes where sorting puts it, or else to the end. */
function entryTarget(
  setting: Setting,
  operation: Operation,
  list: Path,
  entry: NonNullable<NewPlace['entry']>,
): Target {
  if (!probe(setting.state, [...list, 0]).isCertain) throw unknownPlace(list);
  const names = itemsOf(valueAt(setting.state, list)).map((item) => String(fieldsOf(item).name));
  const index = names.indexOf(entry.name);
  if (index < 0) {
    const next = setting.allowsIndexes ? names.findIndex((name) => compareText(name, entry.name) > 0) : -1;
    const key = next < 0 || operation.op === 'remove' ? '-' : next;
    return {
      path: [...list, key],
      source: throughFirstItems([...list, 0]),
      inner: entry.inItem,
      op: 'add',
      hasParent: false,
    };
  }
  const isWhole = operation.op === 'remove' && operation.path.at(-1) === entry.name;
  const path = [...list, index, ...(isWhole ? [] : entry.inItem)];
  return { path, source: throughFirstItems(path), inner: [], op: 'replace', hasParent: true };
}

function targetsOf(setting: Setting, operation: Operation, to: Path, entry: NewPlace['entry']): Target[] {
  if (entry) return [entryTarget(setting, operation, to, entry)];
  const { kind, state } = setting;
  const { op, path } = operation;
  const isNewItem = op === 'add' && isItemKey(path.at(-1));
  for (const guest of isNewItem ? [] : guestsOf(kind, path, to)) {
    const { depth, isCertain } = probe(state, guest);
    if (!isCertain) throw unknownPlace(guest);
    if (depth === guest.length) {
      throw new Obstacle([], `in v1beta2 it would also overwrite ${formatPath(guest)}; patch the fields one by one`);
    }
  }
  const hasParent = op === 'replace' || isSamePath(newPlaceOf(kind, path.slice(0, -1)).to ?? [], to.slice(0, -1));
  return [
    { path: to, source: throughFirstItems(to), inner: [], op, hasParent },
    ...furtherPlacesOf(kind, path, to).map((place) => ({
      path: place,
      source: throughFirstItems(place),
      op: 'add',
      hasParent: false,
    })),
  ];
}

/** `test`, `copy` and `move` work on values as they are, so their paths may change but their values may not. */
function rewriteVerbatim(kind: Kind, operation: Operation): NewOperation {
  const rewritten = (path: Path): Path => {
    const { to, entry, isReshaped } = newPlaceOf(kind, path);
    if (to && !entry && !isReshaped) return to;
    throw new Obstacle(
      [],
      `${formatPath(path)} has another form in v1beta2; rewrite this ${operation.op} operation by hand`,
    );
  };
  return {
    ...operation,
    path: rewritten(operation.path),
    from: operation.from && rewritten(operation.from),
    inner: [],
  };
}

/** The operations that do in v1beta2 what one did in v1beta1. None if its field is gone, or it sets what is the default. */
export function rewriteOperation(setting: Setting, operation: Operation): NewOperation[] {
  const { kind, allowsIndexes } = setting;
  if (!['add', 'replace', 'remove'].includes(operation.op)) return [rewriteVerbatim(kind, operation)];
  const { to, entry } = newPlaceOf(kind, operation.path);
  if (!to) return [];
  const converted = operation.op === 'remove' ? {} : upgrade(kind, partialObject(operation.path, operation.value));
  const operations: NewOperation[] = [];
  let { state } = setting;
  for (const target of targetsOf(setting, operation, to, entry)) {
    const hasValue = valueAt(converted, target.source) !== undefined;
    const next = hasValue ? write(state, target, converted) : remove({ ...setting, state }, operation, target);
    operations.push(...next);
    state = next.reduce(applied, state);
  }
  if (entry && !allowsIndexes && operations.some(({ path }) => typeof path[to.length] === 'number')) {
    const remedy = `take ${entry.name} out of the template and add it by patches only, or replace the whole list`;
    throw new Obstacle(
      [],
      `${formatPath(to)} is a list in v1beta2, and a class cannot change or remove one item; ${remedy}`,
    );
  }
  return operations;
}
