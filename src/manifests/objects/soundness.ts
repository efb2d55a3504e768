// v1beta2 is stricter than v1beta1. An object that the server took must not become one that it refuses.
import { ClusterApiError } from '../../json/errors.js';
import { type Path, startsWith, valueAt } from '../../json/path.js';
import { toPlainJson } from '../../json/plain-json.js';
import type { Fields } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import type { Version } from '../../kube/versions.js';
import { type PlacedIssue, schemaIssues } from '../../parse/check.js';
import { hasField } from '../../parse/schema-fields.js';
import { schemaOf } from '../../parse/schemas.js';
import { unknownFieldIssues } from '../../parse/unknown-fields.js';
import { isFilledInLater } from '../read/variables.js';
import { newPlaceOf } from './moved-fields.js';
import { Obstacle } from './obstacle.js';

/** Only the spec counts. A variable passes for any value. */
function specIssues(kind: Kind, version: Version, object: Fields): PlacedIssue[] {
  const plain = toPlainJson(object);
  return [...schemaIssues(schemaOf(kind, version), plain), ...unknownFieldIssues(plain, { kind, version })].filter(
    ({ at }) => at[0] === 'spec' && !isFilledInLater(valueAt(object, at)) && !isFilledInLater(at.at(-1)),
  );
}

/** The server drops such a field today, or refuses it. After the migration it would take effect. */
function requireNoNewField(kind: Kind, old: Fields): void {
  for (const { at, message } of unknownFieldIssues(old, { kind, version: 'v1beta1' })) {
    const { to } = newPlaceOf(kind, at);
    if (at[0] === 'spec' && to && hasField(schemaOf(kind, 'v1beta2'), to)) {
      throw new Obstacle(at, `${message}. The object is half migrated; correct the field, and migrate again`);
    }
  }
}

function addedIssues(kind: Kind, old: Fields, migrated: Fields): PlacedIssue[] {
  const issues = specIssues(kind, 'v1beta2', migrated);
  const oldPlaces = issues.length > 0 ? specIssues(kind, 'v1beta1', old).map(({ at }) => newPlaceOf(kind, at).to) : [];
  const isOld = (at: Path): boolean =>
    oldPlaces.some((place) => place && (startsWith(at, place) || startsWith(place, at)));
  return issues.filter(({ at }) => !isOld(at));
}

/** Throws an `Obstacle` if the migrated object has a fault that the old one had not. A patch may lack fields. */
export function requireSound(kind: Kind, old: Fields, migrated: Fields, mayBePatch = false): void {
  try {
    requireNoNewField(kind, old);
    const issue = addedIssues(kind, old, migrated).find(({ code }) => !(mayBePatch && code === 'Required'));
    if (!issue) return;
    throw new Obstacle(issue.at, `in v1beta2 this field ${issue.message}; correct that, and migrate again`);
  } catch (error) {
    // Not JSON at all, such as `.nan`, and so no more valid before than after.
    if (!(error instanceof ClusterApiError)) throw error;
  }
}
