import { ClusterApiError } from '../json/errors.js';
import { groupBy } from '../json/group-by.js';
import { type Fields, isOneOf, textOf } from '../json/read.js';
import { requireObject, requireOneOf } from '../json/require.js';
import { quote } from '../json/text.js';
import { splitApiVersion, VERSIONS, type Version } from '../kube/versions.js';
import { isKind, KIND_NAMES, KINDS, type Kind } from './table.js';

/** Which of our kinds and versions an object is. Throws for any other. */
export function identify(object: Fields): { kind: Kind; version: Version; isList: boolean } {
  const { group, version } = splitApiVersion(object.apiVersion);
  const name = textOf(object.kind) ?? '';
  const isList = name.endsWith('List');
  const kind = isList ? name.slice(0, -'List'.length) : name;
  if (isKind(kind) && KINDS[kind].group === group && isOneOf(KINDS[kind].versions, version)) {
    return { kind, version, isList };
  }
  throw new ClusterApiError(
    'NotSupported',
    isKind(kind) ? 'apiVersion' : 'kind',
    `got kind ${quote(object.kind)} in ${quote(object.apiVersion)}, but ${describeSupportedKinds()}`,
  );
}

function describeSupportedKinds(): string {
  const byGroup = groupBy(KIND_NAMES, (kind) => KINDS[kind].group);
  const groups = Array.from(byGroup, ([group, kinds]) => `${kinds.join(', ')} (${group})`);
  return `the supported kinds are ${groups.join(' and ')}, and their lists, in ${VERSIONS.join(' and ')}`;
}

/** Items of a list often lack `apiVersion` and `kind`, so only a wrong one is refused. */
export function requireV1Beta2(value: unknown, kind: Kind, path: string): Fields {
  const object = requireObject(value, path);
  requireOneOf([kind], object.kind ?? kind, `${path}.kind`);
  const apiVersion = `${KINDS[kind].group}/v1beta2`;
  if ((object.apiVersion ?? apiVersion) === apiVersion) return object;
  const rule = `must be ${apiVersion}, got ${quote(object.apiVersion)}; call convert(object, 'v1beta2') first`;
  throw new ClusterApiError('NotSupported', `${path}.apiVersion`, rule);
}
