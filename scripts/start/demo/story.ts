import { formatTree, getCondition, health, isTrue, v1beta2 } from '../../../src/index.js';
import { type Member, markDeleted } from './member.js';
import { deleteMembers, runUntil, type World } from './world.js';

function createWorld(): World {
  const metadata = { name: 'workers', generation: 1 };
  const infrastructureRef = { apiGroup: 'infrastructure.cluster.x-k8s.io', kind: 'DockerMachinePool', name: 'workers' };
  const spec = { clusterName: 'demo', version: 'v1.33.4', bootstrap: { dataSecretName: 'join' }, infrastructureRef };
  return {
    now: new Date('2026-07-01T12:00:00Z'),
    cluster: { status: { initialization: { infrastructureProvisioned: true } } },
    machinePool: {
      apiVersion: v1beta2.API_VERSION,
      kind: 'MachinePool',
      metadata,
      spec: { clusterName: 'demo', replicas: 2, template: { spec } },
    },
    dockerMachinePool: { apiVersion: v1beta2.INFRASTRUCTURE_API_VERSION, kind: 'DockerMachinePool', metadata },
    members: [],
    created: 0,
    outdatedProviderIDs: [],
  };
}

function editSpec(world: World, edit: (spec: v1beta2.MachinePoolSpec) => void): void {
  const pool = structuredClone(world.machinePool);
  edit(pool.spec);
  pool.metadata.generation = (pool.metadata.generation ?? 0) + 1;
  world.machinePool = pool;
}

function bootstrapSays(reason: string): (member: Member) => boolean {
  return ({ dockerMachine }) => getCondition(dockerMachine, 'BootstrapExecSucceeded')?.reason === reason;
}

export function tellStory(): void {
  const world = createWorld();
  const isCurrent = (): boolean => health(world.machinePool).status === 'Current';
  const isBootstrapping = (): boolean => world.members.some(bootstrapSays('InProgress'));
  const stage = (title: string, isReached: () => boolean): void => {
    runUntil(world, isReached);
    const machines = world.members.map(({ machine }) => machine);
    console.log(`== ${title}: ${health(world.machinePool).status}`);
    console.log(`${formatTree(world.machinePool, machines, world)}\n`);
  };

  stage('Provisioning two machines', isBootstrapping);
  stage('Provisioned', isCurrent);

  editSpec(world, (spec) => Object.assign(spec, { replicas: 3 }));
  stage('Scaled to three', isCurrent);

  editSpec(world, (spec) => Object.assign(spec.template.spec, { version: 'v1.34.1' }));
  stage('Upgrading to v1.34.1', () => true);

  world.bootstrapError = 'kubeadm join timed out';
  stage('A bootstrap fails', () => world.members.some(bootstrapSays('Failed')));

  world.bootstrapError = undefined;
  deleteMembers(world, bootstrapSays('Failed'));
  stage('Upgraded, once the failed machine was deleted', isCurrent);

  const running = world.cluster;
  world.cluster = { ...running, spec: { paused: true } };
  stage('The Cluster is paused', () => isTrue(world.machinePool, 'Paused'));

  world.cluster = running;
  world.machinePool = markDeleted(world.machinePool, world.now);
  stage('Deleting', () => world.members.every(({ machine }) => machine.metadata.deletionTimestamp));
}
