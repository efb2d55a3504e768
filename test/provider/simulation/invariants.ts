// What must hold at every step. A controller cannot know more than its caches have shown it, so a rule about the
// desired state is judged by `seen`, the input of the plan. What the controller itself has done counts at once.
import { Annotation, isTrue } from 'cluster-api-ts';
import { nodeOf } from './bystanders.js';

export function ensure(holds, rule) {
  if (!holds) throw new Error(`Broken: ${rule}`);
}

const named = (objects, name) =>
  Array.isArray(objects) ? objects.find((one) => one.metadata.name === name) : undefined;
const has = (object, annotation) => object?.metadata?.annotations?.[annotation] !== undefined;
const isDeleting = (object) => !!object?.metadata?.deletionTimestamp;

export function isPaused({ cluster, machinePool, infraMachinePool }) {
  return !!cluster?.spec?.paused || has(machinePool, Annotation.Paused) || has(infraMachinePool, Annotation.Paused);
}

function limitsOf({ settings }, { machinePool }) {
  const desired = machinePool.spec.replicas;
  const amount = (limit, round) =>
    typeof limit === 'string' ? round((Number.parseInt(limit, 10) * desired) / 100) : limit;
  const [surge, unavailable] = [amount(settings.maxSurge, Math.ceil), amount(settings.maxUnavailable, Math.floor)];
  return { most: desired + surge, fewestAvailable: desired - (surge || unavailable ? unavailable : 1) };
}

function checkNotPaused(world, seen) {
  ensure(!isPaused(seen) && !world.isLongPaused(), 'nothing is launched or terminated while paused');
}

export function checkLaunch(world, seen, { name, dataSecretName }) {
  checkNotPaused(world, seen);
  ensure(!world.launched.has(name), 'no instance is launched twice');
  ensure(world.cloud.instances.length < limitsOf(world, seen).most, 'a rollout stays within maxSurge');
  ensure(dataSecretName === 'workers-data', 'a launch has its bootstrap data');
}

/** The instances of `seen` that are not known to be going. */
function stayingIn(world, seen) {
  const { hasMachines } = world.settings;
  return seen.instances.flatMap(({ name, providerID, isTerminating }) => {
    const object = hasMachines ? named(seen.machines, name) : named(seen.nodes, name);
    if (isTerminating || world.chosen.has(name) || isDeleting(object) || isDeleting(named(seen.infraMachines, name)))
      return [];
    const { image, version } = world.launched.get(name);
    return {
      name,
      providerID,
      isAvailable: isTrue(object, hasMachines ? 'Available' : 'Ready'),
      isMarked: has(object, Annotation.DeleteMachine),
      isOutdated: image !== seen.infraMachinePool.spec.image || version !== seen.machinePool.spec.template.spec.version,
    };
  });
}

/** For the moment at which the provider first commits itself to removing these instances. */
export function checkChoice(world, seen, names) {
  if (isDeleting(seen.infraMachinePool)) return;
  const before = stayingIn(world, seen);
  const going = before.filter(({ name }) => names.includes(name));
  const staying = before.filter(({ name }) => !names.includes(name));
  const isRollout = before.some(({ isOutdated }) => isOutdated);
  for (const name of names) world.chosen.add(name);

  // In a rollout, an available instance may have to wait for its replacement, and one that is not available need not.
  const jumpsTheQueue = going.some(({ isMarked, isAvailable }) => !isMarked && (isAvailable || !isRollout));
  ensure(!jumpsTheQueue || !staying.some(({ isMarked }) => isMarked), 'a marked Machine goes first');
  if (!going.some(({ isAvailable, isMarked }) => isAvailable && (isRollout || !isMarked))) return;
  const available = staying.filter(({ isAvailable }) => isAvailable).length;
  ensure(available >= limitsOf(world, seen).fewestAvailable, 'a rollout stays within maxUnavailable');
}

export function checkTermination(world, seen, { name }) {
  checkNotPaused(world, seen);
  if (!world.settings.hasMachines) return checkChoice(world, seen, [name]);
  const machine = world.api.get('Machine', name);
  const isInUse = isTrue(machine, 'Available') && world.cloud.instances.some((one) => one.name === name && !one.goneAt);
  ensure(!isInUse || world.drained.has(name), 'a Machine is drained before its instance is terminated');
}

export function checkWorld({ api, cloud }) {
  const isHeld = api.get('AcmeMachinePool', 'workers')?.metadata.finalizers?.length;
  ensure(cloud.instances.length === 0 || isHeld, 'no instance is leaked');
  const running = cloud.instances.filter(({ hasJoined, goneAt }) => hasJoined && !goneAt);
  const nodes = api.list('Node');
  ensure(
    running.every(({ providerID }) => nodeOf(nodes, providerID)),
    'no Node is deleted while its instance runs',
  );
}
