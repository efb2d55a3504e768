// Each instance's state, as a rollout sees it.

import { isTrue, storedEntry } from '../../conditions/read.js';
import { asNode, asObject, templateSpecOf } from '../../instances/read.js';
import { runningVersionOf } from '../../instances/running-version.js';
import { isWorthReplacing, type Stamps, stampsIn, stampsOf, upToDateRule } from '../../instances/up-to-date.js';
import { millisOf } from '../../json/time.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { Annotation } from '../../kube/names.js';
import { isDeleting } from '../../kube/object.js';
import { requireCount } from '../checked.js';
import { type Candidate, hasDeletionTaint, isMarkedBy } from '../plan-rollout.js';
import type { Context } from './context.js';
import type { InFlight } from './in-flight.js';
import type { Member, Members } from './members.js';
import { type InstanceTemplate, MACHINE_SPEC_PATH } from './template.js';

export interface PoolCandidate extends Candidate {
  /** `undefined` for an instance that the cloud does not list yet. */
  member: Member | undefined;
  failureDomain: string | undefined;
  /** When it is or will be available. Infinite while it is not ready. */
  availableAt: number;
}

function availableAtOf({ machine, node }: Member, hasMachines: boolean, minReadyMillis: number): number {
  const isReady = hasMachines ? isTrue(machine?.object, 'Available') : isTrue(node, 'Ready') && !isDeleting(node);
  if (!isReady) return Number.POSITIVE_INFINITY;
  if (minReadyMillis === 0) return 0;
  // The Go controller does not copy minReadySeconds to a pool's Machines, so their Available does not cover it.
  const readySince = millisOf(storedEntry(hasMachines ? machine?.object : node, 'Ready')?.lastTransitionTime);
  return (readySince ?? Number.POSITIVE_INFINITY) + minReadyMillis;
}

/** The listing's stamps, or else those of the objects that stand for the instance. */
export function stampsOfMember({ instance, infraMachine, machine, node }: Member): Stamps {
  const listed = stampsIn(instance.stamps);
  return listed.revision ? listed : stampsOf(infraMachine?.object, machine?.object, node);
}

function outdatedRule(owner: MachinePool, { stamps: wanted }: InstanceTemplate): (member: Member) => boolean {
  const revision = wanted[Annotation.Revision];
  const rule = upToDateRule(owner, revision);
  return (member) => {
    const { machine, node } = member;
    const stamps = stampsOfMember(member);
    if (!isWorthReplacing(stamps, revision)) return false;
    return rule(runningVersionOf({ node, machine: machine?.object }), stamps) !== undefined;
  };
}

function isLeaving({ instance, infraMachine, machine }: Member, { removing }: InFlight): boolean {
  return !!(instance.isTerminating || infraMachine?.isDeleting || machine?.isDeleting) || removing.has(instance.name);
}

/** An instance that is on its way. It counts as up to date until the cloud lists it. */
export function pendingCandidate(
  known: Pick<PoolCandidate, 'name' | 'isDeleting' | 'createdMillis' | 'failureDomain'>,
): PoolCandidate {
  return {
    member: undefined,
    name: known.name,
    isAvailable: false,
    isOutdated: false,
    isDeleting: known.isDeleting,
    isMarked: false,
    isTainted: false,
    isUnfilled: false,
    createdMillis: known.createdMillis,
    failureDomain: known.failureDomain,
    availableAt: Number.POSITIVE_INFINITY,
  };
}

export function candidatesOf(
  context: Context,
  owner: MachinePool,
  template: InstanceTemplate,
  { members, inFlight }: { members: Members; inFlight: InFlight },
): PoolCandidate[] {
  const hasMachines = context.machineKind !== undefined;
  const minReady = requireCount(templateSpecOf(owner).minReadySeconds ?? 0, `${MACHINE_SPEC_PATH}.minReadySeconds`);
  const isOutdated = outdatedRule(owner, template);
  return Array.from(members.byName.values(), (member): PoolCandidate => {
    const availableAt = availableAtOf(member, hasMachines, minReady * 1000);
    return {
      member,
      name: member.instance.name,
      isAvailable: availableAt <= context.now,
      isOutdated: isOutdated(member),
      isDeleting: isLeaving(member, inFlight),
      isMarked: isMarkedBy(asObject(hasMachines ? member.machine?.object : member.node).metadata?.annotations),
      isTainted: hasDeletionTaint(asNode(member.node).spec?.taints),
      isUnfilled: false,
      createdMillis: member.createdMillis,
      failureDomain: member.instance.failureDomain,
      availableAt,
    };
  });
}
