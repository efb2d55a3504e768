// An unknown field is usually a field of the other version, or a typo. The conversion's own rules tell which.

import { fieldMoves } from '../conversion/field-moves.js';
import { formatPath } from '../json/errors.js';
import type { Path } from '../json/path.js';
import { getIn, isOneOf } from '../json/read.js';
import { quote } from '../json/text.js';
import { KINDS, type Kind } from '../kinds/table.js';
import type { Version } from '../kube/versions.js';
import type { CodecName } from '../rules/rule.js';
import { nearestName } from './nearest-name.js';
import { hasField } from './schema-fields.js';
import { schemaOf } from './schemas.js';

/** A path with `[]` for any item of a list. */
type Pattern = readonly string[];

export interface UnknownField {
  at: Path;
  value: unknown;
  /** The names that its parent may have. */
  siblings: readonly string[];
}

/** One field's place in the object's own version, if it has one there, and its place in the other version. */
interface Places {
  own: Pattern | undefined;
  other: Pattern;
  codec: CodecName | undefined;
}

const ITEM = '[]';
const REFERENCE_CODECS: readonly CodecName[] = ['reference', 'templateReference', 'nodeReference'];
const REFERENCE_FIELDS = ['apiVersion', 'kind', 'namespace', 'uid', 'resourceVersion', 'fieldPath'];

const FORMS: Readonly<Record<Version, Partial<Record<CodecName, string>>>> = {
  v1beta1: {
    duration: 'a duration such as 90s',
    arguments: 'a map of names to values',
    failureDomains: 'a map by name',
  },
  v1beta2: {
    duration: 'a number of seconds',
    arguments: 'a list of { name, value }',
    failureDomains: 'a list with a name in each item',
  },
};

const patternOf = (path: Path): Pattern => path.map((key) => (typeof key === 'number' ? ITEM : key));
const otherThan = (version: Version): Version => (version === 'v1beta1' ? 'v1beta2' : 'v1beta1');

function sharedLength(a: Pattern, b: Pattern): number {
  const difference = a.findIndex((key, index) => key !== b[index]);
  return difference < 0 ? a.length : difference;
}

const startsWith = (path: Pattern | undefined, prefix: Pattern): boolean =>
  sharedLength(prefix, path ?? []) === prefix.length;
const isSame = (a: Pattern | undefined, b: Pattern): boolean => a?.length === b.length && startsWith(a, b);

function placesOf(kind: Kind, version: Version): Places[] {
  return fieldMoves(kind).flatMap(({ from, to, alsoTo, codec }): Places[] => {
    if (version === 'v1beta2') return [{ own: to, other: from, codec }];
    return [to, alsoTo].flatMap((other) => (other ? { own: from, other, codec } : []));
  });
}

/** The fields of the other version that the unknown one is, or holds. */
function placesMeant({ at, value }: UnknownField, all: readonly Places[]): Places[] {
  const path = patternOf(at);
  const related = all.filter(({ other }) => startsWith(other, path));
  const outermost = related.filter(
    (one) => !related.some(({ other }) => other.length < one.other.length && startsWith(one.other, other)),
  );
  const written = outermost.filter(({ other }) => getIn(value, other.slice(path.length)) !== undefined);
  return written.length > 0 ? written : outermost;
}

/** A field that kept its name while its parent was moved by hand, such as `rollout.strategy.rollingUpdate.deletePolicy`. */
function placesLeftBehind({ at }: UnknownField, all: readonly Places[]): Places[] {
  const path = patternOf(at);
  const parent = path.slice(0, -1);
  const hasSameParentName = (other: Pattern): boolean => parent.at(-1) !== ITEM && other.at(-2) === parent.at(-1);
  return all
    .filter(
      ({ own, other }) =>
        other.at(-1) === path.at(-1) && parent.length > 1 && (hasSameParentName(other) || startsWith(own, parent)),
    )
    .sort((a, b) => sharedLength(path, b.other) - sharedLength(path, a.other))
    .slice(0, 1);
}

