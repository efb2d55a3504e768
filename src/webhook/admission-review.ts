import { describeIssue, type Issue, issueFrom } from '../json/errors.js';
import { type Fields, isFields } from '../json/read.js';
import { requireObject, requireOneOf } from '../json/require.js';
import { quote } from '../json/text.js';
import { KINDS, type Kind, ownKindOf } from '../kinds/table.js';
import { nameOf } from '../kube/object.js';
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
  };
}

/** A create or update of one of our kinds. */
export interface Admission {
  kind: Kind;
  object: Fields;
  old: Fields | undefined;
  isDryRun: boolean;
}

/** A refusal if there are issues; else consent, with or without a patch. */
export interface Decision {
  issues?: readonly Issue[];
  patch?: string;
}

type Answer = Omit<AdmissionReviewResponse['response'], 'uid'>;

const REVIEW = { apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview' } as const;

/** kubectl prints every cause, and one object can have any number of bad labels. */
const MAX_CAUSES = 100;

function admissionOf(request: Fields): Admission | undefined {
  const operation = requireOneOf(['CREATE', 'UPDATE', 'DELETE', 'CONNECT'], request.operation, 'request.operation');
  if (operation === 'DELETE' || operation === 'CONNECT') return undefined;
  const object = requireObject(request.object, 'request.object');
  const kind = ownKindOf(object);
  if (!kind) return undefined;
  const old = isFields(request.oldObject) ? request.oldObject : undefined;
  return { kind, object, old, isDryRun: request.dryRun === true };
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
    const { issues, patch } = decide(admission);
    if (issues?.length) return refusal(admission, issues);
    return patch ? { allowed: true, patchType: 'JSONPatch', patch } : { allowed: true };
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
