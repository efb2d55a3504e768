// Whether an object that kustomize builds after the migration is the one that it built before.
import { describeDifference, valueDifferences } from '../../changes/differences.js';
import { meaningOf } from '../../changes/meaning.js';
import { isEqual } from '../../json/equal.js';
import { formatPath } from '../../json/errors.js';
import { type Path, valueAt } from '../../json/path.js';
import { type Fields, fieldsOf, isFields } from '../../json/read.js';
import { ownKindOf } from '../../kinds/table.js';
import { BY_HAND } from '../kustomize/reach.js';
import { attempt, Obstacle } from '../objects/obstacle.js';
import { walk, withValuesAt } from '../objects/paths.js';
import { requireSound } from '../objects/soundness.js';
import { upgrade } from '../objects/upgrade.js';
import { oldKindOf, versionOf } from '../read/versions.js';

/** A class's versions and operations for our kinds of template change on purpose, and have a proof of their own. */
function withoutTemplateVersions(object: Fields): Fields {
  if (ownKindOf(object) !== 'ClusterClass') return object;
  const places: Path[] = [];
  walk(object.spec, ['spec'], (value, path) => {
    const key = path.at(-1);
    if ((key !== 'templateRef' && key !== 'selector') || !ownKindOf(fieldsOf(value))) return key !== 'jsonPatches';
    places.push([...path, 'apiVersion']);
    const operations = [...path.slice(0, -1), 'jsonPatches'];
    if (valueAt(object, operations)) places.push(operations);
    return false;
  });
  return fieldsOf(
    withValuesAt(
      object,
      places.map((path) => [path, null]),
    ),
  );
}

function firstDifference(wanted: Fields, built: Fields): string | undefined {
  const [a, b] = [withoutTemplateVersions(wanted), withoutTemplateVersions(built)];
  if (isEqual(a, b)) return undefined;
  const inMeaning = (object: Fields): Fields => ({ ...meaningOf(object), metadata: object.metadata });
  const [difference] =
    oldKindOf(a) || !ownKindOf(a) ? valueDifferences(a, b) : valueDifferences(inMeaning(a), inMeaning(b));
  return difference && `${formatPath(difference.at)} ${describeDifference(difference)}; ${BY_HAND}`;
}

/** The difference, and what to do about it. Nothing if the two mean the same, and the new one is as valid as the old. */
export function buildDifference(old: unknown, built: unknown): string | undefined {
  if (!isFields(old) || !isFields(built)) return isEqual(old, built) ? undefined : `it is no object; ${BY_HAND}`;
  const kind = oldKindOf(old);
  if (!kind || versionOf(built) === 'v1beta1') return firstDifference(old, built);
  const result = attempt(() => {
    const difference = firstDifference(upgrade(kind, old), built);
    if (!difference) requireSound(kind, old, built);
    return difference;
  });
  return result instanceof Obstacle ? `${formatPath(result.path)}: ${result.message}` : result;
}
