export {
  type ConversionReviewOptions,
  type ConversionReviewResponse,
  type Converter,
  handleConversionReview,
} from './conversion-review.js';
