export { ClusterApiError } from '../json/errors.js';
export { DockerConditionReason, DockerConditionType } from '../kube/condition-names.js';
export type { DockerMachineAction, ObservedDockerMachine } from './next-step.js';
export type { BootstrapState, ContainerState } from './observed-container.js';
export { type DockerMachineResult, reconcileDockerMachine } from './reconcile-machine.js';
export { type ObservedDockerMachinePool, reconcileDockerMachinePool } from './reconcile-pool.js';
