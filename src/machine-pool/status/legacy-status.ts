import type { WriteOptions } from '../../conditions/layout.js';
import { getCondition } from '../../conditions/legacy/read.js';
import { summarizeConditions } from '../../conditions/legacy/summarize.js';
import { type ConditionInput, setCondition, setConditions } from '../../conditions/legacy/write.js';
import type { ObservedCondition } from '../../conditions/read.js';
import { type Fields, unlessEmpty } from '../../json/read.js';
import { truncate } from '../../json/text.js';
import { setIn, withFields } from '../../json/update.js';
import { MAX_LEGACY_MESSAGE } from '../../kube/limits.js';
import { deprecatedStatusOf, type ObjectLike } from '../../kube/object.js';
import type { Tally } from '../facts/count-replicas.js';
import type { Facts } from '../facts/gather-facts.js';
import type { BootstrapReport, DependencyReport } from './dependencies.js';

export interface LegacyFacts {
  facts: Facts;
  bootstrap: BootstrapReport;
  infrastructure: DependencyReport;
  counted: Tally | undefined;
  /** ScalingUp and ScalingDown. */
  resizing: readonly ObservedCondition[];
  rollout: ObservedCondition;
}

const PARTS_OF_READY: readonly string[] = ['BootstrapReady', 'InfrastructureReady', 'ReplicasReady'];

/** The infra pool's failure, else the bootstrap config's. A stored one is cleared only when both were read. */
function failureFields({ facts: { provider }, bootstrap }: LegacyFacts): Fields {
  const failed = [provider, bootstrap.config].find((view) => view?.failureReason || view?.failureMessage);
  if (!failed && !(provider && bootstrap.wasRead)) return {};
  const cut = (text: string | undefined): string | undefined => text && truncate(text, MAX_LEGACY_MESSAGE);
  return { failureReason: cut(failed?.failureReason), failureMessage: cut(failed?.failureMessage) };
}

function withLegacyFields<T>(pool: T, given: LegacyFacts): T {
  const { counted } = given;
  const stored = deprecatedStatusOf(pool);
  const updated = withFields(stored, {
    ...failureFields(given),
    ...(counted && {
      readyReplicas: counted.legacy.ready || undefined,
      availableReplicas: counted.legacy.available || undefined,
      unavailableReplicas: Math.max(counted.counts.replicas - counted.legacy.available, 0) || undefined,
    }),
  });
  return updated === stored ? pool : setIn(pool, ['status', 'deprecated', 'v1beta1'], unlessEmpty(updated));
}

function trueUnless(type: string, problem: Omit<ConditionInput, 'type' | 'status'> | undefined): ConditionInput {
  return { type, status: problem ? 'False' : 'True', ...problem };
}

function replicaConditions({ counts, legacy }: Tally, { resizing, rollout }: LegacyFacts): ConditionInput[] {
  const isWaiting = legacy.ready < counts.replicas;
  const isRolling = rollout.status === 'True';
  const resize = resizing.find(({ status }) => status === 'True');
  const knowsSize = resizing.every(({ status }) => status !== 'Unknown');
  return [
    trueUnless('ReplicasReady', isWaiting ? { reason: 'WaitingForReplicasReady', severity: 'Info' } : undefined),
    trueUnless(
      'ReplicasSpecUpToDate',
      isRolling ? { reason: 'RollingUpdateInProgress', severity: 'Warning' } : undefined,
    ),
    ...(knowsSize
      ? [trueUnless('Resized', resize && { reason: resize.reason, severity: 'Warning', message: resize.message })]
      : []),
  ];
}

/** Writes `status.deprecated.v1beta1`. A condition whose facts could not be read stays as it is. */
export function withLegacyStatus<T extends ObjectLike>(pool: T, given: LegacyFacts, options: WriteOptions): T {
  const { facts, bootstrap, infrastructure, counted } = given;
  const conditions = [
    ...[bootstrap.legacy, infrastructure.legacy].filter((condition) => condition !== undefined),
    ...(facts.isProvisioned && counted ? replicaConditions(counted, given) : []),
  ];
  const updated = setConditions(withLegacyFields(pool, given), conditions, options);

  const ready = summarizeConditions(updated, { ...options, types: PARTS_OF_READY });
  // A summary ignores what is missing, so a part that was never read must not let it come out True.
  const needed = PARTS_OF_READY.slice(0, facts.isProvisioned ? undefined : -1);
  const isGuess = ready?.status === 'True' && needed.some((type) => !getCondition(updated, type, options));
  return ready && !isGuess ? setCondition(updated, ready, options) : updated;
}
