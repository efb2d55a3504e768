// What happens to a whole cluster: its pools are copied, restored and moved, and its providers' clock goes wrong.
import { annotate, pauseCluster } from './events.js';
import { Pool } from './pool.js';
import { removalsOf } from './providers.js';

export const POOL_KINDS = ['MachinePool', 'AcmeMachinePool', 'KubeadmConfig'];
/** Owners come before what they own. */
const MANAGEMENT_KINDS = ['Cluster', ...POOL_KINDS, 'Secret', 'Machine', 'AcmeMachine'];

const HOUR = 3_600_000;

/** An object as `kubectl create` would store it: with no status, and with the server's own fields anew. */
function asCreated({ status, metadata, ...rest }, changes) {
  const { uid, resourceVersion, generation, creationTimestamp, deletionTimestamp, ...kept } = metadata;
  return { ...rest, metadata: { ...kept, ...changes }, status: rest.kind === 'Cluster' ? status : undefined };
}

/** Someone applies a pool's YAML under another name, with its list of IDs, its annotations and its finalizers. */
function copy(world) {
  const original = world.pick(world.pools);
  const objects = POOL_KINDS.map((kind) => original.get(kind));
  if (world.pools.length > 2 || !objects.every(Boolean)) return;
  const pool = new Pool(world, 'copy', original.settings);
  const [machinePool, infraMachinePool, config] = structuredClone(objects);
  world.pools.push(pool);
  // An infra pool that is copied alone still names the original's MachinePool as its owner.
  if (world.random() < 0.3) return world.api.put(asCreated(infraMachinePool, { name: pool.name }));

  const { bootstrap, infrastructureRef } = machinePool.spec.template.spec;
  for (const reference of [bootstrap.configRef, infrastructureRef]) reference.name = pool.name;
  for (const object of [machinePool, infraMachinePool, config]) {
    world.api.put(asCreated(object, { name: pool.name, ownerReferences: undefined }));
  }
}

/** The objects get new uids and no status, and the controllers start again after a minute. */
function recreate(world, objects, ownersOf) {
  const { api } = world;
  api.loseManagementCluster();
  for (const object of objects) api.put(asCreated(object, { ownerReferences: ownersOf(object) }));
  world.tick(60_000);
  for (const pool of world.pools) {
    pool.restartControllers();
    pool.chosen = new Set(removalsOf(pool.get('AcmeMachinePool')));
  }
}

function objectsAt({ api }, time) {
  return MANAGEMENT_KINDS.flatMap((kind) => api.list(kind, time));
}

/** No backup or move takes an object that is being deleted, so these wait for a better moment. */
function isBusy({ pools }, objects) {
  const poolObjects = objects.filter(({ kind }) => POOL_KINDS.includes(kind));
  return (
    poolObjects.length !== pools.length * POOL_KINDS.length ||
    poolObjects.some(
      ({ metadata }) => metadata.deletionTimestamp || (metadata.finalizers ?? metadata.ownerReferences) === undefined,
    )
  );
}

const withoutDeleted = (objects) => objects.filter(({ metadata }) => !metadata.deletionTimestamp);

/** A restore from a backup loses the owner references, and all that has happened since. */
function restore(world) {
  const backup = objectsAt(world, world.clock.millis - world.pick([0, 20_000]));
  const hasFinalizers = backup.every(({ kind, metadata }) => kind !== 'AcmeMachinePool' || metadata.finalizers);
  if (isBusy(world, backup) || !hasFinalizers) return;
  world.count('restored');
  recreate(world, withoutDeleted(backup), () => undefined);
  markLostTrack(world);
}

/** A pool's record does not hold what happened after a backup, or name the Nodes that nobody had marked. */
function markLostTrack(world) {
  for (const { cloud } of world.pools) for (const instance of cloud.started) instance.wasRestored = true;
}

function stepFor(world, millis) {
  for (const end = world.clock.millis + millis; world.clock.millis < end; ) world.step();
}

/** As `clusterctl move` does: pause, copy, and then delete at the source, where the controllers still run. */
function move(world) {
  const { api } = world;
  pauseCluster(world, true);
  stepFor(world, 15_000);
  const objects = objectsAt(world);
  if (isBusy(world, objects) || objects.some(({ metadata }) => metadata.deletionTimestamp)) return;
  world.count('moved');
  world.isMoving = true;
  for (const { kind, metadata } of objects.slice(1).toReversed()) {
    annotate(world, kind, metadata.name, 'clusterctl.cluster.x-k8s.io/delete-for-move');
    api.delete(kind, metadata.name);
    stepFor(world, 500);
    api.edit(kind, metadata.name, (draft) => delete draft.metadata.finalizers);
  }
  // The objects were written under an earlier release, so their references are in a version that is on its way out.
  const renewed = (reference) => {
    const uid = api.get(reference.kind, reference.name)?.metadata.uid;
    return uid ? { ...reference, uid, apiVersion: reference.apiVersion.replace(/v1(beta2)?$/, 'v1beta1') } : [];
  };
  recreate(world, objects, ({ metadata }) => metadata.ownerReferences?.flatMap(renewed));
  world.isMoving = false;
  markLostTrack(world);
  pauseCluster(world, undefined);
}

export function setSkew(world, skew) {
  if (skew > world.skew) world.skewedAt = world.clock.millis;
  world.skew = skew;
}

export const UPHEAVALS = {
  copy,
  restore,
  move,
  skew: (world) => setSkew(world, world.pick([0, 0, HOUR, -HOUR, 9000 * HOUR])),
};
