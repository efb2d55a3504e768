// What must hold at every step. A controller cannot know more than its caches have shown it, so a rule about the
// desired state is judged by `seen`, the input of the plan. What the controller itself has done counts at once.
import { Annotation, isFalse, isTrue } from 'cluster-api-ts';
import { getObject } from 'cluster-api-ts/testing';
import { CACHE_LAG, LISTING_LAG, PASS_TIMEOUT } from './timing.js';

export const AUTOSCALER_TAINT = 'ToBeDeletedByClusterAutoscaler';

export function ensure(holds, rule) {
  if (!holds) throw new Error(`Broken: ${rule}`);
}

const listOf = (objects) => (Array.isArray(objects) ? objects : []);
const named = (objects, name) => listOf(objects).find((one) => one.metadata.name === name);
const has = (object, annotation) => object?.metadata?.annotations?.[annotation] !== undefined;
const isDeleting = (object) => !!object?.metadata?.deletionTimestamp;

export function checkAnyOrder(planOf, seen, plan) {
  const reversed = Object.entries(seen).map(([key, value]) => [key, Array.isArray(value) ? value.toReversed() : value]);
  const other = planOf(Object.fromEntries(reversed));
  ensure(JSON.stringify(other) === JSON.stringify(plan), 'no plan depends on the order of its input');
}

/** For a write of either planner that the server has taken. */
export function checkWrite({ api, pools }, before, { verb, target, object }) {
  if (target?.kind === 'Node') {
    const { providerID } = getObject(before, 'Node', target.name).spec;
    const owner = pools.find(({ cloud }) => cloud.running.some((instance) => instance.providerID === providerID));
    ensure(!owner || verb !== 'delete', 'no Node is deleted while its instance runs');
    const claimant = api.get('Node', target.name)?.metadata.annotations?.[Annotation.OwnerName];
    ensure(!owner || claimant === owner.name, "no pool claims another's Node");
  }
  if (verb === 'delete' && target.kind === 'Machine') {
    const infraMachine = api.get('AcmeMachine', target.name);
    const isLeftToBeMadeAgain = !api.get('Machine', target.name) && infraMachine && !isDeleting(infraMachine);
    ensure(!isLeftToBeMadeAgain, 'no Machine is created and deleted in turn');
  }
  if (object?.kind === 'AcmeMachine') {
    const { cloud } = pools.find(({ name }) => name === object.metadata.labels['cluster.x-k8s.io/pool-name']);
    ensure(cloud.named(object.metadata.name), "no pool makes a Machine of another's instance");
  }
}

export function checkNoLeak(pool) {
  const isHeld = pool.world.isMoving || pool.get('AcmeMachinePool')?.metadata.finalizers?.length;
  ensure(isHeld || pool.cloud.instances.length === 0, 'no instance is leaked');
  ensure(isHeld || pool.cloud.size === undefined, 'no group is leaked');
}

function checkNotPaused({ cluster, machinePool, infraMachinePool }) {
  const isPaused = cluster?.spec?.paused || [machinePool, infraMachinePool].some((one) => has(one, Annotation.Paused));
  ensure(!isPaused, 'nothing is launched or terminated while paused');
}

/** Whether the pool's size is the cloud's to choose. */
function followsCloud({ settings }, { infraMachinePool, instances }) {
  return settings.isManaged && (infraMachinePool.status?.ready || listOf(instances).length > 0);
}

function limitsOf({ settings: { limits } }, desired) {
  const amount = (limit, round) =>
    typeof limit === 'string' ? round((Number.parseInt(limit, 10) * desired) / 100) : limit;
  const [surge, unavailable] = [amount(limits.maxSurge, Math.ceil), amount(limits.maxUnavailable, Math.floor)];
  return { most: desired + surge, unavailable: surge || unavailable ? unavailable : 1 };
}

/** After a jump of its clock, a planner cannot tell how long ago it took a step. */
function hasJustLostTrack({ world }) {
  return world.clock.millis < world.skewedAt + LISTING_LAG + PASS_TIMEOUT;
}

/** Each edit of a config has a higher number as its command. */
export function checkBootstrapData({ bootstrapConfig }, userData) {
  const isAsNew = Number(JSON.parse(atob(userData)).command) >= Number(bootstrapConfig.spec.preKubeadmCommands[0]);
  ensure(isAsNew, 'no instance gets the stamps of a new config and the bootstrap data of an old one');
}

export function checkLaunch(pool, seen, { name, dataSecretName }) {
  checkNotPaused(seen);
  ensure(dataSecretName === pool.name, 'a launch has its bootstrap data');
  if (pool.get('Secret')) checkBootstrapData(seen, pool.get('Secret').data.value);
  if (hasJustLostTrack(pool)) return;
  ensure(!pool.cloud.instances.some((one) => one.name === name), 'no instance is launched twice');
  const { most } = limitsOf(pool, seen.machinePool.spec.replicas);
  ensure(pool.settings.isManaged || pool.cloud.instances.length < most, 'a rollout stays within maxSurge');
}

