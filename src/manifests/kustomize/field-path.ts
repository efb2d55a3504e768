// The dotted paths of replacements, such as `spec.files.[path=/etc/a.conf].content`.
import { formatPath } from '../../json/errors.js';
import { fieldsOf } from '../../json/read.js';
import { newPlaceOf } from '../objects/moved-fields.js';
import { Obstacle } from '../objects/obstacle.js';
import { upgrade } from '../objects/upgrade.js';
import { probe } from '../operations/state.js';
import { type Path, valueAt } from '../read/tree.js';
import type { Resource } from './resource.js';

function partsOf(fieldPath: string): string[] {
  return fieldPath.match(/\[[^\]]*\]|(?:\\.|[^.])+/g) ?? [];
}

function isItemPart(part: string): boolean {
  return /^(?:\d+|\*|-|\[.*=.*\])$/.test(part);
}

/** With 0 for each item of a list. */
export function pathOfFieldPath(fieldPath: string): Path {
  return partsOf(fieldPath).map((part) => (isItemPart(part) ? 0 : part.replace(/^\[|\]$|\\/g, '')));
}

function byHand(path: Path, reason: string): Obstacle {
  return new Obstacle([], `${formatPath(path)} ${reason}; rewrite this replacement by hand`);
}

/** The same field of the migrated resource. */
export function newFieldPath(fieldPath: string, { kind, value }: Resource): string {
  const [parts, path] = [partsOf(fieldPath), pathOfFieldPath(fieldPath)];
  const { to, entry, isReshaped } = newPlaceOf(kind, path);
  if (!to) throw byHand(path, 'is gone in v1beta2');
  if (isReshaped) throw byHand(path, 'has another form in v1beta2');
  const isThere = (object: unknown, at: Path): boolean => at.includes(0) || probe(object, at).depth === at.length;
  if (entry && valueAt(value, path) === undefined)
    throw byHand(path, 'would be a new item of a sorted list in v1beta2');
  if (!entry && isThere(value, path) && !isThere(fieldsOf(upgrade(kind, value)), to)) {
    throw byHand(path, 'is empty, and is left out in v1beta2');
  }
  const items = parts.filter(isItemPart);
  const spelling = new Map(path.map((key, index) => [key, parts[index]]));
  const spell = (key: string | number): string | undefined =>
    key === 0 ? items.shift() : (spelling.get(key) ?? String(key));
  const newParts = [...to.map(spell), ...(entry ? [`[name=${entry.name}]`, ...entry.inItem.map(spell)] : [])];
  return newParts.join('.') === parts.join('.') ? fieldPath : newParts.join('.');
}
