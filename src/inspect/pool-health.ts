import { fieldsOf, isFields, itemsOf } from '../json/read.js';
import { metadataOf, nameOf, type ObjectLike } from '../kube/object.js';
import type { Health } from './health.js';
import { judgePool } from './judge-pool.js';
import { memberOf } from './members.js';
import { objectsIn } from './subject.js';

/** A pool, and whatever else is known of it. What is left out, or `'unreadable'`, is not judged. */
export interface ObservedPoolHealth<Pool extends ObjectLike = ObjectLike> {
  /** The MachinePool, in either version. An object whose type names another kind does not compile. */
  machinePool: 'MachinePool' extends Pool['kind'] ? Pool : never;
  /** Its provider's pool. */
  infraMachinePool?: ObjectLike | 'unreadable' | undefined;
  /** Its Machines. Those that another object owns are ignored. */
  machines?: readonly ObjectLike[] | 'unreadable' | undefined;
  /** The workload cluster's Nodes. The pool's own are found by provider ID. */
  nodes?: readonly ObjectLike[] | 'unreadable' | undefined;
}

function isOwnedByAnother(machine: unknown, pool: unknown): boolean {
  const owners = itemsOf(metadataOf(machine).ownerReferences).map(fieldsOf);
  return owners.length > 0 && !owners.some(({ kind, name }) => kind === 'MachinePool' && name === nameOf(pool));
}

/**
 * A verdict on a pool and whatever else is given of it, in either version. The Go controller's pool alone can hide
 * Nodes that are not ready, and an upgrade that is stuck. Never throws.
 *
 * @example
 * const { status, message } = poolHealth({ machinePool, infraMachinePool, machines, nodes });
 */
export function poolHealth<Pool extends ObjectLike>(observed: ObservedPoolHealth<Pool>): Health {
  const { machinePool, infraMachinePool, machines, nodes } = fieldsOf(observed);
  const ownMachines = objectsIn(machines).filter((machine) => !isOwnedByAnother(machine, machinePool));
  return judgePool(memberOf({ kind: 'MachinePool', ...fieldsOf(machinePool) }), {
    infra: isFields(infraMachinePool) ? memberOf(infraMachinePool) : undefined,
    machines: Array.isArray(machines) ? ownMachines.map(memberOf) : undefined,
    nodes: Array.isArray(nodes) ? objectsIn(nodes).map(memberOf) : undefined,
  }).health;
}
