// A pool with a group is deleted in four steps: its instances, its group, its Nodes and its finalizer.
import { mayYetShow } from '../facts/inventory.js';
import type { Member } from '../facts/members.js';
import type { CloudInstance } from '../observed.js';
import type { Pass } from '../steps/begin.js';
import { areCachesComplete, doomedByDeletion, planDeletion, waitingToGo } from '../steps/deletion.js';
import { capacityOf } from './capacity.js';
import { planSize } from './size-step.js';
import type { ScalingGroup, ScalingGroupPlan } from './types.js';

/** Whether the group has no instance left that could be in use. */
function isEmptied(pass: Pass, group: ScalingGroup, deletedAt: number): boolean {
  const { members, areMachinesUnreadable } = pass.inventory;
  if (areMachinesUnreadable) return false;
  if (members.byName.size === 0 && group.size === 0) return true;
  // An autoscaler may refill the group for ever. What it starts now gets no Machine, and no Pods.
  const isLatecomer = ({ instance, createdMillis, machine, infraMachine }: Member): boolean =>
    !!instance.createdAt && createdMillis > deletedAt && !machine && !infraMachine;
  return areCachesComplete(pass, deletedAt) && [...members.byName.values()].every(isLatecomer);
}

export function planGroupDeletion<Instance extends CloudInstance>(
  pass: Pass<Instance>,
  group: ScalingGroup | undefined,
  deletedAt: number,
): ScalingGroupPlan<Instance> {
  const { context, inventory } = pass;
  const last = inventory.inFlight.template;
  const creation = !group && last && mayYetShow(context, inventory.inFlight, last.at) ? last : undefined;
  const deleteGroup = group && isEmptied(pass, group, deletedAt) ? true : undefined;
  const capacity = capacityOf(pass, group);
  const doomed = deleteGroup ? [] : doomedByDeletion(pass, deletedAt);
  const { terminate, record } = planSize(pass, capacity, { wanted: capacity.size, doomed, isWatching: false });
  const inFlight = { ...inventory.inFlight, ...record, template: creation };
  const lastOfCloud = group || creation ? waitingToGo('the scaling group') : undefined;
  return { ...planDeletion(pass, { deletedAt, inFlight, lastOfCloud }), terminate, deleteGroup };
}
