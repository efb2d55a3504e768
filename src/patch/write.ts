import type { ObjectMeta } from '../kube/metadata.js';
import type { PatchOperation } from './patch.js';

/** A whole object of any kind, as it is sent to the API server. */
export interface KubernetesObject {
  /** The group and version of the object's schema, such as `cluster.x-k8s.io/v1beta2`. */
  apiVersion: string;
  /** The kind of object. */
  kind: string;
  /** Its name and namespace, and whatever else it starts with. */
  metadata: ObjectMeta & { name: string };
  /** What is wanted of it. */
  spec?: unknown;
}

/**
 * The address of a stored object. A v1beta2 reference has no version, so `apiVersion` is the one in which you read the
 * object. The API server's discovery turns `apiVersion` and `kind` into a URL.
 */
export interface Target {
  /** The group and version in which the object was read, and to which a patch's paths refer. */
  apiVersion: string;
  /** The kind of object. */
  kind: string;
  /** Its namespace. A Node has none. */
  namespace?: string;
  /** Its name. */
  name: string;
  /** Always present in a delete. Send it as `preconditions.uid`, which spares a newer object of the same name. */
  uid?: string;
}

/**
 * One call to an API server, as data. Apply a plan's writes in order, stop at the first failure, and plan again when
 * anything changes. A patch is a JSON Patch, which the server answers with 409 if the plan was made from a stale object.
 */
export type Write = {
  /** Which API server to call: Nodes are in the workload cluster, and all else is in the management cluster. */
  cluster: 'management' | 'workload';
} & (
  | { verb: 'create'; object: KubernetesObject }
  | { verb: 'patch'; target: Target; subresource?: 'status'; patch: PatchOperation[] }
  | { verb: 'delete'; target: Target }
);
