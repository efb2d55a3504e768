// The proof of a class takes a token for plain text. These checks keep it from a class in which that is not safe.
import { type Path, valueAt } from '../../../json/path.js';
import { type Fields, fieldsOf } from '../../../json/read.js';
import { isKind, type Kind } from '../../../kinds/table.js';
import { definitionsOf, templateUsesOf } from '../../classes/template-uses.js';
import { newPlaceOf } from '../../objects/moved-fields.js';
import { Obstacle } from '../../objects/obstacle.js';
import { walk } from '../../objects/paths.js';
import { operationOf } from '../../operations/operation-list.js';
import { oldKindOf, versionOf } from '../../read/versions.js';
import { hasToken } from '../sketch/tokens.js';
import { hasUnknownMembers } from './sketched.js';

/** The places that say which templates are patched, and which must be written out. */
const FRAME = /^spec\.(?:patches(?:\.\d+(?:\.definitions(?:\.\d+(?:\.selector(?:\.kind)?)?)?)?)?|variables(?:\.\d+)?)$/;

function isUnknown(value: unknown): boolean {
  return hasToken(JSON.stringify(value ?? null));
}

function hasUnknownVersion(named: Fields): boolean {
  return isKind(named.kind) && isUnknown(named.apiVersion) && versionOf(named) !== 'v1beta2';
}

function namedIn(form: Fields): { path: Path; named: Fields }[] {
  return [
    ...templateUsesOf(form).map(({ path, reference }) => ({ path, named: reference })),
    ...definitionsOf(form).map(({ path, selector }) => ({ path, named: selector })),
  ];
}

export function namesOldKind(form: Fields): boolean {
  return namedIn(form).some(({ named }) => oldKindOf(named) || hasUnknownVersion(named));
}

function refuse(path: Path): never {
  throw new Obstacle(path, 'the values decide what is patched here');
}

/** A value from the chart may stand only where any value would stay as it is. */
function isKnownOperation(kind: Kind, operation: unknown): boolean {
  if (!isUnknown(operation)) return true;
  const { value, ...rest } = fieldsOf(operation);
  const target = operationOf(operation)?.path;
  return target !== undefined && !isUnknown(rest) && !hasUnknownMembers(value) && !newPlaceOf(kind, target).isReshaped;
}

export function requireKnownPatches(form: Fields): void {
  walk(form, [], (value, path) => {
    if (!FRAME.test(path.join('.'))) return path.length < 2;
    if (isUnknown(typeof value === 'object' ? Object.keys(fieldsOf(value)) : value)) refuse(path);
    return true;
  });
  for (const { path, named } of namedIn(form)) if (hasUnknownVersion(named)) refuse(path);
  for (const { path, selector, jsonPatches, condition } of definitionsOf(form)) {
    const kind = oldKindOf(selector);
    if (!kind) continue;
    if (isUnknown(condition) || !Array.isArray(valueAt(form, [...path, 'jsonPatches']))) refuse(path);
    const index = jsonPatches.findIndex((operation) => !isKnownOperation(kind, operation));
    if (index >= 0) refuse([...path, 'jsonPatches', index]);
  }
}
