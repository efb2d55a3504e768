// A management cluster in memory, with one pool. The library decides every status; this file only acts on it.
import { isTrue, reconcileDockerMachinePool, reconcileMachinePool, type v1beta2 } from '../../../src/index.js';
import { planRollout } from '../../../src/provider/index.js';
import { createMember, type Member, markDeleted, type Surroundings, stepMember } from './member.js';

export interface World extends Surroundings {
  dockerMachinePool: v1beta2.DockerMachinePool;
  members: Member[];
  created: number;
  outdatedProviderIDs: string[];
}

const TICK_MILLISECONDS = 10_000;

export function deleteMembers(world: World, isDoomed: (member: Member) => boolean): void {
  for (const member of world.members.filter(isDoomed)) {
    member.machine = markDeleted(member.machine, world.now);
    member.dockerMachine = markDeleted(member.dockerMachine, world.now);
  }
}

/** The provider's part: `planRollout` says how many machines to add, and which to remove. */
function scale(world: World): void {
  const { metadata, spec } = world.machinePool;
  const instances = world.members.map(({ machine }) => ({
    name: machine.metadata.name ?? '',
    isAvailable: isTrue(machine, 'Available'),
    isOutdated: world.outdatedProviderIDs.includes(machine.spec.providerID ?? ''),
    isDeleting: machine.metadata.deletionTimestamp !== undefined,
  }));
  const { add, remove } = planRollout({ desired: metadata.deletionTimestamp ? 0 : (spec.replicas ?? 1), instances });
  deleteMembers(world, ({ machine }) => remove.some(({ name }) => name === machine.metadata.name));
  for (let count = 0; count < add; count++) world.members.push(createMember(`w-${++world.created}`, world.machinePool));
}

function tick(world: World): void {
  world.now = new Date(world.now.getTime() + TICK_MILLISECONDS);
  const { now, cluster, machinePool } = world;
  world.members = world.members.flatMap((member) => stepMember(member, world));

  const dockerMachines = world.members.map((member) => member.dockerMachine);
  world.dockerMachinePool = reconcileDockerMachinePool({ ...world, dockerMachines }, { now });

  const machines = world.members.map((member) => member.machine);
  const result = reconcileMachinePool(
    { machinePool, cluster, infraMachinePool: world.dockerMachinePool, bootstrapConfig: undefined, machines },
    { now },
  );
  world.machinePool = result.machinePool;
  world.outdatedProviderIDs = result.outdatedProviderIDs;
  for (const member of world.members) {
    const { name } = member.machine.metadata;
    member.machine = result.changedMachines.find(({ metadata }) => metadata.name === name) ?? member.machine;
  }
}

/** Lets the provider and the controllers work, until `isDone`. */
export function runUntil(world: World, isDone: () => boolean): void {
  for (let ticks = 0; ticks < 100; ticks++) {
    if (!isTrue(world.machinePool, 'Paused')) scale(world);
    tick(world);
    if (isDone()) return;
  }
  throw new Error('The demo did not reach its next stage');
}