/** An instance that started within the lag is one that no planner could know of. */
export function checkResize(pool, seen, size) {
  const { cloud, world } = pool;
  checkNotPaused(seen);
  ensure(!seen.group || !followsCloud(pool, seen), "an autoscaler's size is left to it");
  const known = cloud.running.filter(({ startedAt }) => startedAt < world.clock.millis - LISTING_LAG - PASS_TIMEOUT);
  ensure(
    size >= Math.min(known.length, cloud.size ?? 0),
    'the cloud is never made to choose, since it would not drain',
  );
  if (size <= Math.max(cloud.size, cloud.running.length, seen.group?.size ?? 0, listOf(seen.instances).length)) return;
  ensure(size <= limitsOf(pool, seen.machinePool.spec.replicas).most, 'a rollout stays within maxSurge');
  const template = cloud.group.at()?.template;
  const isPresent = !template || template.image === seen.infraMachinePool.spec.image;
  ensure(isPresent || hasJustLostTrack(pool), 'a group grows only from the present template');
}

export function isMadeFrom({ image, version, command }, { infraMachinePool, machinePool, bootstrapConfig }) {
  return (
    image === infraMachinePool.spec.image &&
    version === machinePool.spec.template.spec.version &&
    command === bootstrapConfig.spec.preKubeadmCommands[0]
  );
}

/** The instances of `seen` that are not known to be going. */
function stayingIn({ settings: { hasMachines }, cloud, chosen }, seen) {
  return listOf(seen.instances).flatMap(({ name, isTerminating }) => {
    const instance = cloud.named(name);
    const nodes = listOf(seen.nodes).filter(({ spec }) => spec.providerID === instance.providerID);
    const machine = named(seen.machines, name);
    const isGoing = isTerminating || chosen.has(name) || [machine, named(seen.infraMachines, name)].some(isDeleting);
    if (isGoing || isFalse(machine, 'OwnerRemediated')) return [];
    const isTainted = ({ spec }) => spec.taints?.some(({ key }) => key === AUTOSCALER_TAINT);
    return {
      name,
      // With a twin or another spelling, a planner may know less of an instance than the world does.
      isPlain: nodes.length === 1 && !instance.wasRespelled,
      isAvailable: hasMachines ? isTrue(machine, 'Available') : nodes.some((node) => isTrue(node, 'Ready')),
      isMarked: (hasMachines ? [machine] : nodes).some((one) => has(one, Annotation.DeleteMachine)),
      isTainted: nodes.some(isTainted),
      isOutdated: !isMadeFrom(instance, seen),
    };
  });
}

/** For the moment at which the provider first commits itself to removing these instances. */
export function checkChoice(pool, seen, names) {
  const isChoice = !isDeleting(seen.infraMachinePool) && typeof seen.bootstrapConfig === 'object';
  const before = isChoice ? stayingIn(pool, seen) : [];
  for (const name of names) pool.chosen.add(name);
  const going = before.filter(({ name, isPlain }) => isPlain && names.includes(name));
  const staying = before.filter(({ name }) => !names.includes(name));
  const isRollout = before.some(({ isOutdated }) => isOutdated);
  const isClouds = followsCloud(pool, seen);

  // In a rollout, an available instance may have to wait for its replacement, and one that is not available need not.
  const isAskedFor = ({ isMarked, isTainted }) => isMarked || isTainted;
  const jumpsTheQueue = going.some((one) => !isAskedFor(one) && (one.isAvailable || !isRollout));
  const waits = staying.some((one) => one.isPlain && (isRollout ? one.isMarked : isAskedFor(one)));
  ensure(isClouds || !jumpsTheQueue || !waits, 'a marked or tainted instance goes first');

  if (!going.some((one) => one.isAvailable && (isRollout || !isAskedFor(one)))) return;
  const desired = isClouds ? (seen.group?.size ?? before.length) : seen.machinePool.spec.replicas;
  const unavailable = Math.max(limitsOf(pool, desired).unavailable, Number(isClouds));
  const available = staying.filter(({ isAvailable }) => isAvailable).length;
  ensure(available >= desired - unavailable, 'a rollout stays within maxUnavailable');
}

export function checkTermination(pool, seen, { name, shrink }) {
  const { world, settings, cloud, drained } = pool;
  checkNotPaused(seen);
  const isDeletion = isDeleting(seen.infraMachinePool);
  ensure(isDeletion || !shrink || !followsCloud(pool, seen), "an autoscaler's size is left to it");
  ensure(!shrink || !cloud.named(name).hasShrunkGroup || hasJustLostTrack(pool), 'no shrink is asked for twice');
  if (!settings.hasMachines) return checkChoice(pool, seen, [name]);
  const machine = world.api.get('Machine', name);
  const isNew = hasJustLostTrack(pool) || world.skew > 0;
  const isUnseen =
    isNew && Date.parse(machine?.metadata.creationTimestamp) > world.clock.millis - CACHE_LAG - PASS_TIMEOUT;
  const isInUse = isTrue(machine, 'Available') && !cloud.named(name).goneAt && !isUnseen;
  ensure(!isInUse || drained.has(name), 'a Machine is drained before its instance is terminated');
}
