import { getCondition as getLegacyCondition } from '../conditions/legacy/read.js';
import { getCondition } from '../conditions/read.js';
import { messageOf } from '../json/errors.js';
import { fieldsOf, isText } from '../json/read.js';
import type { DockerMachine } from '../kinds/docker/v1beta2.js';
import { machineSpecOf } from '../kinds/machine-pool/spec.js';
import type { ConditionSeverity } from '../kube/condition.js';
import type { DockerConditionReason } from '../kube/condition-names.js';
import { type Lookup, lookupOf } from '../kube/lookup.js';
import { initializationOf, isDeleting, type ObjectLike, specOf, statusOf } from '../kube/object.js';
import { type BootstrapState, type ContainerState, requireBootstrap, requireContainer } from './observed-container.js';

/** All that a DockerMachine's status is computed from. */
export interface ObservedDockerMachine<T extends DockerMachine = DockerMachine> {
  /** The DockerMachine, in v1beta2. */
  dockerMachine: T;
  /** The Cluster that it belongs to. */
  cluster: Lookup;
  /** The Machine that owns it. */
  machine: Lookup;
  /** Its pool, if it has one. The bootstrap data then comes from there. */
  machinePool?: Lookup;
  /** The state of its container. */
  container: ContainerState;
  /** The state of its bootstrap. */
  bootstrap: BootstrapState;
}

/** What the caller should do next. */
export type DockerMachineAction = 'none' | 'wait' | 'createContainer' | 'deleteContainer' | 'runBootstrap';

/** What one of the two conditions should say. */
export type Outcome = 'done' | { reason: DockerConditionReason; severity: ConditionSeverity; message?: string };

/** An outcome that is left out leaves its condition as it is. */
export interface Step {
  action: DockerMachineAction;
  container?: Outcome;
  bootstrap?: Outcome;
  /** Set once the machine is provisioned. */
  running?: Extract<ContainerState, { state: 'running' }>;
}

function underway(reason: DockerConditionReason): Outcome {
  return { reason, severity: 'Info' };
}

function failed(reason: DockerConditionReason, error: unknown = ''): Outcome {
  return { reason, severity: 'Error', message: messageOf(error) };
}

function provisioned(running: Step['running']): Step {
  return { action: 'none', container: 'done', bootstrap: 'done', running };
}

function saysInProgress(dockerMachine: ObjectLike): boolean {
  const type = 'BootstrapExecSucceeded';
  const condition = getCondition(dockerMachine, type) ?? getLegacyCondition(dockerMachine, type, { layout: 'v1beta2' });
  return condition?.reason === 'InProgress';
}

function waitingStep({ cluster, machine, machinePool }: ObservedDockerMachine): Step | undefined {
  if ((initializationOf(cluster).infrastructureProvisioned ?? statusOf(cluster).infrastructureReady) !== true) {
    return { action: 'wait', container: underway('WaitingForClusterInfrastructure') };
  }
  const pool = lookupOf(machinePool, 'machinePool');
  const owner = pool ?? lookupOf(machine, 'machine');
  if (owner === 'unreadable') return { action: 'wait' };
  const { bootstrap } = pool ? machineSpecOf(pool) : specOf(owner);
  if (isText(fieldsOf(bootstrap).dataSecretName)) return undefined;
  return { action: 'wait', container: underway('WaitingForBootstrapData') };
}

function provisioningStep(observed: ObservedDockerMachine, container: ContainerState): Step {
  if (container.state === 'absent') return { action: 'createContainer' };
  if (container.state === 'stopped') return { action: 'deleteContainer' };
  if (container.state === 'failed') {
    return { action: 'createContainer', container: failed('ContainerProvisioningFailure', container.error) };
  }
  const bootstrap = requireBootstrap(observed.bootstrap);
  if (bootstrap.state === 'succeeded') return provisioned(container);
  if (bootstrap.state === 'failed') {
    return { action: 'wait', container: 'done', bootstrap: failed('Failed', bootstrap.error) };
  }
  // Bootstrap takes half a minute. Storing InProgress first lets people see it.
  const action = saysInProgress(observed.dockerMachine) ? 'runBootstrap' : 'wait';
  return { action, container: 'done', bootstrap: underway('InProgress') };
}

export function nextStep(observed: ObservedDockerMachine): Step {
  const container = requireContainer(observed.container);
  if (isDeleting(observed.dockerMachine)) {
    return { action: container.state === 'absent' ? 'none' : 'deleteContainer', container: underway('Deleting') };
  }
  // A move or a restore loses the status, but not the provider ID. A machine must never bootstrap twice.
  if (isText(specOf(observed.dockerMachine).providerID)) {
    if (container.state === 'running') return provisioned(container);
    return { action: 'none', container: failed('ContainerDeleted') };
  }
  return waitingStep(observed) ?? provisioningStep(observed, container);
}
