// The pool, its owner and its Cluster, checked once for all the steps of a plan.
import { ClusterApiError } from '../../json/errors.js';
import { countOf, type Fields, fieldsOf, isAbsent, isFields, textOf } from '../../json/read.js';
import { refuse, requireObject, requireOneOf } from '../../json/require.js';
import { quote } from '../../json/text.js';
import { nowOf } from '../../json/time.js';
import { requireV1Beta2 } from '../../kinds/identify.js';
import { machineSpecOf } from '../../kinds/machine-pool/spec.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { KINDS } from '../../kinds/table.js';
import { type Lookup, lookupOf } from '../../kube/lookup.js';
import type { OwnerReference } from '../../kube/metadata.js';
import { Label } from '../../kube/names.js';
import { metadataOf, nameOf, type ObjectLike, specOf, statusOf } from '../../kube/object.js';
import { findOwner, referenceTo } from '../../kube/owners.js';
import { KIND, matches } from '../../kube/patterns.js';
import { splitApiVersion } from '../../kube/versions.js';
import { deletionMillisOf, optionalNames, optionalText, requireName } from '../checked.js';
import type { ObservedInfraMachinePool } from '../observed.js';
import type { InfraMachinePoolOptions } from '../options.js';

export const POOL = 'infraMachinePool';

const DEFAULT_LAG_SECONDS = 30;
const MAX_KIND = 63;

export interface Context {
  pool: ObjectLike;
  /** An owner reference to the pool, which is also its identity. */
  self: OwnerReference;
  apiGroup: string;
  namespace: string;
  /** When the pool's deletion was asked for, if it was. */
  deletedAt: number | undefined;
  /** As observed, even if it does not own the pool. */
  machinePool: Lookup<MachinePool>;
  /** The MachinePool, if it and the pool name each other. */
  owner: MachinePool | undefined;
  cluster: Lookup<Fields>;
  machineKind: string | undefined;
  finalizer: string;
  lagMillis: number;
  now: number;
}

function machinePoolOf({ machinePool }: ObservedInfraMachinePool): Lookup<MachinePool> {
  if (isAbsent(machinePool)) return undefined;
  if (machinePool === 'unreadable') return machinePool;
  requireObject(requireV1Beta2(machinePool, 'MachinePool', 'machinePool').metadata, 'machinePool.metadata');
  return machinePool;
}

/** A MachinePool that has moved on to another infra pool leaves its owner reference behind on the old one. */
function isOwner(machinePool: MachinePool, pool: ObjectLike): boolean {
  const { apiGroup, kind, name } = fieldsOf(machineSpecOf(machinePool).infrastructureRef);
  const reference = findOwner(pool, { apiGroup: KINDS.MachinePool.group, kind: 'MachinePool' });
  return (
    reference?.name === nameOf(machinePool) &&
    metadataOf(machinePool).namespace === metadataOf(pool).namespace &&
    apiGroup === splitApiVersion(pool.apiVersion).group &&
    kind === pool.kind &&
    name === nameOf(pool)
  );
}

/** Another object in the Cluster's place would hide a pause. */
function clusterOf(given: unknown, pool: ObjectLike, owner: MachinePool | undefined): Lookup<Fields> {
  const cluster = lookupOf(given, 'cluster');
  if (!isFields(cluster)) return cluster;
  requireOneOf(['Cluster'], cluster.kind ?? 'Cluster', 'cluster.kind');
  const label = fieldsOf(metadataOf(pool).labels)[Label.ClusterName];
  const wanted = textOf(specOf(owner).clusterName) ?? textOf(label);
  const { name } = requireObject(cluster.metadata, 'cluster.metadata');
  if (wanted && name !== wanted) refuse('Invalid', 'cluster.metadata.name', `the pool's own, ${quote(wanted)}`, name);
  return cluster;
}

/** The InfraMachines that exist must still be looked after, so a kind cannot be taken back. */
function machineKindOf(pool: ObjectLike, given: unknown): string | undefined {
  const stored = optionalText(statusOf(pool).infrastructureMachineKind, `${POOL}.status.infrastructureMachineKind`);
  const wanted = optionalText(given, 'machineKind');
  if (wanted && !matches(wanted, KIND, MAX_KIND)) refuse('Invalid', 'machineKind', 'a kind', wanted);
  if (wanted && stored && wanted !== stored) {
    throw new ClusterApiError('Forbidden', 'machineKind', `cannot change from ${quote(stored)} to ${quote(wanted)}`);
  }
  return stored ?? wanted;
}

function lagMillisOf(seconds: unknown): number {
  return (countOf(seconds) || refuse('Invalid', 'maxLagSeconds', 'a whole number from 1', seconds)) * 1000;
}

export function contextOf(observed: ObservedInfraMachinePool, options: InfraMachinePoolOptions): Context {
  requireObject(observed, 'observed');
  const now = nowOf(options);
  const pool = observed.infraMachinePool;
  const self = referenceTo(pool, POOL);
  const apiGroup = splitApiVersion(self.apiVersion).group;
  optionalNames(metadataOf(pool).finalizers, `${POOL}.metadata.finalizers`);
  const machinePool = machinePoolOf(observed);
  const owner = machinePool && machinePool !== 'unreadable' && isOwner(machinePool, pool) ? machinePool : undefined;
  return {
    pool,
    self,
    apiGroup,
    namespace: requireName(metadataOf(pool).namespace, `${POOL}.metadata.namespace`),
    deletedAt: deletionMillisOf(pool, POOL),
    machinePool,
    owner,
    cluster: clusterOf(observed.cluster, pool, owner),
    machineKind: machineKindOf(pool, options.machineKind),
    finalizer: requireName(options.finalizer ?? `${apiGroup}/instances`, 'finalizer'),
    lagMillis: lagMillisOf(options.maxLagSeconds ?? DEFAULT_LAG_SECONDS),
    now,
  };
}
