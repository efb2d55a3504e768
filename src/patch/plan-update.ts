import type { ObjectLike } from '../kube/object.js';
import { objectPatch, statusPatch } from './patch.js';
import type { Write } from './write.js';
import { targetOf } from './write-builders.js';

/**
 * The next write that takes an object of the management cluster from `before` to `after`, or `[]` if they are the same.
 * That is the patch of its metadata and spec if those differ, and otherwise of its status. So when both differ, the
 * status follows in your next pass, which the first write sets off.
 *
 * @throws {ClusterApiError} If either is no object, or they differ and `before` lacks its `apiVersion`, `kind`, name or
 * resourceVersion.
 * @example
 * await apply(planUpdate(acmeCluster, addFinalizer(acmeCluster, 'acme.example/network')));
 */
export function planUpdate(before: ObjectLike, after: ObjectLike): Write[] {
  const ofObject = objectPatch(before, after);
  const patch = ofObject.length ? ofObject : statusPatch(before, after);
  if (patch.length === 0) return [];
  const write: Write = { cluster: 'management', verb: 'patch', target: targetOf(before, 'before'), patch };
  return [ofObject.length ? write : { ...write, subresource: 'status' }];
}
