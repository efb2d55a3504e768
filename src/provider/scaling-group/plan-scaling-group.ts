import { isFields } from '../../json/read.js';
import { requireObject } from '../../json/require.js';
import { dropUndefinedInPlace } from '../../json/update.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { lookupOf } from '../../kube/lookup.js';
import { deletionMillisOf } from '../checked.js';
import { templateOf } from '../facts/template.js';
import type { CloudInstance } from '../observed.js';
import type { InfraMachinePoolOptions } from '../options.js';
import { begin, type Pass } from '../steps/begin.js';
import { type Decision, decide, followsCloud, holdStill, requireSize } from '../steps/decide.js';
import { doomedOf, planUpkeep } from '../steps/upkeep.js';
import { type Capacity, capacityOf, isRebalancing, unfilledOf } from './capacity.js';
import { planGroupDeletion } from './group-deletion.js';
import { planSize, type SizeRequest, wantedSizeOf } from './size-step.js';
import { leaveTemplate, planTemplate, type TemplateStep } from './template-step.js';
import type { ObservedScalingGroup, ScalingGroup, ScalingGroupPlan } from './types.js';

/** `undefined` if it does not exist, or could not be read. */
function groupOf({ group }: ObservedScalingGroup): ScalingGroup | undefined {
  if (!isFields(lookupOf(group, 'group')) || typeof group !== 'object') return undefined;
  requireSize(group.size, 'group.size');
  requireObject(group.stamps, 'group.stamps');
  return group;
}

/** A pool that is neither paused nor being deleted, and what its cloud says of it. */
interface Running {
  owner: MachinePool;
  options: InfraMachinePoolOptions;
  observed: ObservedScalingGroup;
  group: ScalingGroup | undefined;
  capacity: Capacity;
}

interface GroupDecision {
  templateStep: TemplateStep;
  decision: Decision;
  /** Whether an instance that the group started now would be made from the present template. */
  mayGrow: boolean;
}

function decideForGroup(pass: Pass, { owner, options, observed, group, capacity }: Running): GroupDecision {
  const { context, inventory } = pass;
  const { bootstrapConfig, bootstrapSecret } = observed;
  const untouched = leaveTemplate(pass);
  const template = templateOf(context, owner, { bootstrapConfig, extra: options.extra });
  if (!('stamps' in template)) return { templateStep: untouched, decision: holdStill(pass, template), mayGrow: false };

  const isEnding = deletionMillisOf(owner, 'machinePool') !== undefined;
  const templateStep = isEnding ? untouched : planTemplate(pass, template, { group, bootstrapSecret });
  // A new group has no other template than this one, so it can grow at once.
  const isNew = !group && templateStep.put !== undefined && inventory.members.byName.size === 0;
  const decision = decide(pass, {
    owner,
    template,
    options,
    pending: unfilledOf(capacity),
    cloudSize: () => group && capacity.size,
    obstacle: isNew ? undefined : templateStep.obstacle,
    isChanging: !group || capacity.step !== undefined || isRebalancing(pass, capacity),
  });
  return { templateStep, decision, mayGrow: isNew || (group !== undefined && !templateStep.obstacle) };
}

function sizeRequestOf<Instance extends CloudInstance>(
  pass: Pass<Instance>,
  { group, capacity }: Running,
  { templateStep, decision, mayGrow }: GroupDecision,
): SizeRequest<Instance> {
  const doomed = doomedOf(pass, decision.inFlight);
  const isWatching = decision.spare > 0 || capacity.running > capacity.size;
  if (group && followsCloud(pass)) {
    // Until the new template shows, the cloud would replace them from the old one.
    return { wanted: undefined, doomed: templateStep.obstacle && templateStep.pending ? [] : doomed, isWatching };
  }
  const wanted = mayGrow || decision.spare > 0 ? wantedSizeOf(pass, capacity, decision) : capacity.size;
  return { wanted, doomed, isWatching };
}

function planRunning<Instance extends CloudInstance>(
  pass: Pass<Instance>,
  given: Pick<Running, 'owner' | 'options' | 'observed'>,
): ScalingGroupPlan<Instance> {
  const group = groupOf(given.observed);
  const capacity = capacityOf(pass, group);
  const running = { ...given, group, capacity };
  const decided = decideForGroup(pass, running);
  const { setSize, terminate, record } = planSize(pass, capacity, sizeRequestOf(pass, running, decided));

  const { decision, templateStep } = decided;
  const inFlight = { ...decision.inFlight, ...record, template: templateStep.pending };
  const awaitsCloud = !!(inFlight.template || inFlight.sizeStep) || capacity.size !== capacity.running;
  const writes = planUpkeep(pass, { ...decision, inFlight }, awaitsCloud);
  return { ...writes, putTemplate: templateStep.put, setSize, terminate };
}

/**
 * All that a provider should do next for a pool whose cloud takes a template and a size, and names the instances itself:
 * the writes to apply, and then the calls to make. If a write fails, do none of the rest. A settled pool gives two
 * empty lists.
 *
 * @throws {ClusterApiError} If an argument has a wrong value that the plan would depend on. Its `path` names the place.
 * @example
 * const observed = { infraMachinePool, machinePool, cluster, group, instances, nodes, bootstrapSecret };
 * const plan = planScalingGroup(observed, { now: new Date(), extra: { image } });
 * await apply(plan.writes);
 * if (plan.putTemplate) await cloud.putTemplate({ ...plan.putTemplate, image });
 * if (plan.setSize !== undefined) await cloud.setSize(plan.setSize);
 * for (const { instance, shrink } of plan.terminate) await cloud.terminate(instance.providerID, shrink);
 * if (plan.deleteGroup) await cloud.deleteGroup();
 */
export function planScalingGroup<Instance extends CloudInstance>(
  observed: ObservedScalingGroup<Instance>,
  options: InfraMachinePoolOptions,
): ScalingGroupPlan<Instance> {
  const isUnreadable = requireObject(observed, 'observed').group === 'unreadable';
  const beginning = begin(observed, options, isUnreadable ? 'The scaling group' : undefined);
  switch (beginning.state) {
    case 'waiting':
      return dropUndefinedInPlace({ ...beginning.plan, terminate: [] });
    case 'deleting':
      return dropUndefinedInPlace(planGroupDeletion(beginning.pass, groupOf(observed), beginning.deletedAt));
    case 'running':
      return dropUndefinedInPlace(planRunning(beginning.pass, { observed, owner: beginning.owner, options }));
  }
}
