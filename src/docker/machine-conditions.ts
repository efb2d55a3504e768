import type { WriteOptions } from '../conditions/layout.js';
import * as legacy from '../conditions/legacy/index.js';
import { summarizeConditions } from '../conditions/summarize.js';
import { READY_REASONS, verdict } from '../conditions/verdicts.js';
import { setCondition } from '../conditions/write.js';
import { isDeleting, type ObjectLike, specOf } from '../kube/object.js';
import type { Outcome, Step } from './next-step.js';

const CONTAINER = 'ContainerProvisioned';
const BOOTSTRAP = 'BootstrapExecSucceeded';
const STEPS: readonly string[] = [CONTAINER, BOOTSTRAP];

function withOutcome<T extends ObjectLike>(
  machine: T,
  type: typeof CONTAINER | typeof BOOTSTRAP,
  outcome: Outcome | undefined,
  options: WriteOptions,
): T {
  if (!outcome) return machine;
  if (outcome === 'done') {
    const condition = verdict(type, 'True', type === CONTAINER ? 'Provisioned' : 'Succeeded');
    return legacy.markTrue(setCondition(machine, condition, options), type, options);
  }
  const condition = verdict(type, 'False', outcome.reason, outcome.message);
  return legacy.markFalse(setCondition(machine, condition, options), type, { ...options, ...outcome });
}

function withLegacyReady<T extends ObjectLike>(machine: T, options: WriteOptions): T {
  const stepCounter = !specOf(machine).providerID && !isDeleting(machine);
  const ready = legacy.summarizeConditions(machine, { ...options, types: STEPS, stepCounter });
  // A legacy summary passes over what is missing or Unknown.
  const isPremature = ready?.status === 'True' && !STEPS.every((type) => legacy.isTrue(machine, type, options));
  return ready && !isPremature
    ? legacy.setCondition(machine, ready, options)
    : legacy.removeCondition(machine, 'Ready', options);
}

/** Writes the step's conditions and their summary, in both styles. */
export function withStepConditions<T extends ObjectLike>(machine: T, step: Step, options: WriteOptions): T {
  const withContainer = withOutcome(machine, CONTAINER, step.container, options);
  const withBoth = withOutcome(withContainer, BOOTSTRAP, step.bootstrap, options);
  const ready = summarizeConditions(withBoth, { ...options, types: STEPS, reasons: READY_REASONS });
  return withLegacyReady(setCondition(withBoth, ready, options), options);
}