function describePlace({ own, codec }: Places, at: Path, version: Version): string[] {
  if (!own) return [];
  const indexes = at.filter((key) => typeof key === 'number');
  const path = formatPath(own.map((key) => (key === ITEM ? (indexes.shift() ?? 0) : key)));
  const form = codec && FORMS[version][codec];
  return [form ? `${path} (${form})` : path];
}

function moveHint(field: UnknownField, all: readonly Places[], version: Version): string | undefined {
  const meant = placesMeant(field, all);
  const places = meant.length > 0 ? meant : placesLeftBehind(field, all);
  if (places.length === 0) return undefined;
  const targets = new Set(places.flatMap((one) => describePlace(one, field.at, version)));
  const remedy = targets.size > 0 ? `in ${version} use ${[...targets].join(' and ')}` : `${version} has dropped it`;
  return `it belongs to ${otherThan(version)}, and ${remedy}`;
}

function referenceHint({ at, siblings }: UnknownField, all: readonly Places[], version: Version): string | undefined {
  const parent = patternOf(at.slice(0, -1));
  if (!all.some(({ own, codec }) => isOneOf(REFERENCE_CODECS, codec) && isSame(own, parent))) return undefined;
  const name = at.at(-1);
  if (version === 'v1beta1')
    return name === 'apiGroup' ? 'it belongs to v1beta2, and in v1beta1 use apiVersion' : undefined;
  if (name === 'apiVersion' && siblings.includes('apiGroup'))
    return 'it belongs to v1beta1, and in v1beta2 use apiGroup, with no version';
  return isOneOf<unknown>(REFERENCE_FIELDS, name)
    ? `in v1beta2 this reference has only ${siblings.join(', ')}`
    : undefined;
}

function versionHint({ at }: UnknownField, kind: Kind, version: Version): string | undefined {
  const other = otherThan(version);
  return KINDS[kind].versions.includes(other) && hasField(schemaOf(kind, other), at)
    ? `only ${other} has it`
    : undefined;
}

function spellingHint({ at, siblings }: UnknownField): string | undefined {
  const nearest = nearestName(String(at.at(-1)), siblings);
  return nearest && `did you mean ${quote(nearest)}?`;
}

/** A field that has its new name, but stands above or beside its new place, such as `spec.nodeStartupTimeoutSeconds`. */
function depthHint({ at }: UnknownField, all: readonly Places[], version: Version): string | undefined {
  const path = patternOf(at);
  const closeness = ({ own = [], other }: Places): number =>
    Math.max(sharedLength(path, own), sharedLength(path, other));
  const [nearest] = all
    .filter(
      (places) =>
        places.own?.at(-1) === path.at(-1) && places.own?.[0] === path[0] && !isSame(places.own, places.other),
    )
    .sort((a, b) => closeness(b) - closeness(a));
  return nearest && `in ${version} it is at ${describePlace(nearest, at, version)}`;
}

/** The hint for a field that shows its object to be between the two versions. */
export function migrationHintFor(field: UnknownField, kind: Kind, version: Version): string | undefined {
  const all = placesOf(kind, version);
  return (
    referenceHint(field, all, version) ??
    moveHint(field, all, version) ??
    versionHint(field, kind, version) ??
    (version === 'v1beta2' ? depthHint(field, all, version) : undefined)
  );
}

/** What the writer of an unknown field probably wanted. */
export function hintFor(field: UnknownField, kind: Kind, version: Version): string | undefined {
  return migrationHintFor(field, kind, version) ?? spellingHint(field);
}

/** For a value of the wrong type: its form in this version, if that differs in the other, as for `extraArgs`. */
export function formHintFor(at: Path, kind: Kind, version: Version): string | undefined {
  const codec = placesOf(kind, version).find(({ own }) => isSame(own, patternOf(at)))?.codec;
  const form = codec && FORMS[version][codec];
  return form && `in ${version} it is ${form}`;
}
