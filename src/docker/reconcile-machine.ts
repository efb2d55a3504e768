import type { WriteOptions } from '../conditions/layout.js';
import { setCondition } from '../conditions/write.js';
import { pausedConditionAs } from '../instances/paused-condition.js';
import { reuse } from '../json/equal.js';
import { textOf, unlessEmpty } from '../json/read.js';
import { requireObject } from '../json/require.js';
import { fits } from '../json/text.js';
import type { ClockOptions } from '../json/time.js';
import { setIn } from '../json/update.js';
import type { DockerMachine } from '../kinds/docker/v1beta2.js';
import { requireV1Beta2 } from '../kinds/identify.js';
import { addFinalizer, removeFinalizer } from '../kube/finalizers.js';
import { Finalizer } from '../kube/names.js';
import { isDeleting, specOf, statusOf } from '../kube/object.js';
import { withStepConditions } from './machine-conditions.js';
import { type DockerMachineAction, nextStep, type ObservedDockerMachine, type Step } from './next-step.js';

/** What to write and do after one pass over a DockerMachine. */
export interface DockerMachineResult<T extends DockerMachine = DockerMachine> {
  /** The DockerMachine to store. It is the given object itself if nothing changed. */
  dockerMachine: T;
  /** Write the finalizer before any action, and the status before any but `createContainer`. */
  action: DockerMachineAction;
}

const MAX_FAILURE_DOMAIN = 256;

function withFinalizerFor<T extends DockerMachine>(machine: T, { action }: Step): T {
  if (!isDeleting(machine)) return addFinalizer(machine, Finalizer.DockerMachine);
  return action === 'none' ? removeFinalizer(machine, Finalizer.DockerMachine) : machine;
}

function withContainer<T>(machine: T, { running }: Step): T {
  if (!running) return machine;
  const identified = setIn(machine, ['spec', 'providerID'], textOf(specOf(machine).providerID) ?? running.providerID);
  const provisioned = setIn(identified, ['status', 'initialization', 'provisioned'], true);
  if (!running.addresses) return provisioned;
  return setIn(
    provisioned,
    ['status', 'addresses'],
    reuse(statusOf(machine).addresses, unlessEmpty(running.addresses)),
  );
}

/** A container has no failure domain of its own, so it reports the one that its Machine asked for. */
function withFailureDomain<T>(dockerMachine: T, { container }: Step, machine: unknown): T {
  const failureDomain = textOf(specOf(machine).failureDomain);
  if (container !== 'done' || !failureDomain || !fits(failureDomain, MAX_FAILURE_DOMAIN)) return dockerMachine;
  return setIn(dockerMachine, ['status', 'failureDomain'], failureDomain);
}

/**
 * Says what to record on a DockerMachine, and what to do next. The caller runs Docker.
 *
 * @example
 * const { dockerMachine: next, action } = reconcileDockerMachine(observed, { now });
 * @throws {ClusterApiError} If the object is not a v1beta2 DockerMachine, an argument has the wrong type, or the
 * container's state has a value that the API server would refuse.
 */
export function reconcileDockerMachine<T extends DockerMachine>(
  observed: ObservedDockerMachine<T>,
  options: ClockOptions,
): DockerMachineResult<T> {
  requireV1Beta2(requireObject(observed, 'observed').dockerMachine, 'DockerMachine', 'dockerMachine');
  const write: WriteOptions = { now: options?.now, layout: 'v1beta2' };
  const paused = pausedConditionAs(observed.dockerMachine, 'DockerMachine', observed.cluster);
  const machine = setCondition(observed.dockerMachine, paused, write);
  if (paused.status !== 'False') return { dockerMachine: machine, action: 'wait' };

  const step = nextStep(observed);
  const updated = withContainer(withFinalizerFor(machine, step), step);
  const placed = withFailureDomain(updated, step, observed.machine);
  return { dockerMachine: withStepConditions(placed, step, write), action: step.action };
}
