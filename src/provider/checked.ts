// Readers elsewhere take a value of the wrong type as absent. Here that could cost an instance, so it is refused.
import { asObject } from '../instances/read.js';
import { countOf, type Fields, fieldsOf, isAbsent, isText } from '../json/read.js';
import { refuse, requireList, requireObject, requireString, requireText } from '../json/require.js';
import { requireMillis } from '../json/time.js';
import { MAX_NAME } from '../kube/limits.js';

export function requireCount(value: unknown, path: string): number {
  return countOf(value) ?? refuse('Invalid', path, 'a whole number from 0', value);
}

export function requireSeconds(value: unknown, path: string): number {
  return countOf(value) || refuse('Invalid', path, 'a whole number from 1', value);
}

export function requireFlag(value: unknown, path: string): boolean {
  return typeof value === 'boolean' ? value : refuse('TypeInvalid', path, 'true or false', value);
}

export function requireName(value: unknown, path: string): string {
  return requireText(value, MAX_NAME, path);
}

export function optionalFlag(value: unknown, path: string): boolean {
  return !isAbsent(value) && requireFlag(value, path);
}

export function optionalText(value: unknown, path: string): string | undefined {
  return isAbsent(value) ? undefined : requireString(value, path) || undefined;
}

export function optionalFields(value: unknown, path: string): Fields {
  return isAbsent(value) ? fieldsOf(value) : requireObject(value, path);
}

export function optionalNames(value: unknown, path: string): readonly string[] {
  const list = isAbsent(value) ? [] : requireList(value, path);
  return Array.from(list, (name, index) => (isText(name) ? name : requireName(name, `${path}[${index}]`)));
}

/** When the object's deletion was asked for, if it was. */
export function deletionMillisOf(object: unknown, path: string): number | undefined {
  const { deletionTimestamp } = asObject(object).metadata ?? {};
  if (isAbsent(deletionTimestamp)) return undefined;
  return requireMillis(deletionTimestamp, `${path}.metadata.deletionTimestamp`);
}

export function annotationsOf(object: unknown, path: string): Fields {
  return optionalFields(asObject(object).metadata?.annotations, `${path}.metadata.annotations`);
}
