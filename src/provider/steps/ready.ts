import type { ObservedCondition } from '../../conditions/read.js';
import { verdict } from '../../conditions/verdicts.js';
import { counted, nameList } from '../../json/text.js';
import { type PoolCandidate, stampsOfMember } from '../facts/candidates.js';
import type { Pass } from './begin.js';
import { unreadable } from './publish.js';

/** The next thing that an instance needs to become available. */
function needOf({ context, inventory }: Pass, { member, availableAt }: PoolCandidate): string {
  const hasMachines = context.machineKind !== undefined;
  if (!member) return 'be listed by the cloud';
  if (Number.isFinite(availableAt)) return 'stay ready for minReadySeconds';
  if (hasMachines && !member.machine) return 'get a Machine';
  if (inventory.nodes && !member.node) return 'get a Node with the same provider ID';
  return hasMachines ? 'have an Available Machine' : 'have a Ready Node';
}

function waitsOf(pass: Pass, awaited: readonly PoolCandidate[]): string[] {
  const needs = awaited.map((candidate) => needOf(pass, candidate));
  return [...new Set(needs)].sort().map((need) => {
    const names = awaited.filter((_, index) => needs[index] === need).map(({ name }) => name);
    return `Waiting for ${nameList('instance', names.sort())} to ${need}`;
  });
}

/** A provider that loses the stamps would otherwise look settled after a change that replaced nothing. */
function unstampedNoteOf(live: readonly PoolCandidate[]): string | undefined {
  const names = live.filter(({ member }) => member && !stampsOfMember(member).revision).map(({ name }) => name);
  if (names.length === 0) return undefined;
  return `A new image or config will not replace ${nameList('instance', names.sort())}, listed without stamps`;
}

/** Ready, when the objects that tell which instances work are not known. */
export function unknownReadyOf({ inventory: { leftOut } }: Pass, objects: string): ObservedCondition {
  if (leftOut.length === 0) return unreadable(objects);
  return verdict(
    'Ready',
    'Unknown',
    'InternalError',
    `The provider did not pass ${leftOut.join(' or ')} to the planner`,
  );
}

/** The pool's Ready condition. A rollout that has stopped leaves the pool ready, and only the message shows why. */
export function readyOf(
  pass: Pass,
  candidates: readonly PoolCandidate[],
  { desired, obstacle }: { desired: number; obstacle: ObservedCondition | undefined },
): ObservedCondition {
  const { launchError } = pass.inventory;
  const live = candidates.filter(({ isDeleting }) => !isDeleting);
  const unavailable = live.filter(({ isAvailable }) => !isAvailable);
  const awaited = unavailable.filter(({ isUnfilled }) => !isUnfilled);
  const unfilled = unavailable.length - awaited.length;
  const awaitsCloud = obstacle || candidates.some(({ member }) => !member);
  const details = [
    obstacle?.message,
    ...waitsOf(pass, awaited),
    unfilled > 0 && `Waiting for the cloud to start ${counted(unfilled, 'instance')}`,
    unstampedNoteOf(live),
    launchError && awaitsCloud && `The last launch failed: ${launchError}`,
  ].filter(Boolean);

  const available = live.length - unavailable.length;
  if (available >= desired) return verdict('Ready', 'True', 'Ready', details.join('. '));
  const count = `${available} of ${counted(desired, 'instance')} available`;
  return verdict('Ready', 'False', obstacle?.reason ?? 'WaitingForReplicasReady', [count, ...details].join('. '));
}
