import { storedEntry } from '../../conditions/read.js';
import { areReplicasManaged } from '../../instances/managed-replicas.js';
import { countOf, isOneOf, itemsOf } from '../../json/read.js';
import { requireV1Beta2 } from '../../kinds/identify.js';
import { MachinePoolPhase } from '../../kinds/machine-pool/constants.js';
import { desiredReplicasOf } from '../../kinds/machine-pool/spec.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { deprecatedStatusOf, initializationOf, isDeleting, statusOf } from '../../kube/object.js';

/**
 * The Go controller copies the provider's count into `readyReplicas`, even if no Node ever joined. Its legacy counters
 * follow the Nodes, and leave out a zero. Its pools are those without the condition MachinesReady.
 */
function readyCountOf(pool: unknown): number {
  const legacy = deprecatedStatusOf(pool);
  const legacyReady = countOf(legacy.readyReplicas) ?? (countOf(legacy.unavailableReplicas) ? 0 : undefined);
  const ready = countOf(statusOf(pool).readyReplicas);
  return (storedEntry(pool, 'MachinesReady') ? (ready ?? legacyReady) : (legacyReady ?? ready)) ?? 0;
}

function sizePhase(pool: unknown, desired: number): MachinePoolPhase {
  const ready = readyCountOf(pool);
  if (ready === desired) return 'Running';
  if (areReplicasManaged(pool)) return 'Scaling';
  return ready < desired ? 'ScalingUp' : 'ScalingDown';
}

/**
 * The phase that a pool's spec and status imply. It is for people: programs should read the conditions.
 *
 * @example
 * console.log(`${pool.metadata.name} is ${machinePoolPhase(pool)}`);
 * @throws {ClusterApiError} If `pool` is not a v1beta2 MachinePool.
 */
export function machinePoolPhase(pool: MachinePool): MachinePoolPhase {
  const { phase, nodeRefs } = statusOf(requireV1Beta2(pool, 'MachinePool', 'pool'));
  const { infrastructureProvisioned, bootstrapDataSecretCreated } = initializationOf(pool);
  const desired = desiredReplicasOf(pool);
  if (isDeleting(pool)) return 'Deleting';
  if (infrastructureProvisioned === true && desired !== undefined) return sizePhase(pool, desired);
  if (itemsOf(nodeRefs).length) return 'Provisioned';
  if (bootstrapDataSecretCreated === true && infrastructureProvisioned !== true) return 'Provisioning';
  return isOneOf(Object.values(MachinePoolPhase), phase) && phase !== 'Failed' ? phase : 'Pending';
}
