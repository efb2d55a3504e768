// Each instance's state, as a rollout sees it.
import { isTrue, storedEntry } from '../../conditions/read.js';
import { fieldsOf, textOf } from '../../json/read.js';
import { millisOf } from '../../json/time.js';
import { machineSpecOf } from '../../kinds/machine-pool/spec.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { Annotation } from '../../kube/names.js';
import { isDeleting, metadataOf, specOf, statusOf } from '../../kube/object.js';
import { isWorthReplacing, stampsIn, stampsOf, upToDateRule } from '../../replicas/up-to-date.js';
import { requireCount } from '../checked.js';
import { type Candidate, isMarkedBy } from '../plan-rollout.js';
import type { Context } from './context.js';
import type { InFlight, PendingLaunch } from './in-flight.js';
import { instanceNameOf } from './instance-names.js';
import type { Member, Members } from './members.js';
import { type InstanceTemplate, MACHINE_SPEC_PATH } from './template.js';

export interface PoolCandidate extends Candidate {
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

function outdatedRule(owner: MachinePool, { stamps: wanted }: InstanceTemplate): (member: Member) => boolean {
  const revision = wanted[Annotation.Revision];
  const rule = upToDateRule(owner, revision);
  return ({ instance, infraMachine, machine, node }) => {
    const listed = stampsIn(instance.stamps);
    const stamps = listed.revision ? listed : stampsOf(infraMachine?.object, machine?.object, node);
    if (!isWorthReplacing(stamps, revision)) return false;
    const running = textOf(fieldsOf(statusOf(node).nodeInfo).kubeletVersion);
    return rule(running ?? textOf(specOf(machine?.object).version), stamps) !== undefined;
  };
}

function isLeaving({ instance, infraMachine, machine }: Member, { removing }: InFlight): boolean {
  return !!(instance.isTerminating || infraMachine?.isDeleting || machine?.isDeleting) || removing.has(instance.name);
}

/** What a launch was made from is judged once the cloud lists it. */
function pendingCandidate(context: Context, launch: PendingLaunch, { removing }: InFlight): PoolCandidate {
  const name = instanceNameOf(context, launch.suffix);
  return {
    name,
    isAvailable: false,
    isOutdated: false,
    isDeleting: removing.has(name),
    isMarked: false,
    createdMillis: launch.launchedAt,
    failureDomain: launch.failureDomain,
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
  const minReady = requireCount(machineSpecOf(owner).minReadySeconds ?? 0, `${MACHINE_SPEC_PATH}.minReadySeconds`);
  const isOutdated = outdatedRule(owner, template);
  const listed = Array.from(members.byName.values(), (member): PoolCandidate => {
    const availableAt = availableAtOf(member, hasMachines, minReady * 1000);
    return {
      name: member.instance.name,
      isAvailable: availableAt <= context.now,
      isOutdated: isOutdated(member),
      isDeleting: isLeaving(member, inFlight),
      isMarked: isMarkedBy(metadataOf(hasMachines ? member.machine?.object : member.node).annotations),
      createdMillis: member.createdMillis,
      failureDomain: member.instance.failureDomain,
      availableAt,
    };
  });
  return listed.concat(inFlight.launching.map((launch) => pendingCandidate(context, launch, inFlight)));
}
