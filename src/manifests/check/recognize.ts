// A mistyped name must not let one of our objects pass for a stranger, and a provider's kind is no typo.
import { type Fields, isOneOf, isText, textOf } from '../../json/read.js';
import { quote } from '../../json/text.js';
import { isKind, KIND_NAMES, KINDS, type Kind } from '../../kinds/table.js';
import { splitApiVersion, type Version } from '../../kube/versions.js';
import { nearestName } from '../../parse/nearest-name.js';
import { isFilledInLater } from '../read/variables.js';
import type { ManifestFindingLevel } from '../types.js';
import type { Fault } from './findings.js';

export type Recognition =
  | { is: 'ours'; kind: Kind; version: Version }
  | { is: 'foreign' }
  | { is: 'unclear'; level: ManifestFindingLevel; field: string; message: string };

/** Providers add kinds to the other groups, but not to this one. */
const CORE_GROUP = KINDS.Cluster.group;
/** `exp` held MachinePool until v1alpha3. */
const GROUPS: readonly string[] = [...new Set(KIND_NAMES.map((kind) => KINDS[kind].group)), `exp.${CORE_GROUP}`];
const FOREIGN: Recognition = { is: 'foreign' };

function refusal(field: string, message: string): Recognition {
  return { is: 'unclear', level: 'error', field, message };
}

function wrongApiVersion(kind: Kind, apiVersion: unknown): Recognition {
  const { group, versions } = KINDS[kind];
  const served = `a ${kind} is served in the group ${group}, as ${versions.join(' and ')}`;
  return refusal('apiVersion', `got ${quote(apiVersion)}, but ${served}`);
}

function recognizeOwnName(kind: Kind, { apiVersion, metadata }: Fields): Recognition {
  // A chart's values may well say `kind: Cluster`. Only an object has metadata.
  if (!isText(apiVersion)) return metadata === undefined ? FOREIGN : wrongApiVersion(kind, apiVersion);
  const { group, version } = splitApiVersion(apiVersion);
  if (group === KINDS[kind].group && isOneOf(KINDS[kind].versions, version)) return { is: 'ours', kind, version };
  const isMeantForUs = group === '' || nearestName(group, GROUPS, 2) !== undefined;
  return isMeantForUs ? wrongApiVersion(kind, apiVersion) : FOREIGN;
}

function recognizeOtherName(kind: unknown, group: string): Recognition {
  if (!GROUPS.includes(group)) return FOREIGN;
  if (!isText(kind)) return refusal('kind', `must be the name of a kind, got ${quote(kind)}`);
  // Providers' kinds come close: VCluster is one edit from Cluster, and DOCluster two from DevCluster.
  const kindsOfGroup = KIND_NAMES.filter((name) => KINDS[name].group === group);
  const meant = group === CORE_GROUP ? nearestName(kind, KIND_NAMES) : nearestName(kind, kindsOfGroup, 1);
  if (!meant && group !== CORE_GROUP) return FOREIGN;
  return refusal('kind', `${quote(kind)} is no kind of ${group}${meant ? `; did you mean ${quote(meant)}?` : ''}`);
}

function recognizeValues(object: Fields): Recognition {
  const { apiVersion, kind } = object;
  const { group } = splitApiVersion(apiVersion);
  const field = isFilledInLater(kind) ? 'kind' : 'apiVersion';
  if (isFilledInLater(object[field])) {
    const couldBeOurs = field === 'kind' ? GROUPS.includes(group) : isKind(kind);
    const message = 'has a variable, so the object was not checked';
    return couldBeOurs ? { is: 'unclear', level: 'note', field, message } : FOREIGN;
  }
  return isKind(kind) ? recognizeOwnName(kind, object) : recognizeOtherName(kind, group);
}

/** The key as the object has it, which may be in other letter case. */
function spellingOf(key: string, object: Fields): string {
  if (Object.hasOwn(object, key)) return key;
  return Object.keys(object).find((given) => given.toLowerCase() === key.toLowerCase()) ?? key;
}

/** Whether an object is one of ours, someone else's, or meant as one of ours but named wrongly. */
export function recognize(object: Fields): Recognition {
  const keys = { apiVersion: spellingOf('apiVersion', object), kind: spellingOf('kind', object) };
  const found = recognizeValues({
    apiVersion: object[keys.apiVersion],
    kind: object[keys.kind],
    metadata: object.metadata,
  });
  const [meant, given] = Object.entries(keys).find(([key, spelling]) => key !== spelling) ?? [];
  const isMeantForUs = found.is !== 'foreign' || GROUPS.includes(splitApiVersion(object[keys.apiVersion]).group);
  return given && isMeantForUs ? refusal(given, `is an unknown field; did you mean ${quote(meant)}?`) : found;
}

/** Why an object that may be ours cannot be read as such, if that is so. */
export function misnaming(object: Fields): Fault[] {
  const found = recognize(object);
  return found.is === 'unclear' ? [{ level: found.level, at: [found.field], message: found.message }] : [];
}

/** Whether an object is checked, or may be what one that is checked refers to. A repository has many others. */
export function mayMatter(object: Fields): boolean {
  const isNamed =
    textOf(object.apiVersion)?.includes(CORE_GROUP) ||
    /Template$|^CustomResourceDefinition$/.test(textOf(object.kind) ?? '');
  return isNamed || recognize(object).is !== 'foreign';
}
