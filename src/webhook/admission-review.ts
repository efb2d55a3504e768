import { type Received, receive } from '../admission/receive.js';
import { storeOf } from '../admission/store.js';
import { requestFor } from '../admission/webhooks.js';
import { describeIssue, type Issue, issueFrom } from '../json/errors.js';
import { type Fields, fieldsOf, isFields } from '../json/read.js';
import { remarksOf, type Verdict } from '../json/remark.js';
import { requireObject, requireOneOf } from '../json/require.js';
import { quote } from '../json/text.js';
import type { PatternCompiler, Request } from '../kinds/admission.js';
import { KINDS, type Kind, ownKindOf } from '../kinds/table.js';
import { nameOf, type ObjectLike } from '../kube/object.js';
import { requestOf, uidOf } from './review.js';

/** Why a request was refused, as a Kubernetes Status. */
export interface AdmissionStatus {
  status: 'Failure';
  /** 422 for an invalid object, and 400 for a body that is no review. */
  code: 400 | 422;
  reason: 'BadRequest' | 'Invalid';
  message: string;
  details?: { group: string; kind: string; name: string; causes: { reason: string; message: string; field: string }[] };
}

/** The body to send back for an AdmissionReview. */
export interface AdmissionReviewResponse {
  apiVersion: 'admission.k8s.io/v1';
  kind: 'AdmissionReview';
  response: {
    uid: string;
    allowed: boolean;
    status?: AdmissionStatus;
    patchType?: 'JSONPatch';
    /** A JSON Patch, in base64. */
    patch?: string;
    /** What kubectl prints beside the answer: likely mistakes, and what could not be checked. */
    warnings?: string[];
  };
}

/** The options of `handleMutatingReview` and `handleValidatingReview`. */
export interface AdmissionReviewOptions {
  /** What a webhook would look up, such as a Cluster's class or a class's Clusters, in either version. */
  objects?: readonly ObjectLike[] | undefined;
}

/** What the rules can draw on. */
export interface Means extends AdmissionReviewOptions {
  compilePattern?: PatternCompiler;
}

/** A request about one of our kinds. */
export interface Admission {
  kind: Kind;
  operation: 'CREATE' | 'UPDATE' | 'DELETE' | 'SCALE';
  /** The object to store, the one to delete, or the Scale of a control plane. */
  object: Fields;
  old: Fields | undefined;
  isDryRun: boolean;
}

/** A refusal if there are issues; else consent, with or without a patch. */
export interface Decision {
  verdicts?: readonly Verdict[];
  patch?: string | undefined;
}

type Answer = Omit<AdmissionReviewResponse['response'], 'uid'>;

const REVIEW = { apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview' } as const;

/** kubectl prints every cause, and one object can have any number of bad labels. */
const MAX_CAUSES = 100;

function isControlPlaneScale({ resource, subResource }: Fields): boolean {
  const { group, resource: plural } = fieldsOf(resource);
  return subResource === 'scale' && group === KINDS.KubeadmControlPlane.group && plural === 'kubeadmcontrolplanes';
}

function admissionOf(request: Fields): Admission | undefined {
  const operation = requireOneOf(['CREATE', 'UPDATE', 'DELETE', 'CONNECT'], request.operation, 'request.operation');
  if (operation === 'CONNECT') return undefined;
  const old = isFields(request.oldObject) ? request.oldObject : undefined;
  const object = operation === 'DELETE' ? fieldsOf(old) : requireObject(request.object, 'request.object');
  const common = { object, old, isDryRun: request.dryRun === true };
  if (isControlPlaneScale(request)) return { ...common, kind: 'KubeadmControlPlane', operation: 'SCALE' };
  const kind = ownKindOf(object);
  return kind && { ...common, kind, operation };
}

function refusal({ kind, object }: Admission, all: readonly Issue[]): Answer {
  const issues = all.slice(0, MAX_CAUSES);
  const [group, name] = [KINDS[kind].group, nameOf(object)];
  const message = `${kind}.${group} ${quote(name)} is invalid: ${issues.map(describeIssue).join('; ')}`;
  const causes = issues.map(({ path, code, message }) => ({ reason: `FieldValue${code}`, message, field: path }));
  return {
    allowed: false,
    status: { status: 'Failure', code: 422, reason: 'Invalid', message, details: { group, kind, name, causes } },
  };
}

function answerTo(admission: Admission, decide: (admission: Admission) => Decision): Answer {
  try {
    const { verdicts = [], patch } = decide(admission);
    const { issues, warnings, unchecked } = remarksOf(verdicts);
    const notes = [...warnings, ...unchecked].slice(0, MAX_CAUSES).map(describeIssue);
    const said = notes.length ? { warnings: notes } : {};
    if (issues.length) return { ...refusal(admission, issues), ...said };
    return patch ? { allowed: true, patchType: 'JSONPatch', patch, ...said } : { allowed: true, ...said };
  } catch (error) {
    return refusal(admission, [issueFrom(error)]);
  }
}

export function answerReview(body: unknown, decide: (admission: Admission) => Decision): AdmissionReviewResponse {
  const uid = uidOf(body);
  try {
    const admission = admissionOf(requestOf(body, REVIEW));
    return { ...REVIEW, response: { uid, ...(admission ? answerTo(admission, decide) : { allowed: true }) } };
  } catch (error) {
    const message = describeIssue(issueFrom(error));
    const status: AdmissionStatus = { status: 'Failure', code: 400, reason: 'BadRequest', message };
    return { ...REVIEW, response: { uid, allowed: false, status } };
  }
}

/** The server has checked the schema, or will, and may keep what that refuses. So the handlers leave it out. */
export function readAdmission(
  { object, old, isDryRun }: Admission,
  { objects, compilePattern }: Means,
): [Received, Request<Fields>] {
  const received = receive(object);
  // A caller may pass only the fields of the old object that a rule reads.
  const { apiVersion, kind } = object;
  const stored = old && receive({ apiVersion, kind, ...old }, { argument: 'request.oldObject' });
  return [received, requestFor(received, { old: stored, store: storeOf(objects), compilePattern, isDryRun })];
}
