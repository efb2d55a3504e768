// The MachinePool whose name the pool's Machines and Nodes carry. A deletion needs it after the MachinePool has gone.
import type { NodeOwner } from '../../instances/node-owner.js';
import { asMachinePool, asObject } from '../../instances/read.js';
import { textOf } from '../../json/read.js';
import { machinePoolLabelValue } from '../../kinds/machine-pool/label-value.js';
import { Label } from '../../kube/names.js';
import type { ObjectLike } from '../../kube/object.js';
import { requireName } from '../checked.js';
import type { Context } from './context.js';

export type PoolLabels = Readonly<Record<string, string>>;

export function nodeOwnerOf({ pool, owner, ownerName, namespace }: Context): NodeOwner {
  const clusterName = owner
    ? requireName(asMachinePool(owner).spec?.clusterName, 'machinePool.spec.clusterName')
    : textOf(asObject(pool).metadata?.labels?.[Label.ClusterName]);
  return { name: ownerName, namespace, clusterName };
}

/** The two labels by which Cluster API finds a pool's InfraMachines, and which it puts on their Machines. */
export function poolLabelsOf(context: Context): PoolLabels | undefined {
  const { name, clusterName } = nodeOwnerOf(context);
  // A MachinePool that refers to another infra pool has given its labels to that one.
  if (!name || !clusterName || (context.machinePool && !context.owner)) return undefined;
  return { [Label.ClusterName]: clusterName, [Label.PoolName]: machinePoolLabelValue(name) };
}

export function hasLabels(object: ObjectLike, wanted: PoolLabels): boolean {
  const labels = asObject(object).metadata?.labels;
  return (
    labels?.[Label.PoolName] === wanted[Label.PoolName] && labels?.[Label.ClusterName] === wanted[Label.ClusterName]
  );
}
