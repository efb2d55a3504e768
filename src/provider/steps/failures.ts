// The instances to replace whatever a rollout's limits say: those that a health check gave up on, or that never joined.
import { isTrue } from '../../conditions/read.js';
import { nodeIDOf } from '../../instances/nodes-by-id.js';
import { pausingAnnotationOf } from '../../instances/pause.js';
import { asMachine, asNode } from '../../instances/read.js';
import { awaitsRemediation } from '../../instances/remediation.js';
import { idListOf } from '../../instances/same-id.js';
import { isAbsent } from '../../json/read.js';
import { millisOf } from '../../json/time.js';
import type { ObjectLike } from '../../kube/object.js';
import { requireSeconds } from '../checked.js';
import type { PoolCandidate } from '../facts/candidates.js';
import type { Member } from '../facts/members.js';
import type { InfraMachinePoolOptions } from '../options.js';
import type { Pass } from './begin.js';

export interface Failures {
  /** In order of name. */
  names: readonly string[];
  /** The count to record, if it can be told. */
  joinFailures?: number | undefined;
  /** When the next instance will have had its time to join. */
  nextTimeoutAt: number;
}

export const NO_FAILURES: Failures = { names: [], nextTimeoutAt: Number.POSITIVE_INFINITY };

/** The time to join doubles with each failure, up to 32 times the timeout. */
const MAX_DOUBLINGS = 5;

function showsNode(machine: ObjectLike | undefined): boolean {
  return !!asMachine(machine).status?.nodeRef || isTrue(machine, 'Available');
}

/** Whether nothing suggests that an instance has a Node, or ever had one. */
function neverJoinedRule(nodes: readonly ObjectLike[]): (member: Member) => boolean {
  const { spellingsOf } = idListOf(nodes.flatMap((node) => nodeIDOf(node) ?? []));
  // A Node gets its ID some time after it joins, and until then could be that of any instance older than itself.
  const newestWithoutID = nodes
    .filter((node) => !nodeIDOf(node))
    .reduce((newest, node) => Math.max(newest, millisOf(asNode(node).metadata?.creationTimestamp) ?? Infinity), 0);
  return ({ providerID, machine, createdMillis }) =>
    !showsNode(machine?.object) && newestWithoutID < createdMillis && !spellingsOf(providerID).length;
}

function findJoinFailures(
  { context, inventory }: Pass,
  staying: readonly Member[],
  { timeoutSeconds, desired }: { timeoutSeconds: number; desired: number },
): Failures {
  const { nodes, inFlight } = inventory;
  if (!nodes) return NO_FAILURES;
  const withoutNode = staying.filter(({ node }) => !node);
  if (withoutNode.length === 0) return { ...NO_FAILURES, joinFailures: staying.length >= desired ? 0 : undefined };

  const wait = timeoutSeconds * 1000 * 2 ** Math.min(inFlight.joinFailures, MAX_DOUBLINGS);
  const names: string[] = [];
  let nextTimeoutAt = Number.POSITIVE_INFINITY;
  for (const { instance, createdMillis } of withoutNode.filter(neverJoinedRule(nodes))) {
    if (isAbsent(instance.createdAt)) continue;
    if (createdMillis + wait <= context.now) names.push(instance.name);
    else nextTimeoutAt = Math.min(nextTimeoutAt, createdMillis + wait);
  }
  return { names, nextTimeoutAt, joinFailures: inFlight.joinFailures + Number(names.length > 0) };
}

function isPaused({ machine }: Member): boolean {
  return !!machine && pausingAnnotationOf(machine.object, machine.path) !== undefined;
}

export function findFailures(
  pass: Pass,
  candidates: readonly PoolCandidate[],
  { options, desired }: { options: InfraMachinePoolOptions; desired: number },
): Failures {
  const staying: Member[] = [];
  for (const { member, isDeleting } of candidates) if (member && !isDeleting) staying.push(member);
  const unhealthy = staying.filter((member) => awaitsRemediation(member.machine?.object) && !isPaused(member));
  const { joinTimeoutSeconds } = options;
  const unjoined = isAbsent(joinTimeoutSeconds)
    ? { ...NO_FAILURES, joinFailures: 0 }
    : findJoinFailures(
        pass,
        staying.filter((member) => !isPaused(member)),
        { timeoutSeconds: requireSeconds(joinTimeoutSeconds, 'joinTimeoutSeconds'), desired },
      );
  return { ...unjoined, names: [...unjoined.names, ...unhealthy.map(({ instance }) => instance.name)].sort() };
}
