import { type ClockOptions, nowOf } from '../json/time.js';
import { commit, requireStore, type Store } from './store.js';
import { remove } from './verbs.js';

function sweep(store: Store, now: number): Store {
  const objects = Object.values(store.objects).flat();
  const namespaces = new Map(objects.map(({ metadata }) => [metadata.uid, metadata.namespace]));
  let swept = store;
  for (const object of objects) {
    const { ownerReferences = [], namespace, deletionTimestamp } = object.metadata;
    // An owner in another namespace counts as absent.
    const living = ownerReferences.filter(
      ({ uid }) => namespaces.has(uid) && (namespaces.get(uid) ?? namespace) === namespace,
    );
    if (deletionTimestamp || living.length === ownerReferences.length) continue;
    swept = living.length
      ? commit(swept, { ...object, metadata: { ...object.metadata, ownerReferences: living } })
      : remove(swept, object, now);
  }
  return swept;
}

/**
 * Does all that Kubernetes' garbage collector would: deletes each object whose owners are all gone, and drops the
 * references to gone owners from the others. In a cluster that happens a moment after a write, so it is a step of its own.
 *
 * @throws {ClusterApiError} If `store` is no store, or `now` is no time.
 * @example
 * const tidy = collectGarbage(deleteObject(store, cluster, { now }), { now });
 */
export function collectGarbage(store: Store, options: ClockOptions): Store {
  const now = nowOf(options);
  let [before, after] = [requireStore(store), sweep(store, now)];
  while (after !== before) [before, after] = [after, sweep(after, now)];
  return after;
}
