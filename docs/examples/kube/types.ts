import type { ObjectLike, Result } from 'cluster-api-ts';
import type { Cluster, Machine, MachinePool } from 'cluster-api-ts/v1beta2';

/** A kind in one version, whose objects are of type T. A kind that a define function gave is one. */
export interface ObjectType<T = ObjectLike> {
  apiVersion: string;
  kind: string;
  /** Never called. It only carries the type. */
  parse?(value: unknown): Result<T>;
}

export interface Secret extends ObjectLike {
  data?: Record<string, string>;
}

const apiVersion = 'cluster.x-k8s.io/v1beta2';

export const CLUSTERS: ObjectType<Cluster> = { apiVersion, kind: 'Cluster' };
export const MACHINE_POOLS: ObjectType<MachinePool> = { apiVersion, kind: 'MachinePool' };
export const MACHINES: ObjectType<Machine> = { apiVersion, kind: 'Machine' };
export const NODES: ObjectType = { apiVersion: 'v1', kind: 'Node' };

/** The key `value` of a Secret, where Cluster API keeps bootstrap data and kubeconfigs. */
export function valueIn({ data }: Secret): string {
  return Buffer.from(data?.value ?? '', 'base64').toString();
}
