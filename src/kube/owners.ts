import { isEqual } from '../json/equal.js';
import { ClusterApiError } from '../json/errors.js';
import { fieldsOf, isAbsent, isText, itemsOf } from '../json/read.js';
import { refuse, requireList, requireObject } from '../json/require.js';
import { quote } from '../json/text.js';
import { withFields } from '../json/update.js';
import type { OwnerReference } from './metadata.js';
import { metadataOf, type ObjectLike } from './object.js';

/** A kind of object, in any version. */
export interface GroupKind {
  /** The API group, such as `cluster.x-k8s.io`. It is empty for Kubernetes' core kinds. */
  apiGroup: string;
  /** The kind, such as `MachinePool`. */
  kind: string;
}

/** How an owner holds an object. */
export interface OwnerOptions {
  /** Whether the owner manages the object, and waits for it in a foreground deletion. An object has one controller. */
  controller?: boolean | undefined;
}

/** One of the values that identify an object, which the API server never leaves out. */
export function requireIdentifier(value: unknown, path: string): string {
  if (isText(value)) return value;
  return refuse(isAbsent(value) ? 'Required' : 'Invalid', path, 'as the API server returned it', value);
}

function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(apiVersion.indexOf('/'), 0));
}

function isOwnerReference(value: unknown): value is OwnerReference {
  const { apiVersion, kind, name, uid } = fieldsOf(value);
  return isText(apiVersion) && isText(kind) && isText(name) && isText(uid);
}

function isOfKind(reference: unknown, { apiGroup, kind }: Partial<GroupKind>): reference is OwnerReference {
  return isOwnerReference(reference) && reference.kind === kind && groupOf(reference.apiVersion) === apiGroup;
}

/** `path` names the owner among the caller's arguments. */
export function referenceTo(owner: ObjectLike, path: string, options?: OwnerOptions): OwnerReference {
  const { apiVersion, kind } = requireObject(owner, path);
  const { name, uid } = metadataOf(owner);
  return {
    apiVersion: requireIdentifier(apiVersion, `${path}.apiVersion`),
    kind: requireIdentifier(kind, `${path}.kind`),
    name: requireIdentifier(name, `${path}.metadata.name`),
    uid: requireIdentifier(uid, `${path}.metadata.uid`),
    ...(options?.controller === true ? { controller: true, blockOwnerDeletion: true } : {}),
  };
}

/** The reference to the object's controller, if it has one. */
export function controllerOf(object: ObjectLike | undefined): OwnerReference | undefined {
  const references = itemsOf(metadataOf(object).ownerReferences);
  return references.filter(isOwnerReference).find(({ controller }) => controller === true);
}

/** `setOwner` for a reference that is made once for many objects. `path` names the object among the caller's arguments. */
export function withOwnerReference<T extends ObjectLike>(object: T, wanted: OwnerReference, path: string): T {
  const metadata = metadataOf(requireObject(object, path));
  const listPath = `${path}.metadata.ownerReferences`;
  const references = isAbsent(metadata.ownerReferences) ? [] : requireList(metadata.ownerReferences, listPath);

  // The uid is not compared: after a restore from a backup, the same owner has a new one.
  const type = { apiGroup: groupOf(wanted.apiVersion), kind: wanted.kind };
  const index = references.findIndex((reference) => isOfKind(reference, type) && reference.name === wanted.name);
  const merged = { ...fieldsOf(references[index]), ...wanted };
  if (isEqual(merged, references[index])) return object;

  const controller = controllerOf(object);
  if (wanted.controller && controller && controller !== references[index]) {
    const rule = `already has a controller, the ${quote(controller.kind)} named ${quote(controller.name)}`;
    throw new ClusterApiError('Forbidden', listPath, rule);
  }
  const ownerReferences = index < 0 ? [...references, merged] : references.with(index, merged);
  return withFields(object, { metadata: { ...metadata, ownerReferences } });
}

/**
 * The object's reference to an owner of the given group and kind, in any version. Never throws.
 *
 * @example
 * const poolName = findOwner(infraPool, { apiGroup: 'cluster.x-k8s.io', kind: 'MachinePool' })?.name;
 */
export function findOwner(object: ObjectLike | undefined, type: GroupKind): OwnerReference | undefined {
  const wanted = { ...type };
  return itemsOf(metadataOf(object).ownerReferences).find((reference) => isOfKind(reference, wanted));
}

/**
 * A copy that `owner` owns, beside its other owners, or the object itself if that is so already. A reference to an
 * owner of the same group, kind and name is brought up to date, and stays the controller if it was.
 *
 * @throws {ClusterApiError} If `owner` lacks its `apiVersion`, `kind`, name or uid, or would be a second controller.
 * @example
 * const patch = objectPatch(secret, setOwner(secret, infraPool, { controller: true }));
 */
export function setOwner<T extends ObjectLike>(object: T, owner: ObjectLike, options?: OwnerOptions): T {
  return withOwnerReference(object, referenceTo(owner, 'owner', options), 'object');
}
