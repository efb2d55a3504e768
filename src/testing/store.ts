import { isFields } from '../json/read.js';
import { requireObject } from '../json/require.js';
import { compareText } from '../json/text.js';
import type { ObjectMeta } from '../kube/metadata.js';

/** An object as a store holds it: frozen, with the server's bookkeeping filled in. */
export interface StoredObject {
  /** Its group and version, as it was written. A store converts nothing. */
  apiVersion: string;
  /** Its kind. */
  kind: string;
  /** Its name, and the server's bookkeeping. */
  metadata: ObjectMeta & { name: string };
  /** What is wanted of it. */
  spec?: unknown;
  /** What was observed of it. */
  status?: unknown;
}

/**
 * All the objects of a management cluster, and the Nodes of one workload cluster, at one moment. A write gives a new
 * store and leaves this one as it is, so an earlier store can play a cache that lags.
 */
export interface Store {
  /** Goes up with every change. */
  readonly revision: number;
  /** The objects of each kind, by namespace and then name. A list stays the same array until one of its objects changes. */
  readonly objects: Readonly<Record<string, readonly StoredObject[]>>;
}

/** What tells one object from the others of its kind. */
interface Key {
  namespace?: string | undefined;
  name: string;
}

const NO_OBJECTS: readonly StoredObject[] = [];

export function requireStore(store: Store): Store {
  requireObject(requireObject(store, 'store').objects, 'store.objects');
  return store;
}

export function objectsOf({ objects }: Store, kind: string): readonly StoredObject[] {
  return (Object.hasOwn(objects, kind) && objects[kind]) || NO_OBJECTS;
}

function compareKeys(a: Key, b: Key): number {
  return compareText(a.namespace ?? '', b.namespace ?? '') || compareText(a.name, b.name);
}

export function find(store: Store, kind: string, { namespace, name }: Key): StoredObject | undefined {
  return objectsOf(store, kind).find(({ metadata }) => metadata.name === name && metadata.namespace === namespace);
}

/** A planner that changes its input then fails in the test, and not in a shared cache. */
function frozenCopy<T>(value: T): T;
function frozenCopy(value: unknown): unknown {
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy));
  if (!isFields(value)) return value;
  return Object.freeze(Object.fromEntries(Object.entries(value).map(([key, child]) => [key, frozenCopy(child)])));
}

/** Stores the object under the next resourceVersion. One that is being deleted goes with its last finalizer. */
export function commit(store: Store, object: StoredObject): Store {
  const revision = store.revision + 1;
  const { kind, metadata } = object;
  const isGone = metadata.deletionTimestamp !== undefined && !metadata.finalizers?.length;
  const kept = isGone ? [] : [frozenCopy({ ...object, metadata: { ...metadata, resourceVersion: String(revision) } })];

  const list = objectsOf(store, kind);
  const before = list.findLastIndex((other) => compareKeys(other.metadata, metadata) < 0);
  const next = list[before + 1];
  const replaced = next && compareKeys(next.metadata, metadata) === 0 ? 1 : 0;
  const changed = Object.freeze(list.toSpliced(before + 1, replaced, ...kept));
  return { revision, objects: { ...store.objects, [kind]: changed } };
}
