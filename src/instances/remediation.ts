import { isFalse } from '../conditions/read.js';
import type { ObjectLike } from '../kube/object.js';

/** Whether a MachineHealthCheck has found the Machine unhealthy, and has left it to its owner to replace. */
export function awaitsRemediation(machine: ObjectLike | undefined): boolean {
  return isFalse(machine, 'HealthCheckSucceeded') && isFalse(machine, 'OwnerRemediated');
}
