// What the API server checks on every object, besides the schema of its kind.
import type { IssueCode } from '../../json/errors.js';
import { type Fields, fieldsOf, isText, itemsOf } from '../../json/read.js';
import { quote } from '../../json/text.js';
import type { Kind } from '../../kinds/table.js';
import { MAX_NAME } from '../../kube/limits.js';
import { annotationIssues, labelIssues } from '../../kube/metadata-rules.js';
import { metadataOf, specOf } from '../../kube/object.js';
import { DNS_SUBDOMAIN, matches } from '../../kube/patterns.js';
import type { PlacedIssue } from '../../parse/check.js';
import { isFilledInLater } from '../read/variables.js';

const MAX_NAMESPACE = 63;

/** The kinds that `kubectl scale` works on. Their schemas allow a negative size, but that subresource does not. */
const SCALABLE_KINDS: readonly Kind[] = ['MachinePool', 'MachineDeployment', 'MachineSet', 'KubeadmControlPlane'];

const NAME_RULES = {
  name: { maxLength: MAX_NAME, allowsDots: true },
  generateName: { maxLength: MAX_NAME, allowsDots: true },
  namespace: { maxLength: MAX_NAMESPACE, allowsDots: false },
};

function issue(at: PlacedIssue['at'], code: IssueCode, message: string): PlacedIssue {
  return { at, code, message };
}

function nameIssues(metadata: Fields): PlacedIssue[] {
  const issues = Object.entries(NAME_RULES).flatMap(([field, { maxLength, allowsDots }]) => {
    const given = metadata[field];
    if (!isText(given)) return [];
    // The server adds letters to a prefix, so it may end in a dash.
    const name = field === 'generateName' ? given.replace(/(?<=.)-$/, 'a') : given;
    if (matches(name, DNS_SUBDOMAIN, maxLength) && (allowsDots || !name.includes('.'))) return [];
    const characters = allowsDots ? "lower-case letters, digits, '-' or '.'" : "lower-case letters, digits or '-'";
    const rule = `at most ${maxLength} ${characters}, with a letter or digit at each end`;
    return issue(['metadata', field], 'Invalid', `must be ${rule}, got ${quote(given)}`);
  });
  const hasName = (metadata.name ?? '') !== '' || isText(metadata.generateName);
  return hasName ? issues : [issue(['metadata', 'name'], 'Required', 'is required'), ...issues];
}

/** A value that is no text is the schema's business, and a variable has no value yet. */
function settledEntriesOf(map: unknown): [string, string][] {
  return Object.entries(fieldsOf(map)).flatMap(([key, value]): [string, string][] => {
    if (isFilledInLater(key)) return [];
    return [[key, typeof value === 'string' && !isFilledInLater(value) ? value : '']];
  });
}

function labelAndAnnotationIssues({ labels, annotations }: Fields): PlacedIssue[] {
  return [
    ...labelIssues(Object.fromEntries(settledEntriesOf(labels)), 'labels'),
    ...annotationIssues(Object.fromEntries(settledEntriesOf(annotations)), 'annotations'),
  ].map(({ path, code, message }) => issue(['metadata', path], code, message));
}

/** A finalizer has the form of a label's key. */
function finalizerIssues({ finalizers }: Fields): PlacedIssue[] {
  return itemsOf(finalizers).flatMap((name, index) => {
    if (typeof name !== 'string' || labelIssues({ [name]: '' }, '').length === 0) return [];
    return issue(['metadata', 'finalizers', index], 'Invalid', `must be such as example.com/name, got ${quote(name)}`);
  });
}

function ownerIssues({ ownerReferences }: Fields): PlacedIssue[] {
  const at = ['metadata', 'ownerReferences'];
  const owners = itemsOf(ownerReferences).map(fieldsOf);
  const issues = owners.flatMap((owner, index) =>
    ['apiVersion', 'kind', 'name', 'uid']
      .filter((field) => owner[field] === '')
      .map((field) => issue([...at, index, field], 'Invalid', 'must not be empty')),
  );
  const controllers = owners.filter(({ controller }) => controller === true);
  return controllers.length > 1 ? [...issues, issue(at, 'Invalid', 'must have at most one controller')] : issues;
}

function scaleIssues(object: Fields, kind: Kind): PlacedIssue[] {
  const { replicas } = specOf(object);
  if (!SCALABLE_KINDS.includes(kind) || typeof replicas !== 'number' || replicas >= 0) return [];
  return [issue(['spec', 'replicas'], 'Invalid', `must be at least 0, got ${replicas}`)];
}

export function serverIssues(object: Fields, kind: Kind): PlacedIssue[] {
  const metadata = metadataOf(object);
  return [
    ...nameIssues(metadata),
    ...labelAndAnnotationIssues(metadata),
    ...finalizerIssues(metadata),
    ...ownerIssues(metadata),
    ...scaleIssues(object, kind),
  ];
}
