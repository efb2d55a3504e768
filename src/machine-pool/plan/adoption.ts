import { CORE_V1BETA2 as API_VERSION } from '../../kinds/machine/constants.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { addFinalizer } from '../../kube/finalizers.js';
import type { Lookup } from '../../kube/lookup.js';
import { Finalizer, Label } from '../../kube/names.js';
import { isDeleting, type ObjectLike } from '../../kube/object.js';
import { controllerOf, referenceTo, withOwnerReference } from '../../kube/owners.js';
import type { Write } from '../../patch/write.js';
import { objectWrites } from '../../patch/write-builders.js';
import { type Scope, withType } from './input.js';
import { withEntries } from './metadata-entries.js';

function withClusterLabel<T>(object: T, { clusterName }: Scope, path: string): T {
  return withEntries(object, 'labels', { [Label.ClusterName]: clusterName }, path);
}

/** The pool with its finalizer, its Cluster as an owner, and its Cluster's label. */
export function claimPool(pool: MachinePool, cluster: ObjectLike, scope: Scope): MachinePool {
  const owner = referenceTo(withType(cluster, 'Cluster', API_VERSION), 'cluster');
  const owned = withOwnerReference(addFinalizer(pool, Finalizer.MachinePool), owner, 'machinePool');
  return withClusterLabel(owned, scope, 'machinePool');
}

/** Providers wait for this owner reference, and learn from it which pool is theirs. Two pools cannot share an object. */
export function adoptionWrites(object: Lookup, scope: Scope, path: string): Write[] {
  if (!object || object === 'unreadable' || isDeleting(object)) return [];
  // An object has one controller. If a tool that deployed it has taken that place, the pool becomes a plain owner.
  const hasOtherController = (controllerOf(object)?.kind ?? 'MachinePool') !== 'MachinePool';
  const owner = hasOtherController ? referenceTo(scope.pool, 'machinePool') : scope.poolReference;
  return objectWrites(object, withClusterLabel(withOwnerReference(object, owner, path), scope, path), path);
}
