// The annotation in which an older version carries the fields that it has no room for.
import { utf8 } from '../json/encoding.js';
import { ClusterApiError } from '../json/errors.js';
import { type Fields, fieldsOf, isFields, textOf } from '../json/read.js';
import { setIn, withFields } from '../json/update.js';
import { MAX_ANNOTATION_BYTES } from './limits.js';
import { annotationOf, metadataOf } from './object.js';

const KEY = 'cluster.x-k8s.io/conversion-data';

/** Users can edit the annotation, and a bad one must not make the object unreadable. */
export function readConversionData(object: unknown): Fields | undefined {
  const text = annotationOf(object, KEY);
  try {
    return text ? fieldsOf(JSON.parse(text)) : undefined;
  } catch {
    return undefined;
  }
}

export function serializeConversionData(data: Fields | undefined): string | undefined {
  try {
    return data && JSON.stringify(data);
  } catch {
    throw new ClusterApiError('Invalid', 'metadata.annotations', 'cannot keep a field that is not JSON');
  }
}

/** Sets or removes the annotation. The result always has `metadata`, as the API server demands of a conversion. */
export function withConversionData<T>(object: T, text: string | undefined): T {
  const { metadata } = fieldsOf(object);
  if (isFields(metadata) && fieldsOf(metadata.annotations)[KEY] === text) return object;
  return withFields(object, { metadata: setIn(isFields(metadata) ? metadata : {}, ['annotations', KEY], text) });
}

/** Whether the object's annotations would stay within the API server's limit. */
export function fitsConversionData(object: unknown, text: string | undefined): boolean {
  if (text === undefined) return true;
  let all = KEY + text;
  for (const [key, value] of Object.entries(fieldsOf(metadataOf(object).annotations))) {
    if (key !== KEY) all += key + (textOf(value) ?? '');
  }
  // A code unit takes at most three bytes, so most objects need no encoding.
  return all.length * 3 <= MAX_ANNOTATION_BYTES || utf8(all).length <= MAX_ANNOTATION_BYTES;
}

export function requireRoom(object: unknown, text: string | undefined): string | undefined {
  if (fitsConversionData(object, text)) return text;
  const message = `would pass the limit of ${MAX_ANNOTATION_BYTES} bytes with the fields that ${KEY} has to keep`;
  throw new ClusterApiError('TooLong', 'metadata.annotations', message);
}
