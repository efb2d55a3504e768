// A plan deletes things. So unlike a status, it does not read leniently what decides whether it may.
import { checkedPause } from '../../instances/pause.js';
import { asMachinePool, asObject, templateSpecOf } from '../../instances/read.js';
import { isAbsent, isFields, textOf } from '../../json/read.js';
import { requireList, requireOneOf } from '../../json/require.js';
import { requireMillis } from '../../json/time.js';
import { withFields } from '../../json/update.js';
import { CORE_V1BETA2 as API_VERSION } from '../../kinds/machine/constants.js';
import { readBootstrapSource } from '../../kinds/machine-pool/bootstrap-source.js';
import { machinePoolLabelValue } from '../../kinds/machine-pool/label-value.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { type Lookup, lookupOf } from '../../kube/lookup.js';
import type { OwnerReference } from '../../kube/metadata.js';
import { Label } from '../../kube/names.js';
import type { ObjectLike } from '../../kube/object.js';
import { referenceTo, requireIdentifier } from '../../kube/owners.js';
import { requirePoolOf } from '../facts/gather-facts.js';
import type { ObservedMachinePool } from '../observed.js';

/** All that a pool's plan is made from. Pass each object as the API server returned it. */
export interface MachinePoolPlanInput extends ObservedMachinePool<MachinePool, ObjectLike> {
  /** The Cluster that `spec.clusterName` names. */
  cluster: Lookup<ObjectLike & { kind?: 'Cluster' | undefined }>;
}

/** The pool and the objects that it names, each checked and with its `kind`. */
export interface Scope {
  pool: MachinePool;
  cluster: Lookup;
  infraMachinePool: Lookup;
  bootstrapConfig: Lookup;
  clusterName: string;
  namespace: string;
  /** The two labels of the pool's Machines and InfraMachines. */
  memberLabels: Readonly<Record<string, string>>;
  /** The pool, as the controller of another object. */
  poolReference: OwnerReference;
}

interface Reference {
  kind: unknown;
  name: unknown;
  namespace: string;
}

/** Items of a list often lack `apiVersion` and `kind`, and a write needs both. */
export function withType<T extends ObjectLike>(object: T, kind: unknown, apiVersion?: string): T {
  return withFields(object, { apiVersion: object.apiVersion ?? apiVersion, kind: object.kind ?? kind });
}

/** Adopting or deleting any other object than the one that the pool names would harm a stranger. */
function requireReferred(value: unknown, { kind, name, namespace }: Reference, path: string): Lookup {
  const object = lookupOf(value, path);
  if (!isFields(object)) return object;
  const metadata = asObject(object).metadata ?? {};
  requireOneOf([textOf(kind) ?? ''], object.kind ?? kind, `${path}.kind`);
  requireOneOf([textOf(name) ?? ''], metadata.name, `${path}.metadata.name`);
  requireOneOf([namespace], metadata.namespace ?? namespace, `${path}.metadata.namespace`);
  return withType(object, kind);
}

function checkPool(pool: MachinePool): void {
  const path = 'machinePool.metadata';
  const { deletionTimestamp, finalizers } = asObject(pool).metadata ?? {};
  requireList(finalizers ?? [], `${path}.finalizers`);
  if (!isAbsent(deletionTimestamp)) requireMillis(deletionTimestamp, `${path}.deletionTimestamp`);
}

export function scopeOf(input: MachinePoolPlanInput): Scope {
  requirePoolOf(input);
  const pool = withType(input.machinePool, 'MachinePool', API_VERSION);
  checkPool(pool);
  const poolReference = referenceTo(pool, 'machinePool', { controller: true });
  const namespace = requireIdentifier(asObject(pool).metadata?.namespace, 'machinePool.metadata.namespace');
  const clusterName = requireIdentifier(asMachinePool(pool).spec?.clusterName, 'machinePool.spec.clusterName');

  const cluster = requireReferred(input.cluster, { kind: 'Cluster', name: clusterName, namespace }, 'cluster');
  checkedPause(cluster, [{ object: pool, kind: 'MachinePool', path: 'machinePool' }]);
  const { kind, name } = templateSpecOf(pool).infrastructureRef ?? {};
  const source = readBootstrapSource(pool);
  return {
    pool,
    cluster,
    infraMachinePool: requireReferred(input.infraMachinePool, { kind, name, namespace }, 'infraMachinePool'),
    bootstrapConfig:
      source.type === 'config'
        ? requireReferred(input.bootstrapConfig, { ...source.configRef, namespace }, 'bootstrapConfig')
        : undefined,
    clusterName,
    namespace,
    memberLabels: { [Label.ClusterName]: clusterName, [Label.PoolName]: machinePoolLabelValue(poolReference.name) },
    poolReference,
  };
}
