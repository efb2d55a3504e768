import type { ObjectLike } from '../kube/object.js';
import type { ReferenceContext } from './reference.js';

/** One kind's way to v1beta2 and back. The caller sets `apiVersion`. */
export interface KindConverter {
  up(object: ObjectLike): ObjectLike;
  down(object: ObjectLike, context: ReferenceContext): ObjectLike;
}
