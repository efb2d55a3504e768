// The life of three pools under whichever MachinePool controller is running: two that launch instances by name, with
// Machines and without, and a scaling group.
import { setTimeout as sleep } from 'node:timers/promises';
import { getCondition } from 'cluster-api-ts/conditions';
import { checkInfraMachinePool } from 'cluster-api-ts/contract';
import { expect } from 'vitest';
import { AcmeMachine, AcmeMachinePool, AcmeScalingGroup } from '../../../docs/examples/provider/kind.js';
import { inTemplate } from '../../support/objects.js';
import { MERGE_PATCH, pathOf } from '../client.js';
import { eventually } from '../cluster.js';
import { stepsWith } from './steps.js';
import { allNodes, allOf, CORE, clusterObjects, FIRST_IMAGE, FIRST_VERSION, named, poolObjects } from './world.js';

const MACHINE = { apiVersion: CORE, kind: 'Machine' };
const UNINITIALIZED = 'node.cluster.x-k8s.io/uninitialized';
/** How long to watch for what must not happen. A slow machine makes such a check weaker, but cannot fail it. */
const WATCH_MILLISECONDS = 6000;

const plain = poolObjects(AcmeMachinePool, 'plain', false);
const withMachines = poolObjects(AcmeMachinePool, 'machines', true);
const group = poolObjects(AcmeScalingGroup, 'group', false);
const POOLS = [plain, withMachines, group];
const forAll = (work) => Promise.all(POOLS.map(work));

