// What users, kubelets and other controllers do to a store, around the code under test.
import { ClusterApiError } from '../json/errors.js';
import { requireList } from '../json/require.js';
import { type ClockOptions, nowOf } from '../json/time.js';
import type { ObjectLike } from '../kube/object.js';
import { asReceived } from './as-received.js';
import { isRefusal } from './refusal.js';
import { find, requireStore, type Store } from './store.js';
import { insert, remove, update } from './verbs.js';

function put(store: Store, given: ObjectLike, path: string, now: number): Store {
  const object = asReceived(given, path);
  const before = find(store, object.kind, object.metadata);
  const outcome = before ? update(store, before, object) : insert(store, object, now);
  if (isRefusal(outcome)) throw new ClusterApiError('Invalid', path, outcome.message);
  return outcome;
}

/**
 * A store that holds these objects. Each keeps its status, uid, generation and times, and gets those that it lacks.
 *
 * @throws {ClusterApiError} If an object lacks its `apiVersion`, `kind` or name, or could not be stored.
 * @example
 * const store = createStore([buildCluster(), buildNode()], { now: '2026-07-01T12:00:00Z' });
 */
export function createStore(objects: readonly ObjectLike[], options: ClockOptions): Store {
  const now = nowOf(options);
  let store: Store = { revision: 0, objects: {} };
  for (const [index, object] of requireList(objects, 'objects').entries()) {
    store = put(store, object, `objects[${index}]`, now);
  }
  return store;
}

/**
 * Adds an object as `createStore` does, or replaces the one of its name, status included, with no check for a conflict.
 * The generation and finalizers work as for a write.
 *
 * @throws {ClusterApiError} If the object lacks its `apiVersion`, `kind` or name, or could not be stored.
 * @example
 * const scaled = putObject(store, { ...pool, spec: { ...pool.spec, replicas: 5 } }, { now });
 */
export function putObject<T extends ObjectLike>(store: Store, object: T, options: ClockOptions): Store {
  return put(requireStore(store), object, 'object', nowOf(options));
}

/**
 * Asks for an object's deletion, as `kubectl delete` does. It stays until its finalizers are gone. The store comes back
 * unchanged if it has no such object.
 *
 * @throws {ClusterApiError} If the object lacks its `apiVersion`, `kind` or name.
 * @example
 * const deleting = deleteObject(store, acmeMachine, { now });
 */
export function deleteObject(store: Store, object: ObjectLike, options: ClockOptions): Store {
  const now = nowOf(options);
  const { kind, metadata } = asReceived(object, 'object');
  const stored = find(requireStore(store), kind, metadata);
  return stored ? remove(store, stored, now) : store;
}
