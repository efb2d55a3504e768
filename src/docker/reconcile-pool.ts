import type { WriteOptions } from '../conditions/layout.js';
import { setCondition, setConditions } from '../conditions/write.js';
import { providerIDOf } from '../machine-pool/nodes.js';
import { pausedConditionAs } from '../machine-pool/paused.js';
import { desiredReplicasOf } from '../machine-pool/spec.js';
import { internalError } from '../machine-pool/verdicts.js';
import { reuse } from '../meta/equal.js';
import {
  generationOf,
  initializationOf,
  type Lookup,
  nameOf,
  type ObjectLike,
  specOf,
  statusOf,
} from '../meta/object.js';
import { type ListLookup, listLookupOf, lookupOf, requireV1Beta2 } from '../meta/observed.js';
import { type Fields, fieldsOf, itemsOf, unlessEmpty } from '../meta/read.js';
import { requireObject } from '../meta/require.js';
import { compareText } from '../meta/text.js';
import type { ClockOptions } from '../meta/time.js';
import { compact, setIn, withFields } from '../meta/update.js';
import type { DockerMachinePool } from '../v1beta2/docker.js';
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
  return compact({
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
