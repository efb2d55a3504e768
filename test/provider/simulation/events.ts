// What people, clouds and bad luck do to one pool.
import { Annotation, setConditions } from 'cluster-api-ts';
import { registerNode, runBootstrapProvider, setNodeReady } from './bystanders.js';
import { BAD_IMAGE, SPELLINGS, ZONES } from './clouds.js';
import { AUTOSCALER_TAINT } from './invariants.js';

const POOL_KINDS = ['MachinePool', 'AcmeMachinePool'];

const anyName = (pool, kind) => pool.world.pick(pool.list(kind))?.metadata.name;
const setSpec = (pool, kind, fields) => pool.editSpec(kind, (spec) => Object.assign(spec, fields));

export function annotate({ api }, kind, name, key, value = '') {
  api.edit(kind, name, ({ metadata }) => {
    metadata.annotations = { ...metadata.annotations, [key]: value };
  });
}

export function pauseCluster({ api }, paused) {
  api.edit('Cluster', 'demo', ({ spec }) => Object.assign(spec, { paused }));
}

export function resume(world) {
  pauseCluster(world, undefined);
  for (const kind of POOL_KINDS) {
    for (const { name } of world.pools) {
      world.api.edit(kind, name, ({ metadata }) => delete metadata.annotations?.[Annotation.Paused]);
    }
  }
}

export function respell({ cloud }, spelling) {
  cloud.spelling = spelling;
  cloud.publish();
}

function askForOneFewer(pool) {
  pool.editSpec('MachinePool', (spec) => Object.assign(spec, { replicas: Math.max(spec.replicas - 1, 0) }));
}

/** The cluster autoscaler taints a Node, and then asks for one fewer. */
function taint(pool) {
  const { world } = pool;
  world.api.edit('Node', anyName(pool, 'Node'), ({ spec }) => {
    spec.taints = [...(spec.taints ?? []), { key: AUTOSCALER_TAINT, effect: 'NoSchedule' }];
  });
  askForOneFewer(pool);
}

function failHealthCheck(pool) {
  const { api, clock } = pool.world;
  const machine = api.get('Machine', anyName(pool, 'Machine'));
  const conditions = ['HealthCheckSucceeded', 'OwnerRemediated'].map((type) => ({
    type,
    status: 'False',
    reason: 'Sick',
  }));
  if (machine) api.put(setConditions(machine, conditions, { now: clock.text }));
}

/** An instance registers again under a name that sorts before or after its first. */
function twin({ world, cloud }) {
  const instance = world.pick(cloud.running.filter(({ nodeName }) => nodeName));
  if (instance) registerNode(world, instance, `${world.pick(['a', 'z'])}${world.api.revision}-${instance.name}`);
}

/** No controller can follow up an instance that it never heard of. */
function anyKnownInstance(pool) {
  const { spec, status } = pool.get('AcmeMachinePool') ?? {};
  const known = (status?.replicas && spec.providerIDList) || [];
  return pool.world.pick(pool.cloud.running.filter(({ providerID }) => known.includes(providerID)));
}

/** A group's autoscaler lasts as long as the group. Any other is switched off before its pool is deleted. */
function autoscale(pool) {
  const { cloud, settings, isDeleted } = pool;
  const userData = pool.get('Secret')?.data.value;
  const isOn = settings.isManaged && (settings.hasGroup || (userData && !isDeleted));
  if (isOn) cloud.autoscale({ spare: anyKnownInstance(pool), userData });
}

function pause({ world, name }) {
  const kind = world.pick(['Cluster', ...POOL_KINDS]);
  if (kind === 'Cluster') pauseCluster(world, true);
  else annotate(world, kind, name, Annotation.Paused);
}

export const EVENTS = {
  scale: (pool) => setSpec(pool, 'MachinePool', { replicas: pool.world.pick([0, 2, 3, 4, 5]) }),
  upgrade: (pool) =>
    pool.editSpec('MachinePool', ({ template }) =>
      Object.assign(template.spec, { version: pool.world.pick(['v1.33.0', 'v1.34.1']) }),
    ),
  'new image': (pool) => setSpec(pool, 'AcmeMachinePool', { image: pool.world.pick(['first', 'second', BAD_IMAGE]) }),
  'config edited': (pool) => setSpec(pool, 'KubeadmConfig', { preKubeadmCommands: [String(pool.world.clock.millis)] }),
  'token rotated': (pool) => runBootstrapProvider(pool, { rotates: true }),
  mark: (pool) => {
    const kind = pool.settings.hasMachines ? 'Machine' : 'Node';
    annotate(pool.world, kind, anyName(pool, kind), Annotation.DeleteMachine);
    if (pool.world.random() < 0.7) askForOneFewer(pool);
  },
  'Machine deleted': (pool) => pool.world.api.delete('Machine', anyName(pool, 'Machine')),
  'health check fails': failHealthCheck,
  'Node flaps': ({ world, cloud }) =>
    setNodeReady(world, world.pick(cloud.running)?.nodeName, world.pick(['True', 'False'])),
  'other writer': ({ world, name }) =>
    annotate(world, world.pick(POOL_KINDS), name, 'example.com/touched', world.clock.text),
  respell: (pool) => respell(pool, pool.world.pick(Object.keys(SPELLINGS))),
  'zones fill up': ({ world, cloud }) => Object.assign(cloud, { fullZones: world.pick([[], [], ['a'], ZONES]) }),
  rebalance: ({ cloud }) => cloud.rebalance?.(),
  autoscale,
  taint,
  twin,
  vanish: (pool) => pool.cloud.stop(anyKnownInstance(pool), { isTerminating: false }),
  pause,
};
