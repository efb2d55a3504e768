// Objects that are not plainly ours in v1beta1, and that still must not pass for done.
import { isSamePath, type Path } from '../../json/path.js';
import { type Fields, fieldsOf, isFields, textOf } from '../../json/read.js';
import { quote } from '../../json/text.js';
import { isKind, KIND_NAMES, KINDS, type Kind, ownKindOf } from '../../kinds/table.js';
import type { Version } from '../../kube/versions.js';
import { formHintFor, migrationHintFor } from '../../parse/hints.js';
import { schemaOf } from '../../parse/schemas.js';
import { unknownFieldsIn } from '../../parse/unknown-fields.js';
import { findingAt } from '../read/findings.js';
import type { ManifestObject } from '../read/objects.js';
import { apiVersionOf, hasOldVersion, isRetired, mentionsGroup, retiredMessage, versionOf } from '../read/versions.js';
import type { ManifestFinding } from '../types.js';
import type { Note } from './change.js';
import { isNamedList, movedFieldsOf, withItemsOf } from './moved-fields.js';

type Rule = (object: Fields) => Note[];

/** A variable of envsubst, with or without braces, or a template's action. */
const OPEN_TEXT = /\$|\{\{/;

function unknownFields(kind: Kind, version: Version, { spec }: Fields): ReturnType<typeof unknownFieldsIn> {
  return unknownFieldsIn({ spec }, schemaOf(kind, version), []);
}

/** What in the spec belongs to v1beta1, or has been moved only part of the way. */
function oldFieldsIn(kind: Kind, object: Fields): { path: Path; hint: string }[] {
  const misplaced = Array.from(unknownFields(kind, 'v1beta2', object), (field) => ({
    path: field.at,
    hint: migrationHintFor(field, kind, 'v1beta2'),
  }));
  const maps = movedFieldsOf(kind, { spec: object.spec })
    .filter(
      ({ from, move, value }) =>
        isNamedList(move) && isFields(value) && isSamePath(from, withItemsOf(from, move.to ?? [])),
    )
    .map(({ from }) => ({ path: from, hint: formHintFor(from, kind, 'v1beta2') }));
  return [...misplaced, ...maps].flatMap(({ path, hint }) => (hint ? { path, hint } : []));
}

/** It is not repaired: the server ignores or refuses such a field today, so moving it could change a running cluster. */
export const halfMigrated: Rule = (object) => {
  const kind = versionOf(object) === 'v1beta2' && ownKindOf(object);
  return (kind ? oldFieldsIn(kind, object) : []).map(({ path, hint }) => ({
    path,
    message: `the object says v1beta2, but is half migrated: ${hint}. Correct the field; or, if only the apiVersion was changed, set that back and migrate again`,
  }));
};

const retired: Rule = (object) =>
  ownKindOf(object) && isRetired(versionOf(object))
    ? [{ level: 'error', path: ['apiVersion'], message: retiredMessage(versionOf(object)) }]
    : [];

const openKind: Rule = (object) => {
  const [apiVersion = '', kind = ''] = [textOf(object.apiVersion), textOf(object.kind)];
  return mentionsGroup(apiVersion) && apiVersion.includes('v1beta1') && OPEN_TEXT.test(kind)
    ? [{ path: ['kind'], message: 'the kind is filled in later; migrate this object by hand' }]
    : [];
};

function fitsOldVersion(kind: Kind, object: Fields): boolean {
  return hasOldVersion(kind) && unknownFields(kind, 'v1beta1', object).next().done === true;
}

/** It passes once its default or its fields show that it is meant as v1beta2. */
const openVersion: Rule = (object) => {
  const { apiVersion, kind } = object;
  if (typeof apiVersion !== 'string' || !OPEN_TEXT.test(apiVersion) || !isKind(kind) || !hasOldVersion(kind)) return [];
  // Other projects have a Cluster too.
  const isOurs = apiVersion.includes(KINDS[kind].group) || (/^[${]/.test(apiVersion) && fitsOldVersion(kind, object));
  const saysNew = apiVersion.includes('v1beta2') || (!apiVersion.includes('v1beta1') && !fitsOldVersion(kind, object));
  if (!isOurs || (saysNew && oldFieldsIn(kind, object).length === 0)) return [];
  const message = `${quote(apiVersion)} is filled in later, but the fields must suit one version; write ${apiVersionOf(kind, 'v1beta1')} in its place, and migrate again`;
  return [{ path: ['apiVersion'], message }];
};

const letterCase: Rule = (object) => {
  const [kindKey, versionKey] = ['kind', 'apiversion'].map((name) =>
    Object.keys(object).find((key) => key.toLowerCase() === name),
  );
  if (!kindKey || !versionKey || !('spec' in object || 'metadata' in object)) return [];
  const [kind, apiVersion] = [textOf(object[kindKey])?.toLowerCase(), textOf(object[versionKey])?.toLowerCase()];
  const meant = KIND_NAMES.find((name) => name.toLowerCase() === kind && apiVersionOf(name, 'v1beta1') === apiVersion);
  if (!meant || (object.kind === meant && object.apiVersion === apiVersion)) return [];
  const [key, right] = object.kind === meant ? [versionKey, `apiVersion: ${apiVersion}`] : [kindKey, `kind: ${meant}`];
  return [
    { level: 'error', path: [key], message: `Kubernetes minds the letter case; write ${right}, and migrate again` },
  ];
};

/** SOPS may encrypt every value, but leaves the keys to be read. */
const encryptedKind: Rule = (object) => {
  if (![object.kind, object.apiVersion].some((text) => textOf(text)?.startsWith('ENC['))) return [];
  if (!isKind(object.kind) && Object.keys(fieldsOf(object.spec)).length === 0) return [];
  const candidates = isKind(object.kind) ? [object.kind] : KIND_NAMES;
  const fitting = candidates.filter((kind) => fitsOldVersion(kind, object));
  if (fitting.length === 0) return [];
  const level = fitting.every((kind) => oldFieldsIn(kind, object).length > 0) ? 'manual' : 'note';
  const message = `SOPS has encrypted the kind or the version, and the fields fit a ${fitting[0]} in v1beta1; decrypt the file, migrate it, and encrypt it again`;
  return [{ level, path: ['kind'], message }];
};

const RULES: readonly Rule[] = [retired, halfMigrated, openKind, openVersion, letterCase, encryptedKind];

export function nearMissFindings(object: ManifestObject): ManifestFinding[] {
  const notes = RULES.flatMap((rule) => rule(fieldsOf(object.value)));
  return notes.map(({ level = 'manual', path, message }) => findingAt(level, object, path, message));
}
