// An object of ours on its way through a kustomize build, and the selectors that find it.
import { type Fields, fieldsOf, itemsOf, textOf } from '../../json/read.js';
import { isKind, KINDS, type Kind } from '../../kinds/table.js';
import { versionOf } from '../objects/versions.js';
import type { FiledObject } from '../plan/repository.js';

export interface Resource {
  kind: Kind;
  /** Where it is written. */
  object: FiledObject;
  /** With the patches so far, in the version in which it is written. */
  value: Fields;
  /** Kustomize finds a resource by its earlier names and namespaces too. */
  names: readonly string[];
  namespaces: readonly string[];
  labels: Fields;
  /** Whether a replacement has written into its arguments, so that `value` no longer has them right. */
  hasReplacedEntries: boolean;
}

export function resourceOf(kind: Kind, object: FiledObject): Resource {
  const value = fieldsOf(object.value);
  const { name, namespace } = fieldsOf(value.metadata);
  const [names, namespaces] = [[String(name)], [textOf(namespace) ?? 'default']];
  return { kind, object, value, names, namespaces, labels: {}, hasReplacedEntries: false };
}

export function isOld({ value }: Resource): boolean {
  return versionOf(value) === 'v1beta1';
}

/** The resource with a kustomization's name prefix and suffix, namespace and labels. */
export function relabeled(resource: Resource, kustomization: Fields): Resource {
  const { namePrefix, nameSuffix, namespace, commonLabels, labels } = kustomization;
  const name = `${textOf(namePrefix) ?? ''}${resource.names.at(-1)}${textOf(nameSuffix) ?? ''}`;
  return {
    ...resource,
    names: [...resource.names, name],
    namespaces: typeof namespace === 'string' ? [...resource.namespaces, namespace] : resource.namespaces,
    labels: Object.assign(
      {},
      resource.labels,
      fieldsOf(commonLabels),
      ...itemsOf(labels).map((one) => fieldsOf(fieldsOf(one).pairs)),
    ),
  };
}

/** The fields of a target are regular expressions that must match the whole text. */
function matchesPattern(pattern: unknown, text: string): boolean {
  if (pattern === undefined || pattern === null || pattern === '' || pattern === text) return true;
  if (!/[^\w-]/.test(String(pattern))) return String(pattern) === text;
  // A repeated group can take exponential time here. Matching too much only leads to more caution.
  if (/\)[*+{]/.test(String(pattern))) return true;
  try {
    return new RegExp(`^(?:${pattern})$`).test(text);
  } catch {
    return true;
  }
}

/** A Kubernetes label selector, such as `tier=web,zone in (a, b),!old`. */
function matchesSelector(selector: unknown, labels: Fields): boolean {
  const requirements = textOf(selector)?.match(/(?:[^,(]|\([^)]*\))+/g) ?? [];
  return requirements.every((requirement) => {
    const [, absent, key = '', operator, values = ''] =
      /^(!?)\s*([^\s=!]+)\s*(!=|==?|notin|in)?(.*)$/s.exec(requirement.trim()) ?? [];
    if (!operator) return Object.hasOwn(labels, key) !== (absent === '!');
    const isAmong = values.split(/[(),]/).some((value) => value.trim() === labels[key]);
    return operator === '!=' || operator === 'notin' ? !isAmong : isAmong;
  });
}

export function matchesTarget(target: Fields, resource: Resource): boolean {
  const { labels, annotations } = fieldsOf(resource.value.metadata);
  return (
    matchesPattern(target.kind, resource.kind) &&
    resource.names.some((name) => matchesPattern(target.name, name)) &&
    matchesPattern(target.group, KINDS[resource.kind].group) &&
    matchesPattern(target.version, versionOf(resource.value)) &&
    resource.namespaces.some((namespace) => matchesPattern(target.namespace, namespace)) &&
    matchesSelector(target.labelSelector, { ...fieldsOf(labels), ...resource.labels }) &&
    matchesSelector(target.annotationSelector, fieldsOf(annotations))
  );
}

/** The kind, if the target names exactly one and it is ours. */
export function kindOfTarget({ kind, group }: Fields): Kind | undefined {
  return isKind(kind) && matchesPattern(group, KINDS[kind].group) ? kind : undefined;
}

/** Whether the target would stop matching once its objects are migrated. */
export function namesOldVersion({ version }: Fields): boolean {
  return matchesPattern(version, 'v1beta1') && !matchesPattern(version, 'v1beta2');
}
