import { dropUndefinedInPlace } from '../json/update.js';
import type { MachinePool } from '../kinds/machine-pool/v1beta2.js';
import type { PendingLaunch } from './facts/in-flight.js';
import { lagObstacleOf, templateOf } from './facts/template.js';
import type { CloudInstance, ObservedInfraMachinePool } from './observed.js';
import type { InfraMachinePoolOptions } from './options.js';
import type { InfraMachinePoolPlan, Launch } from './plan.js';
import { begin, type Pass } from './steps/begin.js';
import { type Decision, decide, holdStill } from './steps/decide.js';
import { doomedByDeletion, planDeletion } from './steps/deletion.js';
import { launchesUnderWay, launchOf, nextLaunches } from './steps/launches.js';
import { doomedOf, planUpkeep } from './steps/upkeep.js';

interface Launching {
  /** With the launches in its record. */
  decision: Decision;
  launch: Launch[];
}

function withLaunches(decision: Decision, launches: readonly PendingLaunch[]): Decision {
  return { ...decision, inFlight: { ...decision.inFlight, launching: decision.inFlight.launching.concat(launches) } };
}

/** A launch that never showed stays in the record until it can be tried again, or a deletion has watched for it. */
function postponed({ inventory }: Pass, decision: Decision): Launching {
  return { decision: withLaunches(decision, inventory.overdue), launch: [] };
}

function decideLaunches(
  pass: Pass,
  owner: MachinePool,
  { bootstrapConfig, options }: { bootstrapConfig: unknown; options: InfraMachinePoolOptions },
): Launching {
  const { context, inventory } = pass;
  const template = templateOf(context, owner, { bootstrapConfig, extra: options.extra });
  if (!('stamps' in template)) return postponed(pass, holdStill(pass, template));
  const obstacle = lagObstacleOf(template, inventory.members);
  const decision = decide(pass, {
    owner,
    template,
    options,
    pending: launchesUnderWay(pass),
    // A replacement that the cloud refused is still owed.
    cloudSize: (staying) => staying + inventory.overdue.length,
    obstacle,
  });
  if (obstacle || decision.desired === undefined) return postponed(pass, decision);
  const launches = nextLaunches(pass, template, decision);
  return {
    decision: withLaunches(decision, launches),
    launch: launches.map((one) => launchOf(context, template, one)),
  };
}

/**
 * All that an infrastructure provider should do next for one pool: the writes to apply, and then the instances to launch
 * and to terminate. If a write fails, do none of the rest. A settled pool gives three empty lists.
 *
 * @throws {ClusterApiError} If an argument has a wrong value that the plan would depend on. Its `path` names the place.
 * @example
 * const observed = { infraMachinePool, machinePool, cluster, instances: await cloud.list(), nodes };
 * const plan = planInfraMachinePool(observed, { now: new Date(), extra: { image } });
 * await apply(plan.writes);
 * for (const launch of plan.launch) await cloud.launch(launch);
 * for (const instance of plan.terminate) await cloud.terminate(instance.providerID);
 */
export function planInfraMachinePool<Instance extends CloudInstance>(
  observed: ObservedInfraMachinePool<Instance>,
  options: InfraMachinePoolOptions,
): InfraMachinePoolPlan<Instance> {
  const beginning = begin(observed, options);
  if (beginning.state === 'waiting') return dropUndefinedInPlace({ ...beginning.plan, launch: [], terminate: [] });

  const { pass } = beginning;
  if (beginning.state === 'deleting') {
    const { deletedAt } = beginning;
    const plan = planDeletion(pass, { deletedAt, inFlight: pass.inventory.inFlight });
    return dropUndefinedInPlace({ ...plan, launch: [], terminate: doomedByDeletion(pass, deletedAt) });
  }

  const { bootstrapConfig } = observed;
  const { decision, launch } = decideLaunches(pass, beginning.owner, { bootstrapConfig, options });
  const terminate = doomedOf(pass, decision.inFlight);
  const awaitsCloud = pass.inventory.inFlight.launching.length + launch.length + terminate.length > 0;
  return dropUndefinedInPlace({ ...planUpkeep(pass, decision, awaitsCloud), launch, terminate });
}
