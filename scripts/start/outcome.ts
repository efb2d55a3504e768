import { convert } from '../../src/conversion/convert.js';
import { formatPath, issueFrom } from '../../src/json/errors.js';
import { type Fields, fieldsOf, isFields } from '../../src/json/read.js';
import { quote } from '../../src/json/text.js';
import { checkSchema } from '../../src/manifests/check/check-object.js';
import { recognize } from '../../src/manifests/check/recognize.js';
import { printObject, printValue } from '../../src/manifests/print-document.js';
import type { ManifestObject } from '../../src/manifests/read/objects.js';
import { isCollection, type SourceNode } from '../../src/manifests/read/tree.js';
import type { ManifestFinding } from '../../src/manifests/types.js';
import { describeStatus } from './describe-status.js';

export type Remark = Pick<ManifestFinding, 'level' | 'path' | 'message'>;

/** What to say of one object, and what to print for it. With an error among the remarks, it is left out. */
export interface Outcome {
  remarks: readonly Remark[];
  printed?: { yaml: string; summary: string; details: string[] };
}

const error = (path: string, message: string): Remark => ({ level: 'error', path, message });

/** A mistyped name must not let an object pass through unchecked. */
function envelopeErrors(value: unknown): Remark[] {
  if (!isFields(value)) return [error('', 'is not a Kubernetes object, which has an apiVersion and a kind')];
  const { apiVersion, kind } = value;
  if (typeof apiVersion !== 'string' || !/^([a-z\d.-]+\/)?[a-z\d-]+$/.test(apiVersion)) {
    return [error('apiVersion', `must be such as cluster.x-k8s.io/v1beta1, got ${quote(apiVersion)}`)];
  }
  if (typeof kind !== 'string' || !/^[a-z][a-z\d-]*$/i.test(kind) || /^list$/i.test(kind)) {
    return [error('kind', `must be such as MachinePool, or List with items, got ${quote(kind)}`)];
  }
  return [];
}

/** The status is printed too, so a fault in it is an error here, where to `check` it is a note. */
function errorsIn(value: unknown, prefix = ''): Remark[] {
  return checkSchema(fieldsOf(value)).map(({ at, message }) => error(formatPath(at), prefix + message));
}

function versionOf(value: unknown): string | undefined {
  const found = recognize(fieldsOf(value));
  return found.is === 'ours' ? found.version : undefined;
}

function hasAlias(node: SourceNode): boolean {
  return node.type === 'alias' || (isCollection(node) && node.members.some((member) => hasAlias(member.node)));
}

/** v1beta2 is stricter, and the API server does not check what a conversion gives it. */
function converted(value: Fields, yaml: string, remarks: readonly Remark[]): Outcome {
  const errors = errorsIn(value, 'in v1beta2, ');
  if (errors.length > 0) return { remarks: errors };
  return { remarks, printed: { yaml, summary: 'converted to v1beta2', details: describeStatus(value) } };
}

/** Aliases can stand in the way of editing a text, but not of printing the object anew. */
function convertedAnew(object: Fields, remarks: readonly Remark[]): Outcome {
  try {
    const value = fieldsOf(convert(object, 'v1beta2'));
    return converted(
      value,
      printValue(value),
      remarks.filter(({ level }) => level === 'note'),
    );
  } catch (caught) {
    const { path, message } = issueFrom(caught);
    return { remarks: [error(path, message)] };
  }
}

/** `after` is the same object in the migrated text, and `remarks` are what the migration said of it. */
export function outcomeOf(before: ManifestObject, after: ManifestObject, remarks: readonly Remark[]): Outcome {
  // A field that the migration drops with a note does no harm. Any fault that stays is found again in the result.
  const isMigrated = versionOf(before.value) !== versionOf(after.value);
  const isDropped = ({ path }: Remark): boolean => isMigrated && remarks.some((remark) => remark.path === path);
  const errors = [
    envelopeErrors(before.value),
    errorsIn(before.value).filter((one) => !isDropped(one)),
    remarks.filter(({ level }) => level === 'error'),
  ].find((list) => list.length > 0);
  if (errors) return { remarks: errors };

  const value = fieldsOf(after.value);
  const yaml = printObject(after);
  const [oldVersion, newVersion] = [versionOf(before.value), versionOf(value)];
  if (!oldVersion) return { remarks, printed: { yaml, summary: 'passed through', details: [] } };
  if (oldVersion !== newVersion) return converted(value, yaml, remarks);
  // `convert` leaves the patches of a class as they are.
  const canPrintAnew = newVersion === 'v1beta1' && value.kind !== 'ClusterClass' && hasAlias(before.document.root);
  if (canPrintAnew) return convertedAnew(value, remarks);
  const summary = newVersion === 'v1beta2' ? 'valid v1beta2' : 'left in v1beta1';
  return { remarks, printed: { yaml, summary, details: describeStatus(value) } };
}
