// One machine of the demo: a pretend container, its DockerMachine and its Machine.
import {
  type BootstrapState,
  type ContainerState,
  type DockerMachineAction,
  managedBootstrap,
  mirrorCondition,
  type ObjectLike,
  reconcileDockerMachine,
  setCondition,
  setConditions,
  summarizeConditions,
  v1beta2,
} from '../../../src/index.js';

export interface Member {
  machine: v1beta2.Machine;
  dockerMachine: v1beta2.DockerMachine;
  container: ContainerState;
  bootstrap: BootstrapState;
}

export interface Surroundings {
  now: Date;
  cluster: ObjectLike;
  machinePool: v1beta2.MachinePool;
  /** What a bootstrap that runs now fails with. */
  bootstrapError?: string | undefined;
}

export function createMember(name: string, { spec }: v1beta2.MachinePool): Member {
  const infrastructureRef = { ...spec.template.spec.infrastructureRef, kind: 'DockerMachine', name };
  return {
    machine: {
      apiVersion: v1beta2.API_VERSION,
      kind: 'Machine',
      metadata: { name },
      spec: { ...spec.template.spec, bootstrap: managedBootstrap(), infrastructureRef },
    },
    dockerMachine: { apiVersion: v1beta2.INFRASTRUCTURE_API_VERSION, kind: 'DockerMachine', metadata: { name } },
    container: { state: 'absent' },
    bootstrap: { state: 'pending' },
  };
}

export function markDeleted<T extends { metadata: v1beta2.ObjectMeta }>(object: T, now: Date): T {
  return { ...object, metadata: { deletionTimestamp: now.toISOString(), ...object.metadata } };
}

function runDocker(action: DockerMachineAction, name: string | undefined, error: string | undefined): Partial<Member> {
  switch (action) {
    case 'createContainer':
      return { container: { state: 'running', providerID: `docker:////${name}` } };
    case 'runBootstrap':
      return { bootstrap: error ? { state: 'failed', error } : { state: 'succeeded' } };
    case 'deleteContainer':
      return { container: { state: 'absent' } };
    default:
      return {};
  }
}

/** Stands in for Cluster API's Machine controller. */
function followInfrastructure(machine: v1beta2.Machine, infra: v1beta2.DockerMachine, now: Date): v1beta2.Machine {
  const identified = { ...machine, spec: { ...machine.spec, providerID: infra.spec?.providerID } };
  const mirrored = setCondition(identified, mirrorCondition(infra, 'Ready', { as: 'InfrastructureReady' }), { now });
  const reasons = { issue: 'NotReady', unknown: 'ReadyUnknown', info: 'Ready' };
  const ready = summarizeConditions(mirrored, { types: ['InfrastructureReady'], reasons });
  return setConditions(mirrored, [ready, { ...ready, type: 'Available' }], { now });
}

/** The member one step later, or nothing once its finalizer is gone. */
export function stepMember(member: Member, { now, cluster, machinePool, bootstrapError }: Surroundings): Member[] {
  const { dockerMachine, action } = reconcileDockerMachine({ ...member, cluster, machinePool }, { now });
  const { name, deletionTimestamp, finalizers } = dockerMachine.metadata;
  if (deletionTimestamp && !finalizers) return [];
  const machine = followInfrastructure(member.machine, dockerMachine, now);
  return [{ ...member, machine, dockerMachine, ...runDocker(action, name, bootstrapError) }];
}
