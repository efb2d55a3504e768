// In each function, `path` names the observed object among a planner's arguments, such as `machines[3]`.
import { ClusterApiError } from '../json/errors.js';
import { fieldsOf, isAbsent } from '../json/read.js';
import { metadataOf, type ObjectLike } from '../kube/object.js';
import { requireIdentifier } from '../kube/owners.js';
import { objectPatch, type PatchOperation, statusPatch } from './patch.js';
import type { KubernetesObject, Target, Write } from './write.js';

export function targetOf(object: ObjectLike, path: string): Target {
  const { apiVersion, kind } = fieldsOf(object);
  const { name, namespace } = metadataOf(object);
  return {
    apiVersion: requireIdentifier(apiVersion, `${path}.apiVersion`),
    kind: requireIdentifier(kind, `${path}.kind`),
    ...(isAbsent(namespace) ? {} : { namespace: requireIdentifier(namespace, `${path}.metadata.namespace`) }),
    name: requireIdentifier(name, `${path}.metadata.name`),
  };
}

/** The items of a list of Nodes carry no `apiVersion` or `kind`. */
function nodeTargetOf(node: ObjectLike, path: string): Target {
  return { apiVersion: 'v1', kind: 'Node', name: requireIdentifier(metadataOf(node).name, `${path}.metadata.name`) };
}

function uidOf(object: ObjectLike, path: string): string {
  return requireIdentifier(metadataOf(object).uid, `${path}.metadata.uid`);
}

/** A patch function names its arguments `before` and `after`, which mean nothing to the caller of a planner. */
function patchOf(diff: typeof objectPatch, before: ObjectLike, after: ObjectLike, path: string): PatchOperation[] {
  if (before === after) return [];
  try {
    return diff(before, after);
  } catch (error) {
    if (!(error instanceof ClusterApiError)) throw error;
    const realPath = error.path.replace(/^(before|after)/, () => path);
    throw new ClusterApiError(error.code, realPath, error.issue.message);
  }
}

export function createWrite(object: KubernetesObject): Write {
  return { cluster: 'management', verb: 'create', object };
}

export function deleteWrite(object: ObjectLike, path: string): Write {
  return { cluster: 'management', verb: 'delete', target: { ...targetOf(object, path), uid: uidOf(object, path) } };
}

/** The patch of metadata and spec, or nothing if they are the same. */
export function objectWrites(before: ObjectLike, after: ObjectLike, path: string): Write[] {
  const patch = patchOf(objectPatch, before, after, path);
  return patch.length ? [{ cluster: 'management', verb: 'patch', target: targetOf(before, path), patch }] : [];
}

/** The patch of the status, or nothing if it is the same. */
export function statusWrites(before: ObjectLike, after: ObjectLike, path: string): Write[] {
  const patch = patchOf(statusPatch, before, after, path);
  if (patch.length === 0) return [];
  return [{ cluster: 'management', verb: 'patch', target: targetOf(before, path), subresource: 'status', patch }];
}

/**
 * At most one patch: of metadata and spec if they differ, and otherwise of the status. The first would move the
 * resourceVersion that guards the second, so the status waits for the next plan, which that write sets off.
 */
export function updateWrites(before: ObjectLike, after: ObjectLike, path: string): Write[] {
  const writes = objectWrites(before, after, path);
  return writes.length ? writes : statusWrites(before, after, path);
}

/** The patch of a Node's metadata and spec, or nothing if they are the same. */
export function nodeWrites(before: ObjectLike, after: ObjectLike, path: string): Write[] {
  const patch = patchOf(objectPatch, before, after, path);
  return patch.length ? [{ cluster: 'workload', verb: 'patch', target: nodeTargetOf(before, path), patch }] : [];
}

export function deleteNodeWrite(node: ObjectLike, path: string): Write {
  return { cluster: 'workload', verb: 'delete', target: { ...nodeTargetOf(node, path), uid: uidOf(node, path) } };
}
