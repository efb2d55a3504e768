// What the package root has of this entry point: the same, but with no engine for Go's regular expressions.
export type { AdmissionReviewOptions, AdmissionReviewResponse } from './admission-review.js';
export {
  type ConversionReviewOptions,
  type ConversionReviewResponse,
  type Converter,
  handleConversionReview,
} from './conversion-review.js';
export { handleMutatingReview } from './mutating-review.js';
export { handleValidatingReview } from './validating-review.js';
