// What people and bad luck do to a pool, and what must be true once they stop.
import { Annotation, isTrue } from 'cluster-api-ts';
import { KINDS, setNodeReady, TAINT } from './bystanders.js';
import { ensure } from './invariants.js';
import { BAD_IMAGE, World } from './world.js';

const STORM_STEPS = 900;

const anyName = (world, kind) => world.pick(world.api.list(kind))?.metadata.name;
const editSpec = ({ api }, kind, change) => api.edit(kind, 'workers', ({ spec }) => change(spec));

function annotate({ api }, kind, name, key, value) {
  api.edit(kind, name, ({ metadata }) => {
    metadata.annotations = { ...metadata.annotations, [key]: value };
  });
}

function resume(world) {
  world.api.edit('Cluster', 'demo', ({ spec }) => delete spec.paused);
  for (const kind of ['MachinePool', 'AcmeMachinePool']) {
    world.api.edit(kind, 'workers', ({ metadata }) => delete metadata.annotations?.[Annotation.Paused]);
  }
}

function pause(world) {
  const kind = world.pick(['Cluster', 'MachinePool', 'AcmeMachinePool']);
  if (kind === 'Cluster') world.api.edit(kind, 'demo', ({ spec }) => Object.assign(spec, { paused: true }));
  else annotate(world, kind, 'workers', Annotation.Paused, '');
}

/** No controller can follow up an instance that it never heard of. */
function vanish(world) {
  const known = world.api.get('AcmeMachinePool', 'workers')?.spec.providerIDList ?? [];
  world.stopInstance({ providerID: world.pick(known) }, { isTerminating: false });
}

const EVENTS = {
  scale: (world) =>
    editSpec(world, 'MachinePool', (spec) => Object.assign(spec, { replicas: world.pick([0, 1, 2, 3, 5]) })),
  upgrade: (world) =>
    editSpec(world, 'MachinePool', ({ template }) =>
      Object.assign(template.spec, { version: world.pick(['v1.33.0', 'v1.34.1']) }),
    ),
  'new image': (world) =>
    editSpec(world, 'AcmeMachinePool', (spec) =>
      Object.assign(spec, { image: world.pick(['first', 'second', BAD_IMAGE]) }),
    ),
  mark: (world) => {
    const kind = world.settings.hasMachines ? 'Machine' : 'Node';
    annotate(world, kind, anyName(world, kind), Annotation.DeleteMachine, '');
  },
  'Machine deleted': (world) => world.api.delete('Machine', anyName(world, 'Machine')),
  'Node flaps': (world) => setNodeReady(world, anyName(world, 'Node'), world.pick(['True', 'False'])),
  'other writer': (world) => {
    const kind = world.pick(KINDS);
    annotate(world, kind, anyName(world, kind), 'example.com/touched', world.clock.text);
  },
  vanish,
  pause,
};

function storm(world, steps) {
  world.isStormy = true;
  for (let step = 0; step < steps; step++) {
    if (world.random() < 0.012) resume(world);
    if (world.random() < 0.025) {
      const event = world.pick(Object.keys(EVENTS));
      world.count(event);
      EVENTS[event](world);
    }
    world.step();
  }
}

/** Settled means that nothing is asked for and nothing changes, for longer than any of the planners' waits. */
function leaveAlone(world) {
  world.isStormy = false;
  const revision = () => world.api.revision + world.cloud.revision;
  for (let round = 0, quietRounds = 0; quietRounds < 5; round++) {
    ensure(round < 400, 'once left alone, it settles with no writes');
    const before = revision();
    const asked = world.round(quietRounds ? 10_000 : 2000);
    quietRounds = asked === 0 && revision() === before ? quietRounds + 1 : 0;
  }
}

/** An operator mends the image and the Nodes, and ends the instances that did not join for no reason that a plan can see. */
function repair(world) {
  resume(world);
  editSpec(world, 'AcmeMachinePool', (spec) => Object.assign(spec, spec.image === BAD_IMAGE && { image: 'mended' }));
  for (const instance of world.cloud.instances) {
    if (instance.isDud && instance.image !== BAD_IMAGE) world.stopInstance(instance, { isTerminating: false });
    else setNodeReady(world, instance.name, 'True');
  }
}

function checkConverged({ api, cloud, settings }) {
  const [pool, infra] = [api.get('MachinePool', 'workers'), api.get('AcmeMachinePool', 'workers')];
  const { replicas, template } = pool.spec;
  const ids = cloud.instances.map(({ providerID }) => providerID).sort();
  const idsOf = (kind) =>
    String(
      api
        .list(kind)
        .map(({ spec }) => spec.providerID)
        .sort(),
    );
  const isCurrent = ({ image, version }) => image === infra.spec.image && version === template.spec.version;

  ensure(ids.length === replicas && cloud.instances.every(isCurrent), 'it ends with the instances that were asked for');
  ensure(
    [pool, infra].every(({ spec }) => String(spec.providerIDList ?? []) === String(ids)),
    'it publishes their IDs',
  );
  ensure(idsOf('Node') === String(ids), 'it ends with one Node for each instance');
  ensure(!JSON.stringify(api.list('Node')).includes(TAINT), 'it takes the taint off each Node');
  const machineIDs = settings.hasMachines ? String(ids) : '';
  ensure(idsOf('Machine') === machineIDs && idsOf('AcmeMachine') === machineIDs, 'it ends with the right Machines');
  ensure(isTrue(infra, 'Ready') && isTrue(pool, 'Available'), 'it ends ready');
  ensure(!infra.metadata.annotations?.[Annotation.InFlight], 'it ends with nothing in flight');
}

/** Without the pool's finalizer, the garbage collector deletes the infra pool after its MachinePool has gone. */
function deletePool(world) {
  world.api.delete('MachinePool', 'workers');
  if (world.random() < 0.7) return;
  world.count('deletion by force');
  world.api.edit('MachinePool', 'workers', ({ metadata }) => delete metadata.finalizers);
}

/** Throws at the first rule that is broken. Gives how often each kind of trouble happened. */
export function simulate(seed, planners) {
  const world = new World(seed, planners);
  storm(world, STORM_STEPS);
  leaveAlone(world);
  repair(world);
  leaveAlone(world);
  checkConverged(world);

  storm(world, world.pick([0, 60, 200]));
  deletePool(world);
  storm(world, 200);
  resume(world);
  leaveAlone(world);
  const left = KINDS.filter((kind) => kind !== 'Cluster' && world.api.list(kind).length);
  ensure(left.length + world.cloud.instances.length === 0, `deleting the pool leaves nothing behind (${left})`);
  return world.tally;
}
