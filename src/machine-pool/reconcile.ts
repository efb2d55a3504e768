import type { WriteOptions } from '../conditions/layout.js';
import { setCondition, setConditions } from '../conditions/write.js';
import { isConfigLagging } from '../instances/bootstrap-lag.js';
import { pausedConditionAs } from '../instances/paused-condition.js';
import { reuse } from '../json/equal.js';
import { isAbsent, unlessEmpty } from '../json/read.js';
import { type ClockOptions, nowOf } from '../json/time.js';
import { dropUndefinedInPlace, setIn, withFields } from '../json/update.js';
import type { Machine } from '../kinds/machine/v1beta2.js';
import { MACHINE_SPEC } from '../kinds/machine-pool/spec.js';
import type { MachinePool } from '../kinds/machine-pool/v1beta2.js';
import { generationOf, isDeleting, type ObjectLike, specOf, statusOf } from '../kube/object.js';
import { type ReplicaCounts, tally } from './facts/count-replicas.js';
import { type Facts, gatherFacts, requirePoolOf } from './facts/gather-facts.js';
import { followNodes, type RetiredNode } from './facts/node-refs.js';
import { findOutdated } from './facts/outdated-instances.js';
import type { ObservedMachinePool } from './observed.js';
import { type BootstrapReport, reportBootstrap, reportInfrastructure } from './status/dependencies.js';
import { machinesReady, machinesUpToDate, remediating, rollingOut } from './status/instance-conditions.js';
import { withLegacyStatus } from './status/legacy-status.js';
import { markMachines } from './status/mark-machines.js';
import { machinePoolPhase } from './status/phase.js';
import { available, deleting, findSlowDeletions, scaling } from './status/size-conditions.js';

/** What to write and do after one pass over a pool. */
export interface MachinePoolResult<Pool extends MachinePool = MachinePool, M extends ObjectLike = Machine> {
  /** The pool to store. It is the given object itself if nothing changed. */
  machinePool: Pool;
  /** The Machines whose status needs writing, by name. */
  changedMachines: M[];
  /** The instances to replace. Empty while the bootstrap config has an edit that its controller has not seen. */
  outdatedProviderIDs: string[];
  /** The instances that have no Node. Empty if the Nodes could not be read. */
  unmatchedProviderIDs: string[];
  /** The Nodes to delete, by name. */
  retiredNodes: RetiredNode[];
  /** When the clock alone would change the result. */
  requeueAfterSeconds?: number;
}

function withBootstrap<Pool>(pool: Pool, { isCreated, dataSecretName }: BootstrapReport): Pool {
  const named = dataSecretName ? setIn(pool, [...MACHINE_SPEC, 'bootstrap', 'dataSecretName'], dataSecretName) : pool;
  return isCreated ? setIn(named, ['status', 'initialization', 'bootstrapDataSecretCreated'], true) : named;
}

function withInfrastructure<Pool>(pool: Pool, { isProvisioned, provider, followed }: Facts): Pool {
  if (!isProvisioned || !provider) return pool;
  const ids = reuse(specOf(pool).providerIDList, unlessEmpty(followed.ids));
  const listed = setIn(pool, ['spec', 'providerIDList'], ids);
  return setIn(listed, ['status', 'initialization', 'infrastructureProvisioned'], true);
}

function withNodeRefs<Pool>(pool: Pool, nodeRefs: readonly unknown[] | undefined): Pool {
  return nodeRefs ? setIn(pool, ['status', 'nodeRefs'], reuse(statusOf(pool).nodeRefs, unlessEmpty(nodeRefs))) : pool;
}

function withCounters<Pool>(pool: Pool, counts: ReplicaCounts | undefined): Pool {
  if (!counts) return pool;
  const status = statusOf(pool);
  return withFields(pool, {
    status: withFields(status, { ...counts, versions: reuse(status.versions, counts.versions) }),
  });
}

function withObservedGeneration<Pool>(pool: Pool, wasAllRead: boolean): Pool {
  const generation = generationOf(pool);
  return wasAllRead && generation ? setIn(pool, ['status', 'observedGeneration'], generation) : pool;
}

/** The fewest whole seconds that take the clock past `moment`. */
export function secondsToPass(moment: number, now: number): number | undefined {
  return Number.isFinite(moment) ? Math.floor((moment - now) / 1000) + 1 : undefined;
}

