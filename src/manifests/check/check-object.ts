import { serverVerdicts } from '../../admission/server-rules.js';
import { restsOnVariable } from '../../admission/unfilled.js';
import { convert } from '../../conversion/convert.js';
import { ClusterApiError, parsePath } from '../../json/errors.js';
import { isSamePath, valueAt } from '../../json/path.js';
import { toPlainJson } from '../../json/plain-json.js';
import { type Fields, fieldsOf, isFields } from '../../json/read.js';
import { isIssue, type Verdict } from '../../json/remark.js';
import type { Kind } from '../../kinds/table.js';
import { specOf, withMetadata } from '../../kube/object.js';
import type { Version } from '../../kube/versions.js';
import { type PlacedIssue, schemaIssues } from '../../parse/check.js';
import { formHintFor } from '../../parse/hints.js';
import { schemaOf } from '../../parse/schemas.js';
import { unknownFieldIssues } from '../../parse/unknown-fields.js';
import { isFilledInLater } from '../read/variables.js';
import type { FileRole } from './file-role.js';
import { errorAt, type Fault, noteAt, sharedNoteAt } from './findings.js';
import type { Item } from './inventory.js';
import { misnaming, recognize } from './recognize.js';

interface Subject {
  object: Fields;
  kind: Kind;
  version: Version;
  role: FileRole;
}

export interface Checks {
  admit(item: Item): Verdict[];
  /** Turns a webhook's refusal into a note, if the cluster may get another object than the one in the file. */
  doubt(fault: Fault): Fault;
}

const IF_A_PATCH = 'that is no fault if this file is a kustomize patch';
const PATCH_DIRECTIVE = /^\$(patch$|retainKeys$|setElementOrder\/|deleteFromPrimitiveList\/)/;

function faultFrom(error: unknown): Fault {
  if (!(error instanceof ClusterApiError)) throw error;
  return { level: 'error', at: parsePath(error.path), message: error.issue.message };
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
    return role === 'patch' ? [] : note(IF_A_PATCH);
  }
  if (at[0] === 'status') return note("the server ignores a manifest's status");
  const hint = code === 'TypeInvalid' && formHintFor(at, kind, version);
  return [{ level: 'error', at, message: hint ? `${message}; ${hint}` : message }];
}

function valueFaults(subject: Subject): Fault[] {
  const { object, kind, version } = subject;
  const plain = withMetadata(fieldsOf(toPlainJson(object)));
  const ofServer = serverVerdicts(plain, kind).filter(
    (one) => !restsOnVariable(one, plain) && !isFilledInLater(one.message),
  );
  const issues = [...schemaIssues(schemaOf(kind, version), plain), ...ofServer];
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

/** For these, a few fields pass the schema, so to pass it is no sign of being whole. */
function needsLittle({ object, kind }: Subject): boolean {
  return kind === 'Cluster' ? !specOf(object).topology : /Template$|^KubeadmConfig$/.test(kind);
}

/** What an object lacks may be the very field that is misspelled in it, which has its own error. */
function mayBeMisspelled({ at, code }: Verdict, verdicts: readonly Verdict[]): boolean {
  const isUnknownField = (one: Verdict): boolean => one.type === 'warning' && one.code === 'Forbidden';
  return code === 'Required' && verdicts.some((one) => isUnknownField(one) && isSamePath(one.at.slice(0, -1), at));
}

/** Joins what the webhooks say with the schema's faults, of which their defaults can mend some. */
function withAdmission(ofSchema: Fault[], verdicts: readonly Verdict[], subject: Subject, { doubt }: Checks): Fault[] {
  const issues = verdicts.filter(isIssue);
  const kept = ofSchema.filter((fault) => fault.level !== 'error' || issues.some(({ at }) => isSamePath(at, fault.at)));
  const mayBePatch = subject.role !== 'whole' && needsLittle(subject);
  const refusals = issues
    .filter((issue) => !ofSchema.some(({ at }) => isSamePath(at, issue.at)) && !mayBeMisspelled(issue, verdicts))
    .map(({ at, message }) => (mayBePatch ? noteAt(at, `${message}; ${IF_A_PATCH}`) : doubt(errorAt(at, message))));
  // An unknown field is an error here, and a class that is missing is told of with its Cluster's rendering.
  const isSaidElsewhere = ({ at, code }: Verdict): boolean => code !== 'Invalid' || at.join('.') === 'spec.topology';
  const remarks = verdicts.filter((one) => !isIssue(one) && !isSaidElsewhere(one));
  return [...kept, ...refusals, ...remarks.map(({ at, message }) => sharedNoteAt(at, message))];
}

function schemaFaults(subject: Subject): Fault[] {
  const ofValues = valueFaults(subject);
  const isValid = ofValues.every(({ level }) => level !== 'error');
  return [...ofValues, ...(isValid ? conversionFaults(subject) : [])];
}

function admittedFaults(item: Item, subject: Subject, checks: Checks): Fault[] {
  const ofSchema = schemaFaults(subject);
  const isPartial = item.role === 'patch' || ofSchema.some(({ message }) => message.endsWith(IF_A_PATCH));
  return isPartial ? ofSchema : withAdmission(ofSchema, checks.admit(item), subject, checks);
}

function checkWith(object: Fields, role: FileRole, faultsOf: (subject: Subject) => Fault[]): Fault[] {
  const found = recognize(object);
  if (found.is !== 'ours') return misnaming(object);
  const subject = { object, ...found, role };
  try {
    const faults = faultsOf(subject);
    return [...unknownFieldFaults(subject), ...faults];
  } catch (error) {
    // Not JSON at all, such as `.nan`.
    return [faultFrom(error)];
  }
}

/** What is wrong with an object, if it is one of ours or is meant as one. A patch may be incomplete, and is not admitted. */
export function checkObject(item: Item, checks: Checks): Fault[] {
  return checkWith(item.object, item.role, (subject) => admittedFaults(item, subject, checks));
}

/** The same for a whole object that stands alone, with no webhook asked. */
export function checkSchema(object: Fields): Fault[] {
  return checkWith(object, 'whole', schemaFaults);
}

/** The fields of a whole object that the server does not know, and would drop or refuse. */
export function misreadings(object: Fields): Fault[] {
  const found = recognize(object);
  return found.is === 'ours' ? unknownFieldFaults({ object, ...found, role: 'whole' }) : [];
}
