import { isAbsent, itemsOf } from '../json/read.js';
import { requireList, requireObject, requireText } from '../json/require.js';
import { withFields } from '../json/update.js';
import { metadataOf, type ObjectLike } from './object.js';

/** A prefix of 253 characters, a slash, and a name of 63. */
const MAX_FINALIZER_LENGTH = 317;

/** Writing over a value that is no list would lose it, so that is refused. */
function finalizersToChange(object: ObjectLike, finalizer: string): readonly unknown[] {
  requireText(finalizer, MAX_FINALIZER_LENGTH, 'finalizer');
  const { finalizers } = metadataOf(requireObject(object, 'object'));
  return isAbsent(finalizers) ? [] : requireList(finalizers, 'object.metadata.finalizers');
}

function withFinalizers<T extends ObjectLike>(object: T, finalizers: readonly unknown[]): T {
  const metadata = withFields(metadataOf(object), { finalizers: finalizers.length ? finalizers : undefined });
  return withFields(object, { metadata });
}

/**
 * Whether the object has the finalizer. Never throws.
 *
 * @example
 * if (hasFinalizer(pool, 'acme.example/instances')) await releaseInstances(pool);
 */
export function hasFinalizer(object: ObjectLike | undefined, finalizer: string): boolean {
  return itemsOf(metadataOf(object).finalizers).includes(finalizer);
}

/**
 * A copy that has the finalizer, or the object itself if it has it already. The API server refuses a new finalizer on
 * an object that is being deleted.
 *
 * @throws {ClusterApiError} If `object` is no object, its finalizers are no list, or `finalizer` is empty or too long.
 * @example
 * const patch = objectPatch(pool, addFinalizer(pool, 'acme.example/instances'));
 */
export function addFinalizer<T extends ObjectLike>(object: T, finalizer: string): T {
  const finalizers = finalizersToChange(object, finalizer);
  return finalizers.includes(finalizer) ? object : withFinalizers(object, [...finalizers, finalizer]);
}

/**
 * A copy without the finalizer, or the object itself if it does not have it.
 *
 * @throws {ClusterApiError} If `object` is no object, its finalizers are no list, or `finalizer` is empty or too long.
 * @example
 * const patch = objectPatch(pool, removeFinalizer(pool, 'acme.example/instances'));
 */
export function removeFinalizer<T extends ObjectLike>(object: T, finalizer: string): T {
  const finalizers = finalizersToChange(object, finalizer);
  const others = finalizers.filter((other) => other !== finalizer);
  return others.length === finalizers.length ? object : withFinalizers(object, others);
}
