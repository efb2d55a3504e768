import { convert } from '../../conversion/convert.js';
import { ClusterApiError } from '../../json/errors.js';
import { toPlainJson } from '../../json/plain-json.js';
import { type Fields, fieldsOf, isFields } from '../../json/read.js';
import type { Kind } from '../../kinds/table.js';
import { withMetadata } from '../../kube/object.js';
import type { Version } from '../../kube/versions.js';
import { type PlacedIssue, schemaIssues } from '../../parse/check.js';
import { formHintFor } from '../../parse/hints.js';
import { schemaOf } from '../../parse/schemas.js';
import { unknownFieldIssues } from '../../parse/unknown-fields.js';
import { type Path, valueAt } from '../read/tree.js';
import { isFilledInLater } from '../read/variables.js';
import type { ManifestFindingLevel } from '../types.js';
import type { FileRole } from './file-role.js';
import { recognize } from './recognize.js';
import { serverIssues } from './server-rules.js';

/** A finding that has not been given its line yet. */
export interface Fault {
  level: ManifestFindingLevel;
  at: Path;
  message: string;
}

interface Subject {
  object: Fields;
  kind: Kind;
  version: Version;
  role: FileRole;
}

const PATCH_DIRECTIVE = /^\$(patch$|retainKeys$|setElementOrder\/|deleteFromPrimitiveList\/)/;

function faultFrom(error: unknown): Fault {
  if (!(error instanceof ClusterApiError)) throw error;
  const at = Array.from(error.path.matchAll(/\[(\d+)\]|[^.[]+/g), ([key, index]) => (index ? Number(index) : key));
  return { level: 'error', at, message: error.issue.message };
}

function unknownFieldFaults({ object, kind, version, role }: Subject): Fault[] {
  const isExcused = (key: unknown): boolean =>
    isFilledInLater(key) || (role !== 'whole' && PATCH_DIRECTIVE.test(String(key)));
  return unknownFieldIssues(object, { kind, version })
    .filter(({ at }) => !isExcused(at.at(-1)))
    .map(({ at, message }) => ({ level: 'error', at, message }));
}

/** Whether the issue is about what an object lacks, which a patch leaves to its base. */
function isAboutCompleteness({ at, code }: PlacedIssue, object: Fields): boolean {
  return code === 'Required' || (code === 'Invalid' && isFields(valueAt(object, at)) && at[0] !== 'metadata');
}

function valueFaultsOf(issue: PlacedIssue, { object, kind, version, role }: Subject): Fault[] {
  const { at, code, message } = issue;
  const note = (reason: string): Fault[] => [{ level: 'note', at, message: `${message}; ${reason}` }];
  if (isFilledInLater(valueAt(object, at))) return [];
  if (role !== 'whole' && isAboutCompleteness(issue, object)) {
    return role === 'patch' ? [] : note('that is no fault if this file is a kustomize patch');
  }
  if (at[0] === 'status') return note("the server ignores a manifest's status");
  const hint = code === 'TypeInvalid' && formHintFor(at, kind, version);
  return [{ level: 'error', at, message: hint ? `${message}; ${hint}` : message }];
}

function valueFaults(subject: Subject): Fault[] {
  const { object, kind, version } = subject;
  const plain = withMetadata(fieldsOf(toPlainJson(object)));
  const issues = [...schemaIssues(schemaOf(kind, version), plain), ...serverIssues(plain, kind)];
  return issues.flatMap((issue) => valueFaultsOf(issue, subject));
}

/** The server stores v1beta2, so it refuses what it cannot convert, such as a timeout of `1d`. */
function conversionFaults({ object, version }: Subject): Fault[] {
  if (version === 'v1beta2') return [];
  try {
    convert({ ...object, status: undefined }, 'v1beta2');
    return [];
  } catch (error) {
    const fault = faultFrom(error);
    return isFilledInLater(valueAt(object, fault.at)) ? [] : [fault];
  }
}

function faultsOf(subject: Subject): Fault[] {
  try {
    const faults = valueFaults(subject);
    const isValid = faults.every(({ level }) => level !== 'error');
    return [...unknownFieldFaults(subject), ...faults, ...(isValid ? conversionFaults(subject) : [])];
  } catch (error) {
    // Not JSON at all, such as `.nan`.
    return [faultFrom(error)];
  }
}

/** What is wrong with a value, if it is one of our objects or is meant as one. A patch may be incomplete. */
export function checkObject(value: unknown, role: FileRole): Fault[] {
  const object = fieldsOf(value);
  const found = recognize(object);
  if (found.is === 'foreign') return [];
  if (found.is === 'unclear') return [{ level: found.level, at: [found.field], message: found.message }];
  return faultsOf({ object, kind: found.kind, version: found.version, role });
}
