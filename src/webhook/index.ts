export type { AdmissionReviewOptions, AdmissionReviewResponse } from './admission-review.js';
export {
  type ConversionReviewOptions,
  type ConversionReviewResponse,
  type Converter,
  handleConversionReview,
} from './conversion-review.js';
export { handleMutatingReview } from './mutating-review.js';
export { handleValidatingReview } from './validating-review-with-patterns.js';
