import { compilePattern } from '../templates/pattern.js';
import type { AdmissionReviewOptions, AdmissionReviewResponse } from './admission-review.js';
import { answerValidatingReview } from './validating-review.js';

/**
 * Answers a validating AdmissionReview of `admission.k8s.io/v1` by the rules of `admit`, in either version. A refusal
 * names each field at fault, and what could not be checked comes back as a warning. Other kinds are allowed. Never throws.
 *
 * @example
 * response.end(JSON.stringify(handleValidatingReview(JSON.parse(body), { objects: classes })));
 */
export function handleValidatingReview(body: unknown, options?: AdmissionReviewOptions): AdmissionReviewResponse {
  return answerValidatingReview(body, { objects: options?.objects, compilePattern });
}
