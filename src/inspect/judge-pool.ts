// A pool's verdict and counters, after counting its instances ourselves.

import { providerIDsOf } from '../contract/read.js';
import { nodesByID } from '../instances/nodes-by-id.js';
import { whyScaling } from '../instances/replica-counters.js';
import { runningVersionOf } from '../instances/running-version.js';
import type { ReplicaCounters } from '../instances/stored-counters.js';
import { type UpToDateRule, versionRule } from '../instances/up-to-date.js';
import type { Health } from './health.js';
import type { Member } from './members.js';
import { shortfall } from './why-unsettled.js';

/** What is known around a pool. A list that is `undefined` was not given, which is not the same as empty. */
export interface PoolParts {
  infra: Member | undefined;
  machines: readonly Member[] | undefined;
  nodes: readonly Member[] | undefined;
}

export function isReady({ summary }: Member): boolean {
  return summary?.status === 'True';
}

function about({ kind, name }: Member, message: string | undefined): string {
  return `${kind} ${name}: ${message}`;
}

function whyOutdated({ object }: Member, rule: UpToDateRule): string | undefined {
  return rule(runningVersionOf({ machine: object }));
}

/** One Node for each ID that has any. */
function nodesWithIDs(ids: ReadonlySet<string>, nodes: readonly Member[]): Member[] {
  const byID = nodesByID(nodes.map(({ object }) => object));
  const members = new Map<unknown, Member>(nodes.map((node) => [node.object, node]));
  return [...ids].flatMap((id) => members.get(byID.get(id)) ?? []);
}

function recount(
  stored: ReplicaCounters,
  replicas: number,
  instances: readonly Member[],
  rule: UpToDateRule,
): ReplicaCounters {
  const ready = instances.filter(isReady).length;
  const upToDate = instances.filter((one) => !whyOutdated(one, rule)).length;
  // The pool may know more: of minReadySeconds, and of a changed template.
  const availableReplicas = Math.min(stored.availableReplicas ?? ready, ready);
  const upToDateReplicas = Math.min(stored.upToDateReplicas ?? upToDate, upToDate);
  return { ...stored, replicas, readyReplicas: ready, availableReplicas, upToDateReplicas };
}

/** The first by name of the instances that are not `Current`, or else of those that are outdated. */
function firstTrouble(instances: readonly Member[], rule: UpToDateRule): string | undefined {
  const unhealthy = instances.filter(({ health }) => health.status !== 'Current');
  const troubles = unhealthy.length
    ? unhealthy.map((one) => about(one, one.health.message))
    : instances.filter((one) => whyOutdated(one, rule)).map((one) => about(one, whyOutdated(one, rule)));
  return troubles.sort()[0];
}

/** The parts can only make a verdict worse: the pool's controller sees things that they do not show. */
function worsen(own: Health, infra: Member | undefined, trouble: string | undefined): Health {
  if (own.status !== 'Current' && own.status !== 'InProgress') return own;
  if (infra && infra.health.status !== 'Current') {
    const { status, message } = infra.health;
    return { status: status === 'Terminating' ? 'InProgress' : status, message: about(infra, message) };
  }
  return trouble ? { status: 'InProgress', message: trouble } : own;
}

export function judgePool(
  pool: Member,
  { infra, machines, nodes }: PoolParts,
): { health: Health; counters: ReplicaCounters } {
  const { object, counters: stored } = pool;
  const rule = versionRule(object);
  const ids = providerIDsOf((infra ?? pool).object);
  const ownNodes = nodes && ids.size ? nodesWithIDs(ids, nodes) : undefined;
  const ownMachines = machines?.length || infra?.status.infrastructureMachineKind ? machines : undefined;
  // The Go controller calls the desired replicas up to date before the provider has launched any.
  const instances = ownMachines ?? (infra && !ids.size ? [] : ownNodes);
  const replicas = ownMachines?.length ?? ids.size;

  const trouble =
    firstTrouble([...(ownMachines ?? []), ...(ownNodes ?? [])], rule) ??
    (instances || infra ? whyScaling(replicas, stored.desiredReplicas ?? replicas) : undefined) ??
    shortfall(instances?.length, replicas, 'instances have a Node');
  return {
    health: worsen(pool.health, infra, trouble),
    counters: instances ? recount(stored, replicas, instances, rule) : stored,
  };
}
