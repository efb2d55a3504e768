// Named imports of this package pass the type checker and then crash in native ESM.
import jsonPatch from 'fast-json-patch';
import { mutate } from '../admission/webhooks.js';
import { base64, utf8 } from '../json/encoding.js';
import {
  type Admission,
  type AdmissionReviewOptions,
  type AdmissionReviewResponse,
  answerReview,
  type Decision,
  readAdmission,
} from './admission-review.js';

function decide(admission: Admission, options: AdmissionReviewOptions | undefined): Decision {
  if (admission.operation !== 'CREATE' && admission.operation !== 'UPDATE') return {};
  const [received, request] = readAdmission(admission, { objects: options?.objects });
  // The patch holds the webhook's defaults alone, and applies to the object just as it was sent.
  const { object, verdicts } = mutate({ ...received, object: admission.object }, request);
  const operations = jsonPatch.compare(admission.object, object);
  return { verdicts, patch: operations.length ? base64(utf8(JSON.stringify(operations))) : undefined };
}

/**
 * Answers a mutating AdmissionReview of `admission.k8s.io/v1` with the defaults that `admit` gives, as a patch against
 * the object as it was sent, in either version. Other kinds and deletes are allowed. Never throws.
 *
 * @example
 * response.end(JSON.stringify(handleMutatingReview(JSON.parse(body), { objects: classes })));
 */
export function handleMutatingReview(body: unknown, options?: AdmissionReviewOptions): AdmissionReviewResponse {
  return answerReview(body, (admission) => decide(admission, options));
}
