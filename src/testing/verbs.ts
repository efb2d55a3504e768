// What the API server does with an object that is created, updated or deleted.
import { isEqual } from '../json/equal.js';
import { describeIssue } from '../json/errors.js';
import { fieldsOf } from '../json/read.js';
import { formatTime } from '../json/time.js';
import { withFields } from '../json/update.js';
import { MAX_NAME } from '../kube/limits.js';
import { annotationIssues, labelIssues } from '../kube/metadata-rules.js';
import { DNS_SUBDOMAIN, matches } from '../kube/patterns.js';
import { type Refusal, refusal } from './refusal.js';
import { commit, type Store, type StoredObject } from './store.js';

/** Says what is wrong with an object, if anything is. */
export type Validate = (object: StoredObject) => string | undefined;

/** Kubernetes' core kinds, such as Nodes and Secrets, have no generation. */
export function isCoreKind({ apiVersion }: StoredObject): boolean {
  return apiVersion === 'v1';
}

function faultIn(object: StoredObject, before: StoredObject | undefined): string | undefined {
  const { name, labels, annotations, ownerReferences = [], finalizers = [] } = object.metadata;
  if (!matches(name, DNS_SUBDOMAIN, MAX_NAME)) return 'has no valid name';
  const owners = ownerReferences.map(fieldsOf);
  if (!owners.every((owner) => owner.apiVersion && owner.kind && owner.name && owner.uid)) {
    return 'has an owner without its apiVersion, kind, name or uid';
  }
  if (owners.filter(({ controller }) => controller).length > 1) return 'would have two controllers';
  const gainsFinalizer = finalizers.some((finalizer) => !before?.metadata.finalizers?.includes(finalizer));
  if (before?.metadata.deletionTimestamp && gainsFinalizer) return 'is being deleted, and takes no new finalizer';
  const [issue] = [...labelIssues(labels, 'metadata.labels'), ...annotationIssues(annotations, 'metadata.annotations')];
  return issue && `is invalid: ${describeIssue(issue)}`;
}

function commitIfValid(
  store: Store,
  object: StoredObject,
  before?: StoredObject,
  validate?: Validate,
): Store | Refusal {
  const fault = faultIn(object, before) ?? validate?.(object);
  return fault ? refusal('Invalid', { kind: object.kind, name: object.metadata.name }, fault) : commit(store, object);
}

/** Keeps whatever bookkeeping the object comes with, and fills in the rest. */
export function insert(store: Store, object: StoredObject, now: number, validate?: Validate): Store | Refusal {
  const { uid, generation, creationTimestamp } = object.metadata;
  const metadata = withFields(object.metadata, {
    uid: uid ?? `uid-${store.revision + 1}`,
    generation: generation ?? (isCoreKind(object) ? undefined : 1),
    creationTimestamp: creationTimestamp ?? formatTime(now),
  });
  return commitIfValid(store, { ...object, metadata }, undefined, validate);
}

/** Takes the bookkeeping from `from`, or removes it if there is none. */
export function withBookkeeping(object: StoredObject, from?: StoredObject): StoredObject {
  const metadata = withFields(object.metadata, {
    uid: from?.metadata.uid,
    resourceVersion: from?.metadata.resourceVersion,
    generation: from?.metadata.generation,
    creationTimestamp: from?.metadata.creationTimestamp,
    deletionTimestamp: from?.metadata.deletionTimestamp,
    deletionGracePeriodSeconds: from?.metadata.deletionGracePeriodSeconds,
  });
  return withFields(object, { metadata });
}

function withNextGeneration(object: StoredObject): StoredObject {
  const { generation } = object.metadata;
  return generation ? { ...object, metadata: { ...object.metadata, generation: generation + 1 } } : object;
}

function desiredStateOf({ apiVersion: _, metadata: __, status: ___, ...rest }: StoredObject): object {
  return rest;
}

/** A write that changes nothing keeps the resourceVersion, and so wakes no watcher. */
export function update(store: Store, before: StoredObject, wanted: StoredObject, validate?: Validate): Store | Refusal {
  const after = withBookkeeping(wanted, before);
  if (isEqual(before, after)) return store;
  const isSameGeneration = isEqual(desiredStateOf(before), desiredStateOf(after));
  return commitIfValid(store, isSameGeneration ? after : withNextGeneration(after), before, validate);
}

export function remove(store: Store, object: StoredObject, now: number): Store {
  if (object.metadata.deletionTimestamp) return store;
  const metadata = { ...object.metadata, deletionTimestamp: formatTime(now), deletionGracePeriodSeconds: 0 };
  return commit(store, withNextGeneration({ ...object, metadata }));
}
