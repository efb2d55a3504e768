// The pool, its owner and its Cluster, checked once for all the steps of a plan.
import { asInfraPool, asMachinePool, asObject } from '../../instances/read.js';
import { ClusterApiError } from '../../json/errors.js';
import { type Fields, isAbsent, isFields, textOf } from '../../json/read.js';
import { refuse, requireObject, requireOneOf, requireString } from '../../json/require.js';
import { quote } from '../../json/text.js';
import { nowOf } from '../../json/time.js';
import { itemsIn } from '../../json/unchecked.js';
import { requireV1Beta2 } from '../../kinds/identify.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { KINDS } from '../../kinds/table.js';
import { type Lookup, lookupOf } from '../../kube/lookup.js';
import type { OwnerReference } from '../../kube/metadata.js';
import { Label } from '../../kube/names.js';
import { isDeleting, metadataOf, nameOf, type ObjectLike } from '../../kube/object.js';
import { referenceTo } from '../../kube/owners.js';
import { KIND, matches } from '../../kube/patterns.js';
import { splitApiVersion } from '../../kube/versions.js';
import { deletionMillisOf, optionalNames, optionalText, requireName, requireSeconds } from '../checked.js';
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
  /** The name in the pool's owner reference, which outlasts the MachinePool. */
  ownerName: string | undefined;
  cluster: Lookup<Fields>;
  machineKind: string | undefined;
  finalizer: string;
  lagMillis: number;
  /** What to publish for the cluster autoscaler. */
  nodeCapacity: Fields;
  now: number;
}

function machinePoolOf({ machinePool }: ObservedInfraMachinePool): Lookup<MachinePool> {
  if (isAbsent(machinePool)) return undefined;
  if (machinePool === 'unreadable') return machinePool;
  requireObject(requireV1Beta2(machinePool, 'MachinePool', 'machinePool').metadata, 'machinePool.metadata');
  return machinePool;
}

/** The MachinePools that the pool names as its owners. A copy of a pool's YAML starts with the original's. */
function ownerNamesOf(pool: ObjectLike): unknown[] {
  return itemsIn(asObject(pool).metadata?.ownerReferences)
    .filter(
      ({ apiVersion, kind }) => kind === 'MachinePool' && splitApiVersion(apiVersion).group === KINDS.MachinePool.group,
    )
    .map(({ name }) => name);
}

/** A MachinePool that has moved on to another infra pool leaves its owner reference behind on the old one. */
function isOwner(machinePool: MachinePool, pool: ObjectLike): boolean {
  const { metadata, spec } = asMachinePool(machinePool);
  const { apiGroup, kind, name } = spec?.template?.spec?.infrastructureRef ?? {};
  const ownerNames = ownerNamesOf(pool);
  return (
    // Nobody adopts a restored pool once it is being deleted.
    (ownerNames.includes(nameOf(machinePool)) || (ownerNames.length === 0 && isDeleting(pool))) &&
    metadata?.namespace === asObject(pool).metadata?.namespace &&
    apiGroup === splitApiVersion(pool.apiVersion).group &&
    kind === pool.kind &&
    name === nameOf(pool)
  );
}

/** Another object in the Cluster's place would hide a pause. */
export function requireCluster(given: unknown, wantedName: string | undefined): Lookup<Fields> {
  const cluster = lookupOf(given, 'cluster');
  if (!isFields(cluster)) return cluster;
  requireOneOf(['Cluster'], cluster.kind ?? 'Cluster', 'cluster.kind');
  const { name } = requireObject(cluster.metadata, 'cluster.metadata');
  if (!wantedName || name === wantedName) return cluster;
  return refuse('Invalid', 'cluster.metadata.name', `the owner's Cluster, ${quote(wantedName)}`, name);
}

/** The InfraMachines that exist must still be looked after, so a kind cannot be taken back. */
function machineKindOf(pool: ObjectLike, given: unknown): string | undefined {
  const stored = optionalText(
    asInfraPool(pool).status?.infrastructureMachineKind,
    `${POOL}.status.infrastructureMachineKind`,
  );
  const wanted = optionalText(given, 'machineKind');
  if (wanted && !matches(wanted, KIND, MAX_KIND)) refuse('Invalid', 'machineKind', 'a kind', wanted);
  if (wanted && stored && wanted !== stored) {
    throw new ClusterApiError('Forbidden', 'machineKind', `cannot change from ${quote(stored)} to ${quote(wanted)}`);
  }
  return stored ?? wanted;
}

export function lagMillisOf(maxLagSeconds: unknown): number {
  return requireSeconds(maxLagSeconds ?? DEFAULT_LAG_SECONDS, 'maxLagSeconds') * 1000;
}

/** The cluster autoscaler ignores the whole map if one value is not text. */
function requireTexts(value: unknown, path: string): Fields {
  const entries = Object.entries(requireObject(value, path)).filter(([, text]) => text !== undefined);
  return Object.fromEntries(entries.map(([key, text]) => [key, requireString(text, `${path}.${key}`)]));
}

/** An option that is left out leaves the status as it is, in case the provider writes it by itself. */
function nodeCapacityOf({ capacity, nodeInfo }: InfraMachinePoolOptions): Fields {
  const given = Object.entries({ capacity, nodeInfo }).filter(([, value]) => !isAbsent(value));
  return Object.fromEntries(given.map(([key, value]) => [key, requireTexts(value, key)]));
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
  const clusterLabel = asObject(pool).metadata?.labels?.[Label.ClusterName];
  return {
    pool,
    self,
    apiGroup,
    namespace: requireName(metadataOf(pool).namespace, `${POOL}.metadata.namespace`),
    deletedAt: deletionMillisOf(pool, POOL),
    machinePool,
    owner,
    ownerName: owner ? nameOf(owner) : textOf(ownerNamesOf(pool)[0]),
    cluster: requireCluster(observed.cluster, textOf(asMachinePool(owner).spec?.clusterName) ?? textOf(clusterLabel)),
    machineKind: machineKindOf(pool, options.machineKind),
    finalizer: requireName(options.finalizer ?? `${apiGroup}/instances`, 'finalizer'),
    lagMillis: lagMillisOf(options.maxLagSeconds),
    nodeCapacity: nodeCapacityOf(options),
    now,
  };
}
