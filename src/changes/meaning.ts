// What a cluster can tell of an object: two objects mean the same if this gives equal values for them.

import type * as z from 'zod';
import { convert } from '../conversion/convert.js';
import { ClusterApiError } from '../json/errors.js';
import { toPlainJson, toPlainJsonWithNulls } from '../json/plain-json.js';
import { type Fields, fieldsOf, isAbsent, isFields, isOneOf, unlessEmpty } from '../json/read.js';
import { formatTime, millisOf } from '../json/time.js';
import { withFields } from '../json/update.js';
import { KINDS, type Kind, ownKindOf } from '../kinds/table.js';
import { withConversionData } from '../kube/conversion-data.js';
import { metadataOf } from '../kube/object.js';
import { splitApiVersion } from '../kube/versions.js';
import { childSchemaOf, isFreeForm, shapeOf } from '../parse/schema-fields.js';
import { schemaOf } from '../parse/schemas.js';
import { LAST_APPLIED } from '../topology/desired/keys.js';
import { isSetZero, isZero } from './zeros.js';

type Schema = z.core.$ZodType;

/** Go writes these zeros out, and reads them back as unset. */
const SPELLED_ZERO = /^(startupDuration=0s|divisor=0)$/;

/** The kind of an object that is one of ours, in a version that we know. */
export function knownKindOf(object: Fields): Kind | undefined {
  const kind = ownKindOf(object);
  return kind && isOneOf(KINDS[kind].versions, splitApiVersion(object.apiVersion).version) ? kind : undefined;
}

/** The object in v1beta2. A provider's object, and one that cannot be converted, stay as they are. */
export function inV1Beta2(object: Fields): Fields {
  try {
    return knownKindOf(object) ? fieldsOf(convert({ ...object, status: undefined }, 'v1beta2')) : object;
  } catch (error) {
    if (error instanceof ClusterApiError) return object;
    throw error;
  }
}

function reduceField(value: unknown, schema: Schema | undefined, place: string): unknown {
  if (!schema || isFreeForm(schema) || isAbsent(value)) return value ?? undefined;
  const reduced = reduce(value, schema, place);
  return isZero(reduced) && !isSetZero(reduced, place, schema) ? undefined : reduced;
}

function reduce(value: unknown, schema: Schema | undefined, place: string): unknown {
  if (!schema || isFreeForm(schema)) return value;
  if (Array.isArray(value)) return value.map((item) => reduce(item, childSchemaOf(schema, 0), `${place}[]`));
  if (place.endsWith('.rollout.after')) return sameInstant(value);
  if (!isFields(value)) return value;
  const isMap = !shapeOf(schema);
  const entries = Object.entries(value).map(([key, child]): [string, unknown] => {
    // A map's entry counts even if it is empty: a label may be.
    if (isMap) return [key, reduce(child, childSchemaOf(schema, key), `${place}.*`) ?? undefined];
    const isSpelledZero = typeof child !== 'object' && SPELLED_ZERO.test(`${key}=${child}`);
    return [key, isSpelledZero ? undefined : reduceField(child, childSchemaOf(schema, key), `${place}.${key}`)];
  });
  return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
}

function sameInstant(time: unknown): unknown {
  const millis = millisOf(time);
  return millis === undefined ? time : formatTime(millis);
}

/** The metadata that a user sets. The name and namespace say which object it is, and are no part of what it means. */
function ownMetadataOf(object: Fields): Fields {
  const { labels, annotations, finalizers, ownerReferences } = metadataOf(withConversionData(object, undefined));
  return {
    labels: unlessEmpty(labels),
    annotations: unlessEmpty(withFields(annotations, { [LAST_APPLIED]: undefined })),
    finalizers: unlessEmpty(finalizers),
    ownerReferences: unlessEmpty(ownerReferences),
  };
}

/**
 * The object in v1beta2, without its status, its name, what the server adds, and each zero that Go takes for unset.
 * Of a provider's object only the nulls go, since its types are not known.
 */
export function meaningOf(given: Fields): Fields {
  const object = inV1Beta2(fieldsOf(toPlainJsonWithNulls(given)));
  const kind = knownKindOf(object);
  const body = withFields(object, { metadata: undefined, status: undefined });
  const metadata = toPlainJson(ownMetadataOf(object));
  return { ...fieldsOf(kind ? reduce(body, schemaOf(kind, 'v1beta2'), '') : toPlainJson(body)), metadata };
}
