import { isAbsent } from '../json/read.js';
import { Annotation } from '../kube/names.js';
import { asMachinePool } from './read.js';

/** Whether an autoscaler outside Cluster API sets the pool's size. */
export function areReplicasManaged(machinePool: unknown): boolean {
  const manager = asMachinePool(machinePool).metadata?.annotations?.[Annotation.ReplicasManagedBy];
  return !isAbsent(manager) && manager !== 'false';
}
