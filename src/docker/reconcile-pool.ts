import type { WriteOptions } from '../conditions/layout.js';
import { internalError } from '../conditions/verdicts.js';
import { setCondition, setConditions } from '../conditions/write.js';
import { pausedConditionAs } from '../instances/paused-condition.js';
import { reuse } from '../json/equal.js';
import { type Fields, fieldsOf, itemsOf, unlessEmpty } from '../json/read.js';
import { requireObject } from '../json/require.js';
import { compareText } from '../json/text.js';
import type { ClockOptions } from '../json/time.js';
import { dropUndefinedInPlace, setIn, withFields } from '../json/update.js';
import type { DockerMachinePool } from '../kinds/docker/v1beta2.js';
import { requireV1Beta2 } from '../kinds/identify.js';
import { desiredReplicasOf } from '../kinds/machine-pool/spec.js';
import { type ListLookup, type Lookup, listLookupOf, lookupOf } from '../kube/lookup.js';
import {
  generationOf,
  initializationOf,
  nameOf,
  type ObjectLike,
  providerIDOf,
  specOf,
  statusOf,
} from '../kube/object.js';
import { isReady, withPoolConditions } from './pool-conditions.js';

/** All that a DockerMachinePool's status is computed from. */
export interface ObservedDockerMachinePool<T extends DockerMachinePool = DockerMachinePool> {
  /** The DockerMachinePool, in v1beta2. */
  dockerMachinePool: T;
  /** The Cluster that it belongs to. */
  cluster: Lookup;
  /** The MachinePool that owns it. */
  machinePool: Lookup;
  /** Its own DockerMachines, with those that are being deleted. */
  dockerMachines: ListLookup<ObjectLike>;
}

function instanceOf(machine: ObjectLike): Fields {
  const providerID = providerIDOf(machine);
  return dropUndefinedInPlace({
    instanceName: nameOf(machine),
    providerID,
    addresses: unlessEmpty(itemsOf(statusOf(machine).addresses)),
    ready: isReady(machine),
    bootstrapped: providerID !== undefined,
  });
}

function withInstances<T>(pool: T, machines: readonly ObjectLike[], isProvisioned: boolean): T {
  const ids = [...new Set(machines.flatMap((machine) => providerIDOf(machine) ?? []))].sort();
  const instances = machines.toSorted((a, b) => compareText(nameOf(a), nameOf(b))).map(instanceOf);
  const stored = statusOf(pool);
  return withFields(pool, {
    spec: withFields(fieldsOf(pool).spec, { providerIDList: reuse(specOf(pool).providerIDList, unlessEmpty(ids)) }),
    status: withFields(stored, {
      ready: isProvisioned,
      replicas: machines.length,
      instances: reuse(stored.instances, unlessEmpty(instances)),
      infrastructureMachineKind: 'DockerMachine',
      observedGeneration: generationOf(pool),
    }),
  });
}

/**
 * The DockerMachinePool with its side of the contract filled in from its DockerMachines, or the given object itself if
 * nothing changed. Creating and deleting DockerMachines stays with the caller.
 *
 * @example
 * const next = reconcileDockerMachinePool({ dockerMachinePool, cluster, machinePool, dockerMachines }, { now });
 * @throws {ClusterApiError} If the object is not a v1beta2 DockerMachinePool, or an argument has the wrong type.
 */
export function reconcileDockerMachinePool<T extends DockerMachinePool>(
  observed: ObservedDockerMachinePool<T>,
  options: ClockOptions,
): T {
  requireV1Beta2(requireObject(observed, 'observed').dockerMachinePool, 'DockerMachinePool', 'dockerMachinePool');
  const given = observed.dockerMachinePool;
  const write: WriteOptions = { now: options?.now, layout: 'v1beta2' };
  const paused = pausedConditionAs(given, 'DockerMachinePool', observed.cluster);
  const pool = setCondition(given, paused, write);
  if (paused.status !== 'False') return pool;

  const machines = listLookupOf(observed.dockerMachines, 'dockerMachines');
  if (!machines) return setConditions(pool, ['ReplicasReady', 'Ready'].map(internalError), write);

  const desired = desiredReplicasOf(lookupOf(observed.machinePool, 'machinePool')) ?? Number.POSITIVE_INFINITY;
  const flag = initializationOf(pool).provisioned;
  const isProvisioned = flag === true || statusOf(pool).ready === true || machines.filter(isReady).length >= desired;
  const updated = withPoolConditions(withInstances(pool, machines, isProvisioned), { machines, isProvisioned }, write);

  // The Go provider's CRD prunes this flag. Setting it alone would make every pass a write.
  const maySetFlag = updated !== given || flag === false;
  return isProvisioned && maySetFlag ? setIn(updated, ['status', 'initialization', 'provisioned'], true) : updated;
}
