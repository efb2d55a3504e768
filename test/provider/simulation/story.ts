// The stories that a world is taken through. Each throws at the first rule that is broken, and gives its tally.
import { setNodeReady } from './bystanders.js';
import { BAD_IMAGE } from './clouds.js';
import { EVENTS, respell, resume } from './events.js';
import { ensure } from './invariants.js';
import { checkConverged, checkGone } from './outcomes.js';
import { TOKEN_LIFE } from './timing.js';
import { POOL_KINDS, setSkew, UPHEAVALS } from './upheavals.js';
import { World } from './world.js';

function happen(world, events, subject) {
  const event = world.pick(Object.keys(events));
  world.count(event);
  events[event](subject);
}

function storm(world, steps, { hasUpheavals }) {
  world.isStormy = true;
  for (let step = 0; step < steps; step++) {
    if (world.random() < 0.02) resume(world);
    if (world.random() < 0.06) happen(world, EVENTS, world.pick(world.pools));
    if (hasUpheavals && world.random() < 0.006) happen(world, UPHEAVALS, world);
    world.step();
  }
}

/** A planner gives a cloud minutes to stop an instance too many, and an instance minutes to join. */
function isWaitingLong({ cloud, settings }) {
  const awaitsJoin = settings.limits.joinTimeoutSeconds && cloud.running.some(({ nodeName }) => !nodeName);
  return awaitsJoin || cloud.running.length > cloud.size;
}

/** Settled means that nothing is asked for and nothing changes, for longer than the planners' waits. */
function leaveAlone(world) {
  world.isStormy = false;
  const waits = [3000, 15_000, 35_000, 1000];
  for (let round = 0, quiet = 0; quiet < waits.length; round++) {
    ensure(round < 600, 'once left alone, it settles with no writes');
    const before = world.revision;
    const asked = world.round(waits[quiet]);
    quiet = asked === 0 && world.revision === before ? quiet + 1 : 0;
    if (quiet === waits.length && world.pools.some(isWaitingLong)) {
      world.tick(120_000);
      quiet = 0;
    }
  }
}

/** An operator mends what no plan can. One zone stays full, and the clock may stay wrong. */
function repair(pool) {
  const { world, cloud } = pool;
  resume(world);
  respell(pool, 'usual');
  cloud.fullZones = cloud.fullZones.slice(0, 1);
  pool.editSpec('AcmeMachinePool', (spec) => Object.assign(spec, spec.image === BAD_IMAGE && { image: 'mended' }));
  for (const instance of cloud.running) {
    const isLeftToPlanner = pool.settings.limits.joinTimeoutSeconds;
    if (instance.isUnlucky && !isLeftToPlanner) cloud.stop(instance, { isTerminating: false });
    else setNodeReady(world, instance.nodeName, 'True');
  }
}

/** A planner leaves a dead Node that it cannot prove to be its own. Kubernetes' cloud controller deletes those. */
function deleteUnprovenNodes(pool) {
  const isUnproven = ({ goneAt, wasRestored, wasRespelled }) => goneAt && (wasRestored || wasRespelled);
  const ids = pool.cloud.started.filter(isUnproven).map(({ providerID }) => providerID);
  for (const { metadata, spec } of pool.list('Node')) {
    if (ids.includes(spec.providerID)) pool.world.api.delete('Node', metadata.name);
  }
}

/** Without the pool's finalizer, the garbage collector deletes the infra pool after its MachinePool has gone. */
function deletePool({ world, name }) {
  const { api } = world;
  if (!api.get('MachinePool', name)) return api.delete('AcmeMachinePool', name);
  const isAdopted = POOL_KINDS.every((kind) => api.get(kind, name).metadata.ownerReferences);
  if (!isAdopted) for (const kind of POOL_KINDS) api.delete(kind, name);
  api.delete('MachinePool', name);
  if (world.random() < 0.7) return;
  world.count('deletion by force');
  api.edit('MachinePool', name, ({ metadata }) => delete metadata.finalizers);
}

