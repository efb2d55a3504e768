import { fnv1a64 } from '../../json/fnv.js';
import { textOf } from '../../json/read.js';
import { metadataOf } from '../../kube/object.js';
import type { Context } from './context.js';

/** With a dash and a suffix of at most 11 characters, a name fits in a host name. */
const MAX_PREFIX = 51;
const HASH_DIGITS = 7;

export function instanceNameOf({ self }: Context, suffix: string): string {
  return `${self.name.slice(0, MAX_PREFIX).replaceAll('.', '-')}-${suffix}`;
}

/**
 * Suffixes that no other plan launches under. The patch that records a launch succeeds only once for each
 * resourceVersion, so that is what they are derived from.
 */
export function* newSuffixes({ pool, self }: Context): Generator<string, never> {
  const hash = fnv1a64(`${self.uid} ${textOf(metadataOf(pool).resourceVersion)}`);
  const digits = hash.toString(36).padStart(HASH_DIGITS, '0').slice(-HASH_DIGITS);
  for (let index = 0; ; index++) yield digits + index.toString(36);
}
