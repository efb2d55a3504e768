import { type Fields, getIn, textOf } from '../json/read.js';
import { requireObject, requireOneOf, requireString } from '../json/require.js';

export function uidOf(body: unknown): string {
  return textOf(getIn(body, ['request', 'uid'])) ?? '';
}

/** The request inside a review. Throws, saying what is wrong, for a body that is no such review. */
export function requestOf(body: unknown, expected: { apiVersion: string; kind: string }): Fields {
  const review = requireObject(body, 'body');
  requireOneOf([expected.kind], review.kind, 'kind');
  requireOneOf([expected.apiVersion], review.apiVersion, 'apiVersion');
  const request = requireObject(review.request, 'request');
  requireString(request.uid, 'request.uid');
  return request;
}