function endInStorm(world, pool) {
  // Between a restore and its adoption, nothing says whose the InfraMachine of a vanished instance is.
  while (pool.cloud.started.length && !pool.get('AcmeMachinePool').metadata.ownerReferences) {
    resume(world);
    world.round(1000);
  }
  pool.isDeleted = true;
  deletePool(pool);
  storm(world, 120, { hasUpheavals: false });
  setSkew(world, Math.min(world.skew, 0));
  for (const one of world.pools) repair(one);
  leaveAlone(world);
  deleteUnprovenNodes(pool);
  checkGone(pool);
  world.pools = world.pools.filter((one) => one !== pool);
}

function checkAllConverge(world) {
  setSkew(world, 0);
  for (const pool of world.pools) repair(pool);
  leaveAlone(world);
  for (const pool of world.pools) deleteUnprovenNodes(pool);
  leaveAlone(world);
  for (const pool of world.pools) checkConverged(pool);
}

/** Two pools in one cluster go through every kind of trouble, settle, and are deleted. `settings` is for the first. */
export function troubledLife(seed, planners, settings) {
  const world = new World(seed, planners);
  const workers = world.addPool('workers', settings);
  world.addPool('batch', { hasGroup: settings.hasGroup });
  storm(world, 700, { hasUpheavals: true });
  const copy = world.pools.find(({ name }) => name === 'copy');
  if (copy) endInStorm(world, copy);
  checkAllConverge(world);

  storm(world, world.pick([0, 60, 200]), { hasUpheavals: false });
  // The clock jumps just as the deletion begins.
  if (world.random() < 0.4) setSkew(world, world.pick([3_600_000, -3_600_000]));
  endInStorm(world, workers);
  checkAllConverge(world);
  return world.tally;
}

/** Through lag, refused calls and crashes, but with nobody else changing anything, no instance is started in vain. */
export function plainLife(seed, planners, settings) {
  const world = new World(seed, planners);
  world.spared = ['never joins'];
  const pool = world.addPool('workers', settings);
  const { cloud } = pool;
  const { replicas } = pool.settings;
  const expectStarts = (count, rule, change) => {
    const before = cloud.started.length;
    change();
    world.isStormy = true;
    for (let step = 0; step < (count ? 400 : 50); step++) world.step();
    leaveAlone(world);
    checkConverged(pool);
    ensure(cloud.started.length - before === count && cloud.instances.length === replicas, rule);
  };

  expectStarts(replicas, 'a new pool starts its replicas and no more', () => {});
  expectStarts(replicas, 'a rollout starts each instance once, and ends at the size it began with', () =>
    pool.editSpec('AcmeMachinePool', (spec) => Object.assign(spec, { image: 'second' })),
  );
  expectStarts(0, "a token's rotation rolls nothing", () => {
    for (let minute = 0; minute < TOKEN_LIFE / 30_000; minute++) world.round(60_000);
  });
  expectStarts(0, 'a move replaces nothing', () => UPHEAVALS.move(world));
  expectStarts(0, 'a restore replaces nothing', () => UPHEAVALS.restore(world));
  // Under an autoscaler, only a group refills itself.
  if (pool.settings.hasGroup || !pool.settings.isManaged) {
    expectStarts(1, 'a reclaimed instance is replaced once', () => EVENTS.vanish(pool));
  }
  endInStorm(world, pool);
  return world.tally;
}

/** A pool is deleted the moment that its cloud has taken its first call, and the clock jumps ahead. */
export function shortLife(seed, planners, settings) {
  const world = new World(seed, planners);
  const pool = world.addPool('workers', settings);
  while (pool.cloud.started.length === 0 && pool.cloud.size === undefined) world.step();
  setSkew(world, 3_600_000);
  for (const kind of POOL_KINDS) world.api.delete(kind, pool.name);
  for (let step = 0; step < 60; step++) world.step();
  leaveAlone(world);
  checkGone(pool);
  return world.tally;
}
