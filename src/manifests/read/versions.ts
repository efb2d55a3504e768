import { fieldsOf } from '../../json/read.js';
import { KIND_NAMES, KINDS, type Kind, ownKindOf } from '../../kinds/table.js';
import { splitApiVersion } from '../../kube/versions.js';

const KIND_NAME = new RegExp(`\\b(?:${KIND_NAMES.join('|')})(?:List)?\\b`);
const KIND_NAME_IN_ANY_CASE = new RegExp(`\\bkind["']? *: *["']?${KIND_NAME.source}`, 'i');

/** A quick look at text, to spare the parser what cannot be ours. */
export function mentionsKind(text: string): boolean {
  return KIND_NAME.test(text);
}

export function mentionsKindInAnyCase(text: string): boolean {
  return KIND_NAME.test(text) || KIND_NAME_IN_ANY_CASE.test(text);
}

export function mentionsGroup(text: string): boolean {
  return text.includes('cluster.x-k8s.io');
}

export function mentionsOldVersion(text: string): boolean {
  return /v1(?:beta1|alpha[34])/.test(text);
}

export function versionOf(object: unknown): string {
  return splitApiVersion(fieldsOf(object).apiVersion).version;
}

/** The kind of an object or a reference, if it is one of ours in v1beta1. */
export function oldKindOf(object: unknown): Kind | undefined {
  return versionOf(object) === 'v1beta1' ? ownKindOf(fieldsOf(object)) : undefined;
}

export function hasOldVersion(kind: Kind): boolean {
  return KINDS[kind].versions.includes('v1beta1');
}

export function apiVersionOf(kind: Kind, version: 'v1beta1' | 'v1beta2'): string {
  return `${KINDS[kind].group}/${version}`;
}

export function withNewVersion(apiVersion: string): string {
  return apiVersion.replace(/v1beta1$/, 'v1beta2');
}

export function isRetired(version: string): boolean {
  return version === 'v1alpha3' || version === 'v1alpha4';
}

export function retiredMessage(version: string): string {
  return `${version} is no longer served; export this from a cluster as v1beta1, or rewrite it by hand, and migrate again`;
}