/** `reconcileMachinePool`, and the facts that it went by. A paused pool has none. */
export function reconcileWithFacts<Pool extends MachinePool, M extends ObjectLike>(
  observed: ObservedMachinePool<Pool, M>,
  options: ClockOptions,
): { result: MachinePoolResult<Pool, M>; facts?: Facts<M> } {
  const paused = pausedConditionAs(requirePoolOf(observed), 'MachinePool', observed.cluster);
  const now = nowOf(options);
  const clock: ClockOptions = { now: options.now };
  const write: WriteOptions = { ...clock, layout: 'v1beta2' };
  if (paused.status !== 'False') {
    const machinePool = setCondition(observed.machinePool, paused, write);
    return {
      result: { machinePool, changedMachines: [], outdatedProviderIDs: [], unmatchedProviderIDs: [], retiredNodes: [] },
    };
  }

  const facts = gatherFacts(observed);
  const bootstrap = reportBootstrap(facts.pool, observed.bootstrapConfig);
  const infrastructure = reportInfrastructure(facts);
  // Without its Cluster a pool may be halfway through a move or a restore, and nobody can say whether it is paused.
  const isComplete = facts.followed.isComplete && !isAbsent(observed.cluster);
  const nodes = facts.nodes && followNodes(facts.pool, { ...facts.followed, isComplete }, facts.nodes);
  const counted = tally(facts, now);
  const slow = findSlowDeletions(facts.instances, now);
  const [scalingUp, scalingDown] = scaling(facts.pool, counted?.counts, slow);
  const rollout = rollingOut(facts.instances);
  const conditions = [
    available(facts.pool, infrastructure.condition, counted?.counts),
    bootstrap.condition,
    infrastructure.condition,
    machinesReady(facts),
    machinesUpToDate(facts.instances, now),
    rollout,
    scalingUp,
    scalingDown,
    remediating(facts),
    deleting(facts, slow, observed.machines === 'unreadable'),
    paused,
  ];

  let pool = withBootstrap(observed.machinePool, bootstrap);
  pool = withInfrastructure(pool, facts);
  pool = withNodeRefs(pool, nodes?.nodeRefs);
  pool = withCounters(pool, counted?.counts);
  pool = setConditions(pool, conditions, write);
  const resizing = [scalingUp, scalingDown];
  pool = withLegacyStatus(pool, { facts, bootstrap, infrastructure, counted, resizing, rollout }, write);
  pool = setIn(pool, ['status', 'phase'], machinePoolPhase(pool));
  pool = withObservedGeneration(pool, counted !== undefined && bootstrap.wasRead);

  const tellsOfSlowDeletions = scalingDown.status === 'True' || isDeleting(pool);
  const holdsUntil = Math.min(counted?.holdsUntil ?? Infinity, tellsOfSlowDeletions ? slow.holdsUntil : Infinity);
  // A replacement would boot from the Secret of the config as it was before its edit.
  const outdated = bootstrap.config && isConfigLagging(observed.bootstrapConfig) ? [] : findOutdated(facts);
  const result = dropUndefinedInPlace({
    machinePool: pool,
    changedMachines: markMachines(facts.instances, clock),
    outdatedProviderIDs: [...new Set(outdated.flatMap(({ providerID }) => providerID ?? []))].sort(),
    unmatchedProviderIDs: facts.nodes?.unmatchedIDs.toSorted() ?? [],
    retiredNodes: nodes?.retiredNodes ?? [],
    requeueAfterSeconds: secondsToPass(holdsUntil, now),
  });
  return { result, facts };
}

/**
 * Computes a pool's status, and the parts of its spec that follow its providers, from what the caller observed.
 * Pass `undefined` for an object that does not exist, and `'unreadable'` for one whose look-up failed.
 *
 * @example
 * const result = reconcileMachinePool({ machinePool, cluster, infraMachinePool, bootstrapConfig, nodes }, { now });
 * if (result.machinePool !== machinePool) await save(result.machinePool);
 * @throws {ClusterApiError} If the pool is not a v1beta2 MachinePool, an argument has the wrong type, or the provider's
 * IDs are past the limits of a MachinePool.
 */
export function reconcileMachinePool<Pool extends MachinePool, M extends ObjectLike = Machine>(
  observed: ObservedMachinePool<Pool, M>,
  options: ClockOptions,
): MachinePoolResult<Pool, M> {
  return reconcileWithFacts(observed, options).result;
}
