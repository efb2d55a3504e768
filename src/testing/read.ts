import type { InfraKind } from '../contract/infra-kind.js';
import { fieldsOf } from '../json/read.js';
import { requireString } from '../json/require.js';
import type { Cluster } from '../kinds/cluster/v1beta2.js';
import type { Machine } from '../kinds/machine/v1beta2.js';
import type { MachinePool } from '../kinds/machine-pool/v1beta2.js';
import { objectsOf, requireStore, type Store, type StoredObject } from './store.js';

/** The type of a store's objects of one kind. The store does not check it: it holds what was put in. */
type ObjectOf<Kind> =
  Kind extends InfraKind<infer Own> ? Own : Kind extends keyof CoreKinds ? CoreKinds[Kind] : StoredObject;

interface CoreKinds {
  Cluster: Cluster;
  Machine: Machine;
  MachinePool: MachinePool;
}

function listOf(store: Store, kind: unknown): readonly StoredObject[] {
  return objectsOf(requireStore(store), requireString(fieldsOf(kind).kind ?? kind, 'kind'));
}

/**
 * The objects of a kind, in all namespaces. Give the kind by name, or as a define function gave it.
 *
 * @throws {ClusterApiError} If `store` is no store, or `kind` is no kind.
 * @example
 * const observed = { nodes: listObjects(store, 'Node'), infraMachines: listObjects(store, AcmeMachine) };
 */
export function listObjects<const Kind extends string | InfraKind>(store: Store, kind: Kind): readonly ObjectOf<Kind>[];
export function listObjects(store: Store, kind: unknown): readonly unknown[] {
  return listOf(store, kind);
}

/**
 * The object of this kind and name, if there is one. Without a namespace, it is the first in any.
 *
 * @throws {ClusterApiError} If `store` is no store, or `kind` is no kind.
 * @example
 * const machinePool = getObject(store, 'MachinePool', 'workers');
 */
export function getObject<const Kind extends string | InfraKind>(
  store: Store,
  kind: Kind,
  name: string,
  namespace?: string,
): ObjectOf<Kind> | undefined;
export function getObject(store: Store, kind: unknown, name: string, namespace?: string): unknown {
  return listOf(store, kind).find(
    ({ metadata }) => metadata.name === name && (namespace === undefined || metadata.namespace === namespace),
  );
}
