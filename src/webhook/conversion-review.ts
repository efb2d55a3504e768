import { type ConvertOptions, convert } from '../conversion/convert.js';
import { ClusterApiError, describeIssue, issueFrom } from '../json/errors.js';
import { type Fields, fieldsOf, isText, ownValue, textOf } from '../json/read.js';
import { refuse, requireList, requireObject, requireOneOf, requireString } from '../json/require.js';
import { quote, truncate } from '../json/text.js';
import { withFields } from '../json/update.js';
import { isKind } from '../kinds/table.js';
import { metadataOf, type ObjectLike, withMetadata } from '../kube/object.js';
import { splitApiVersion, VERSIONS } from '../kube/versions.js';
import { requestOf, uidOf } from './review.js';

/** Converts one object of a provider's kind to another version, such as `v1beta1`. The handler sets `apiVersion`. */
export type Converter = (object: ObjectLike, version: string) => ObjectLike;

/** The options of `handleConversionReview`. */
export interface ConversionReviewOptions extends ConvertOptions {
  /** Further kinds, keyed by `Kind.group`. */
  converters?: Readonly<Record<string, Converter>> | undefined;
}

/** The body to send back for a ConversionReview. */
export interface ConversionReviewResponse {
  apiVersion: 'apiextensions.k8s.io/v1';
  kind: 'ConversionReview';
  response: {
    uid: string;
    result: { status: 'Success' | 'Failure'; message?: string };
    convertedObjects?: ObjectLike[];
  };
}

const REVIEW = { apiVersion: 'apiextensions.k8s.io/v1', kind: 'ConversionReview' } as const;

function convertObject(object: Fields, apiVersion: string, options: ConversionReviewOptions | undefined): Fields {
  if (object.apiVersion === apiVersion) return object;
  const { group, version } = splitApiVersion(apiVersion);
  if (splitApiVersion(object.apiVersion).group !== group) {
    refuse('NotSupported', 'apiVersion', `in the group of the desired ${quote(apiVersion)}`, object.apiVersion);
  }
  const custom = options?.converters && ownValue(options.converters, `${textOf(object.kind)}.${group}`);
  if (custom) return withFields(requireObject(custom(object, version), 'converters'), { apiVersion });
  if (!isKind(object.kind)) {
    const key = quote(`${textOf(object.kind)}.${group}`);
    throw new ClusterApiError('NotSupported', 'kind', `is not built in, and the option converters has no ${key}`);
  }
  return fieldsOf(convert(object, requireOneOf(VERSIONS, version, 'desiredAPIVersion'), options));
}

function identityOf(object: unknown): string {
  const { namespace, name } = metadataOf(object);
  const parts = [fieldsOf(object).kind, [namespace, name].filter(isText).join('/')].filter(isText);
  return parts.length ? ` (${truncate(parts.join(' '), 400)})` : '';
}

function convertAll(request: Fields, options: ConversionReviewOptions | undefined): ObjectLike[] {
  const apiVersion = requireString(request.desiredAPIVersion, 'request.desiredAPIVersion');
  return requireList(request.objects, 'request.objects').map((object, index) => {
    try {
      return withMetadata(convertObject(requireObject(object, ''), apiVersion, options));
    } catch (error) {
      const issue = issueFrom(error);
      throw new ClusterApiError(issue.code, `request.objects[${index}]${identityOf(object)}`, describeIssue(issue));
    }
  });
}

/**
 * Answers a ConversionReview of `apiextensions.k8s.io/v1`. Never throws: a failure is in the response, and names the
 * object and the field.
 *
 * @example
 * response.end(JSON.stringify(handleConversionReview(JSON.parse(text), { referenceVersions })));
 */
export function handleConversionReview(body: unknown, options?: ConversionReviewOptions): ConversionReviewResponse {
  const uid = uidOf(body);
  const { apiVersion, kind } = REVIEW;
  try {
    const convertedObjects = convertAll(requestOf(body, REVIEW), options);
    return { apiVersion, kind, response: { uid, result: { status: 'Success' }, convertedObjects } };
  } catch (error) {
    return {
      apiVersion,
      kind,
      response: { uid, result: { status: 'Failure', message: describeIssue(issueFrom(error)) } },
    };
  }
}