/** `programs` has the `controller` and the `provider` by the time that the tests run. */
export function testLifecycle(cluster, programs) {
  const wanted = { replicas: 2, version: FIRST_VERSION, image: FIRST_IMAGE };
  const instancesOf = ({ name }) =>
    programs.provider.cloud.instances().filter(({ owner }) => owner.endsWith(`/default/${name}`));
  const namesOf = (pool) =>
    instancesOf(pool)
      .map(({ name }) => name)
      .sort();
  const isOf =
    (pool) =>
    ({ metadata }) =>
      metadata.name.startsWith(`${pool.name}-`);
  const objectNames = (objects) => objects.map(({ metadata }) => metadata.name).sort();

  /** The cloud, the Nodes, the Machines and both pools all agree with `wanted`. */
  async function expectSettled(pool) {
    const { api } = cluster;
    const { replicas, version, image } = wanted;
    const [instances, names] = [instancesOf(pool), namesOf(pool)];
    expect(instances, `instances of ${pool.name}`).toEqual(
      Array(replicas).fill(expect.objectContaining({ version, image, userData: pool.secret.stringData.value })),
    );

    const nodes = (await allNodes(api)).filter(isOf(pool));
    expect(objectNames(nodes), 'Nodes').toEqual(names);
    expect(nodes.flatMap(({ spec }) => spec.taints ?? []).map(({ key }) => key)).not.toContain(UNINITIALIZED);
    for (const type of [MACHINE, AcmeMachine]) {
      const objects = (await allOf(api, type)).filter(isOf(pool));
      expect(objectNames(objects), `${type.kind}s`).toEqual(pool.hasMachines ? names : []);
    }

    const acme = await api.get(pool.acme);
    expect([getCondition(acme, 'Ready')?.status, checkInfraMachinePool(acme)]).toEqual(['True', []]);
    const { metadata, spec, status } = await api.get(pool.machinePool);
    expect(spec.providerIDList ?? []).toEqual(instances.map(({ providerID }) => providerID).sort());
    expect(status, `status of ${pool.name}`).toMatchObject({
      observedGeneration: metadata.generation,
      phase: 'Running',
      replicas,
      readyReplicas: replicas,
    });
  }

  const settle = () => forAll((pool) => eventually(() => expectSettled(pool)));

  function scaleTo(replicas) {
    wanted.replicas = replicas;
    return forAll(({ machinePool }) =>
      cluster.api.must('PATCH', `${pathOf(machinePool)}/scale`, { spec: { replicas } }, MERGE_PATCH),
    );
  }

  function useImage(image) {
    wanted.image = image;
    return forAll(({ acme }) => cluster.api.merge(acme, { spec: { image } }));
  }

  /** Replays the provider's log of `work`: each pool must have surged by one instance, and never lacked one. */
  async function expectOneAtATime(work) {
    const start = programs.provider.stdout.length;
    await work();
    await eventually(() => {
      for (const { name } of POOLS) {
        const calls = programs.provider.stdout.slice(start).match(new RegExp(`^\\w+(?= ${name}-)`, 'gm'));
        expect(calls?.join(' '), name).toMatch(/^(launched terminated ?)+$/);
      }
    });
  }

  const step = stepsWith(programs);

  step('new pools are adopted, and get instances in each zone', async () => {
    const { api } = cluster;
    for (const object of Object.values(clusterObjects(cluster))) await api.create(object);
    await forAll(async ({ secret, config, acme, machinePool }) => {
      for (const object of [secret, config, acme, machinePool]) await api.create(object);
    });
    await settle();
    await forAll(async (pool) => {
      expect(
        instancesOf(pool)
          .map(({ failureDomain }) => failureDomain)
          .sort(),
      ).toEqual(['east', 'west']);
      for (const object of [pool.config, pool.acme]) {
        expect((await api.get(object)).metadata.ownerReferences).toMatchObject([
          { kind: 'MachinePool', controller: true },
        ]);
      }
    });
  });

  for (const replicas of [4, 1, 0, 3]) {
    step(`they scale to ${replicas}`, async () => {
      await scaleTo(replicas);
      await settle();
    });
  }

  step('an upgrade replaces one instance at a time', () =>
    expectOneAtATime(async () => {
      wanted.version = 'v1.35.0';
      await forAll(({ machinePool }) => cluster.api.merge(machinePool, inTemplate({ version: wanted.version })));
      await settle();
    }),
  );

  step('a bad image costs no working instance, and its repair finishes the rollout', async () => {
    const working = await forAll(namesOf);
    await useImage('broken');
    await eventually(() => forAll(async (pool) => expect(namesOf(pool)).toHaveLength(4)));
    await sleep(WATCH_MILLISECONDS);
    const after = await forAll(namesOf);
    expect(after.map(({ length }) => length)).toEqual([4, 4, 4]);
    expect(after.flat()).toEqual(expect.arrayContaining(working.flat()));
    expect(objectNames(await allNodes(cluster.api))).toEqual(working.flat().sort());

    await useImage('base-2');
    await settle();
  });

  step('a launch that the cloud refuses shows in Ready', async () => {
    const { api } = cluster;
    await api.merge(plain.acme, { spec: { image: 'missing' } });
    await eventually(async () =>
      expect(getCondition(await api.get(plain.acme), 'Ready').message).toContain('no such image'),
    );
    await useImage(wanted.image);
    await settle();
  });

  step('a deleted Machine is replaced, and so is an instance that vanishes', async () => {
    const [[vanishing, ...plainRest], [deleted, ...machinesRest], [reclaimed, ...groupRest]] = await forAll(namesOf);
    // The provider is idle, so this edit of its cloud meets none of its own.
    for (const name of [vanishing, reclaimed]) programs.provider.cloud.lose(name);
    await cluster.api.must('DELETE', pathOf(named(MACHINE, deleted)));
    await eventually(() => expect(namesOf(withMachines)).not.toContain(deleted));
    await settle();
    const names = (await forAll(namesOf)).flat();
    expect(names).toEqual(expect.arrayContaining([...plainRest, ...machinesRest, ...groupRest]));
    expect(names.filter((name) => [vanishing, reclaimed].includes(name))).toEqual([]);
  });

  step('while the Cluster is paused, nothing is launched or terminated', async () => {
    const { api } = cluster;
    const pause = (paused) => api.merge(clusterObjects(cluster).cluster, { spec: { paused } });
    const before = programs.provider.cloud.instances();
    await pause(true);
    await eventually(() =>
      forAll(async ({ acme }) => expect(getCondition(await api.get(acme), 'Paused').status).toBe('True')),
    );
    await scaleTo(2);
    await useImage('base-3');
    await sleep(WATCH_MILLISECONDS);
    expect(programs.provider.cloud.instances()).toEqual(before);

    await pause(false);
    await settle();
  });

  step('settled pools are left alone, though a change to a Node wakes everyone', async () => {
    const { api } = cluster;
    const objects = POOLS.flatMap(({ acme, machinePool }) => [acme, machinePool]);
    const revisions = () => Promise.all(objects.map(async (one) => (await api.get(one)).metadata.resourceVersion));
    // The last writes of the step before may still be on their way, so one quiet round is what counts.
    await eventually(async () => {
      const before = await revisions();
      for (const { metadata } of await allNodes(api)) {
        await api.merge(
          { apiVersion: 'v1', kind: 'Node', metadata },
          { metadata: { labels: { poked: metadata.resourceVersion } } },
        );
      }
      await sleep(WATCH_MILLISECONDS / 2);
      expect(await revisions()).toEqual(before);
    });
  });

  step('deleting the pools leaves no instance, Node or object behind', async () => {
    const { api } = cluster;
    await forAll(({ machinePool }) => api.must('DELETE', pathOf(machinePool)));
    await eventually(async () => {
      for (const type of [plain.machinePool, plain.acme, group.acme, plain.config, MACHINE, AcmeMachine]) {
        expect(objectNames(await allOf(api, type)), `${type.kind}s`).toEqual([]);
      }
      const { instances, groups } = programs.provider.cloud.state();
      expect([instances, groups, objectNames(await allNodes(api))]).toEqual([[], {}, []]);
    });
  });

  step('the provider met no error, so its role lacks nothing', () => {
    expect(programs.provider.stderr).toBe('');
  });
}
