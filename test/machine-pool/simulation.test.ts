import { health, reconcileMachinePool } from 'cluster-api-ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectValid, frozen, stored } from '../support/assert.js';
import { runsOf } from '../support/depth.js';
import { idOf, merged } from '../support/objects.js';
import { createWorld, EVENTS, histories, needsUpgrade, observe, setups } from './simulated-world.js';

const reconcile = (world, observed = observe(world)) =>
  reconcileMachinePool(frozen(observed), { now: new Date(world.now) });

/** A pool answers for the instances that it lists and, once it has looked, for those that its provider lists. */
function expectNoFalseCalm(world, infra) {
  const known = [world.pool, infra].flatMap((object) => object?.spec.providerIDList ?? []);
  const isUpgrading = world.instances.some((one) => known.includes(idOf(one.name)) && needsUpgrade(world, one));
  if (isUpgrading) expect(health(world.pool).status).not.toBe('Current');
}

function expectCountersInOrder({ replicas = 0, readyReplicas = 0, availableReplicas = 0, upToDateReplicas = 0 }) {
  const chain = [0, availableReplicas, readyReplicas, replicas];
  expect(chain).toEqual(chain.toSorted((a, b) => a - b));
  expect(upToDateReplicas).toBeLessThanOrEqual(replicas);
}

/** A running instance keeps its Node, unless the provider leaves it out of a well-formed list. */
function expectSafeToRetire(world, retiredNodes) {
  if (retiredNodes.length === 0) return;
  const { infraMachinePool: infra, cluster } = observe(world);
  expect(cluster).toBeDefined();
  expect(infra?.status?.initialization?.provisioned).toBe(true);
  // The one such list in this world: the pool wants no replicas, and the provider lists none and gives no count.
  const isMeantToBeEmpty =
    world.pool.spec.replicas === 0 && infra.spec.providerIDList.length === 0 && infra.status.replicas === undefined;
  for (const { name } of retiredNodes) {
    if (!isMeantToBeEmpty) expect(world.instances.map((one) => one.name)).not.toContain(name);
    expect(name).not.toBe('stranger');
  }
}

/** One pass of a controller, with all that must hold at every step. */
function control(world, seen) {
  expectNoFalseCalm(world);
  const first = reconcile(world);
  expect(reconcile(world, observe(world, !world.isReversed))).toEqual(first);
  if (first.machinePool.spec !== world.pool.spec) {
    const { spec, metadata } = first.machinePool;
    world.pool = merged({ ...world.pool, spec }, { metadata: { generation: metadata.generation + 1 } });
    expectNoFalseCalm(world);
  }

  const result = reconcile(world);
  const isQuiet = result.machinePool === world.pool && result.changedMachines.length === 0;
  world.pool = stored(result.machinePool);
  for (const machine of result.changedMachines) {
    expectValid(machine);
    world.instances.find(({ name }) => name === machine.metadata.name).machine = stored(machine);
  }
  expectValid(world.pool);
  expectCountersInOrder(world.pool.status);
  expectSafeToRetire(world, result.retiredNodes);
  expectNoFalseCalm(world, world.infra);

  const second = reconcile(world);
  expect(second.machinePool).toBe(world.pool);
  expect(second).toMatchObject({ changedMachines: [], retiredNodes: result.retiredNodes });

  const isRetired = ({ metadata }) => result.retiredNodes.some(({ uid }) => uid === metadata.uid);
  if (!world.deletesFail) world.nodes = world.nodes.filter((node) => !isRetired(node));
  world.outdatedProviderIDs = result.outdatedProviderIDs;
  seen.add(health(world.pool).status);
  for (const key of ['retiredNodes', 'outdatedProviderIDs']) if (result[key].length) seen.add(key);
  return { ...result, isQuiet };
}

function settle(world, seen) {
  Object.assign(world, { isPaused: false, hasCluster: true, deletesFail: false, unreadable: new Set() });
  for (let round = 0, quiet = 0; quiet < 2; round++) {
    expect(round).toBeLessThan(40);
    for (const name of ['provide', 'heal', 'wait']) EVENTS[name](world, 11);
    const { isQuiet, outdatedProviderIDs, retiredNodes, requeueAfterSeconds } = control(world, seen);
    quiet = isQuiet && !outdatedProviderIDs.length && !retiredNodes.length && !requeueAfterSeconds ? quiet + 1 : 0;
  }
  const { replicas } = world.pool.spec;
  expect(world.pool.status).toMatchObject({ replicas, availableReplicas: replicas, phase: 'Running' });
  // An image on another version is reported for good, but is not replaced again.
  if (!world.imageVersion) expect(health(world.pool).status).toBe('Current');
}

test('random histories keep every invariant at every step, and then settle', () => {
  const seen = new Set();
  fc.assert(
    fc.property(setups, histories, (setup, history) => {
      const world = createWorld(setup);
      for (const [event, n] of history) {
        EVENTS[event](world, n);
        control(world, seen);
      }
      settle(world, seen);
    }),
    { numRuns: runsOf(100) },
  );
  expect([...seen].sort()).toEqual([
    'Current',
    'Failed',
    'InProgress',
    'Paused',
    'outdatedProviderIDs',
    'retiredNodes',
  ]);
});
