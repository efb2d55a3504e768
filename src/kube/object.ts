import { countOf, type Fields, fieldsOf, isAbsent, textOf } from '../json/read.js';
import type { Time } from '../json/time.js';

/** Metadata from any client, whether its times are strings or `Date`s. */
export interface MetadataLike {
  name?: string | undefined;
  generateName?: string | undefined;
  namespace?: string | undefined;
  uid?: string | undefined;
  resourceVersion?: string | undefined;
  generation?: number | undefined;
  creationTimestamp?: Time | null | undefined;
  deletionTimestamp?: Time | null | undefined;
  labels?: Readonly<Record<string, string>> | undefined;
  annotations?: Readonly<Record<string, string>> | undefined;
  finalizers?: readonly string[] | undefined;
  ownerReferences?: readonly unknown[] | undefined;
}

/** A Kubernetes object of any kind, from any client. Its fields are read leniently. */
export interface ObjectLike {
  apiVersion?: string | undefined;
  kind?: string | undefined;
  metadata?: MetadataLike | undefined;
  spec?: unknown;
  status?: unknown;
}

/** An object in the middle of a conversion. Its fields can be spread and read, but nothing has checked them. */
export interface UncheckedObject extends ObjectLike {
  spec?: Fields | undefined;
  status?: Fields | undefined;
}

export function metadataOf(object: unknown): Fields {
  return fieldsOf(fieldsOf(object).metadata);
}

export function specOf(object: unknown): Fields {
  return fieldsOf(fieldsOf(object).spec);
}

export function statusOf(object: unknown): Fields {
  return fieldsOf(fieldsOf(object).status);
}

/** `status.deprecated.v1beta1`. */
export function deprecatedStatusOf(object: unknown): Fields {
  return fieldsOf(fieldsOf(statusOf(object).deprecated).v1beta1);
}

export function initializationOf(object: unknown): Fields {
  return fieldsOf(statusOf(object).initialization);
}

export function kindOf(object: unknown): string {
  return textOf(fieldsOf(object).kind) ?? 'Object';
}

export function nameOf(object: unknown): string {
  return textOf(metadataOf(object).name) ?? '';
}

export function namespaceOf(object: unknown): string | undefined {
  return textOf(metadataOf(object).namespace);
}

export function providerIDOf(object: unknown): string | undefined {
  return textOf(specOf(object).providerID);
}

export function generationOf(object: unknown): number | undefined {
  return countOf(metadataOf(object).generation) || undefined;
}

export function annotationOf(object: unknown, key: string): string | undefined {
  const value = fieldsOf(metadataOf(object).annotations)[key];
  return typeof value === 'string' ? value : undefined;
}

export function isDeleting(object: unknown): boolean {
  return !isAbsent(metadataOf(object).deletionTimestamp);
}

/** The API server insists on `metadata`, even where all else is missing. */
export function withMetadata(object: Fields): Fields {
  return isAbsent(object.metadata) ? { ...object, metadata: {} } : object;
}
