import { isWorthReplacing } from '../../instances/up-to-date.js';
import { compareText } from '../../json/text.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { nameOf, type ObjectLike, providerIDOf } from '../../kube/object.js';
import type { ObservedInstances } from '../observed.js';
import { type Facts, gatherFacts } from './gather-facts.js';

/** An instance to replace. */
export interface OutdatedInstance {
  /** `Machine`, or `Node` in a pool without Machines. */
  kind: 'Machine' | 'Node';
  /** The Machine's or Node's name. */
  name: string;
  /** Its provider ID, if it has one yet. */
  providerID?: string;
  /** Why, such as `Version v1.33.4, v1.34.1 required` or `Template changed`. */
  reason: string;
}

export function findOutdated({ instances, revision }: Facts): OutdatedInstance[] {
  if (!instances) return [];
  const outdated: OutdatedInstance[] = [];
  for (const { object, stamps, outdatedBy: reason } of instances.items) {
    if (!reason || !isWorthReplacing(stamps, revision)) continue;
    outdated.push(
      dropUndefinedInPlace({ kind: instances.kind, name: nameOf(object), providerID: providerIDOf(object), reason }),
    );
  }
  return outdated.sort((a, b) => compareText(a.name, b.name));
}

/**
 * The instances to replace, by name: those that are not up to date, and not stamped with the present revision.
 * Names none if the infra pool or the instances could not be read.
 *
 * @example
 * const [next] = outdatedInstances({ machinePool, infraMachinePool, nodes, revision });
 * @throws {ClusterApiError} If the pool is not a v1beta2 MachinePool, an argument has the wrong type, or the provider's
 * IDs are past the limits of a MachinePool.
 */
export function outdatedInstances(observed: ObservedInstances<MachinePool, ObjectLike>): OutdatedInstance[] {
  return findOutdated(gatherFacts(observed));
}
