import { textOf } from '../json/read.js';

/** The API versions that this library knows. */
export type Version = 'v1beta1' | 'v1beta2';

export const VERSIONS: readonly Version[] = ['v1beta1', 'v1beta2'];

export function splitApiVersion(apiVersion: unknown): { group: string; version: string } {
  const text = textOf(apiVersion) ?? '';
  const slash = text.indexOf('/');
  return { group: text.slice(0, Math.max(slash, 0)), version: text.slice(slash + 1) };
}
