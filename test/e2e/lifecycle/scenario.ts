// The life of two pools, one with Machines and one without, under whichever MachinePool controller is running.
import { setTimeout as sleep } from 'node:timers/promises';
import { getCondition } from 'cluster-api-ts/conditions';
import { checkInfraMachinePool } from 'cluster-api-ts/contract';
import { expect, test } from 'vitest';
import { AcmeMachine } from '../../../docs/examples/provider/kind.js';
import { inTemplate } from '../../support/objects.js';
import { MERGE_PATCH, pathOf } from '../client.js';
import { eventually } from '../cluster.js';
import { allNodes, allOf, CORE, clusterObjects, FIRST_IMAGE, FIRST_VERSION, named, poolObjects } from './world.js';

const MACHINE = { apiVersion: CORE, kind: 'Machine' };
const UNINITIALIZED = 'node.cluster.x-k8s.io/uninitialized';
/** How long to watch for what must not happen. A slow machine makes such a check weaker, but cannot fail it. */
const WATCH_MILLISECONDS = 6000;

const plain = poolObjects('plain', false);
const withMachines = poolObjects('machines', true);
const forBoth = (work) => Promise.all([plain, withMachines].map(work));

/** `programs` has the `controller` and the `provider` by the time that the tests run. */
export function testLifecycle(cluster, programs) {
  const wanted = { replicas: 2, version: FIRST_VERSION, image: FIRST_IMAGE };
  const instancesOf = ({ name }) =>
    programs.provider.cloud.instances().filter(({ pool }) => pool === `default/${name}`);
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
      Array(replicas).fill(expect.objectContaining({ version, image })),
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

  const settle = () => forBoth((pool) => eventually(() => expectSettled(pool)));

  function scaleTo(replicas) {
    wanted.replicas = replicas;
    return forBoth(({ machinePool }) =>
      cluster.api.must('PATCH', `${pathOf(machinePool)}/scale`, { spec: { replicas } }, MERGE_PATCH),
    );
  }

  function useImage(image) {
    wanted.image = image;
    return forBoth(({ acme }) => cluster.api.merge(acme, { spec: { image } }));
  }

  /** Replays the provider's log of `work`: each pool must have surged by one instance, and never lacked one. */
  async function expectOneAtATime(work) {
    const start = programs.provider.stdout.length;
    await work();
    await eventually(() => {
      for (const { name } of [plain, withMachines]) {
        const calls = programs.provider.stdout.slice(start).match(new RegExp(`^\\w+(?= (acme://)?${name}-)`, 'gm'));
        expect(calls?.join(' '), name).toMatch(/^(launched terminated ?)+$/);
      }
    });
  }

  let hasFailed = false;
  /** Each step starts from where the one before it ended. */
  function step(title, work) {
    test(title, { timeout: 600_000 }, async ({ skip, onTestFailed }) => {
      skip(hasFailed, 'an earlier step failed');
      onTestFailed(() => {
        hasFailed = true;
        for (const [name, { stdout, stderr }] of Object.entries(programs)) {
          console.error(`The ${name} said:\n${stdout.slice(-3000)}${stderr.slice(-6000)}`);
        }
      });
      await work();
    });
  }

  step('new pools are adopted, and get instances in each zone', async () => {
    const { api } = cluster;
    for (const object of Object.values(clusterObjects(cluster))) await api.create(object);
    await forBoth(async ({ config, acme, machinePool }) => {
      for (const object of [config, acme, machinePool]) await api.create(object);
    });
    await settle();
    await forBoth(async (pool) => {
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
      await forBoth(({ machinePool }) => cluster.api.merge(machinePool, inTemplate({ version: wanted.version })));
      await settle();
    }),
  );

  step('a bad image costs no working instance, and its repair finishes the rollout', async () => {
    const working = await forBoth(namesOf);
    await useImage('broken');
    await eventually(() => forBoth(async (pool) => expect(namesOf(pool)).toHaveLength(4)));
    await sleep(WATCH_MILLISECONDS);
    const after = await forBoth(namesOf);
    expect(after.map(({ length }) => length)).toEqual([4, 4]);
    expect(after.flat()).toEqual(expect.arrayContaining(working.flat()));
    expect(objectNames(await allNodes(cluster.api))).toEqual(working.flat().sort());

    await useImage('base-2');
    await settle();
  });

  step('a deleted Machine is replaced, and so is an instance that vanishes', async () => {
    const [[vanishing, ...plainRest], [deleted, ...machinesRest]] = await forBoth(namesOf);
    // The provider is idle, so this edit of its cloud meets none of its own.
    programs.provider.cloud.lose(vanishing);
    await cluster.api.must('DELETE', pathOf(named(MACHINE, deleted)));
    await eventually(() => expect(namesOf(withMachines)).not.toContain(deleted));
    await settle();
    const names = (await forBoth(namesOf)).flat();
    expect(names).toEqual(expect.arrayContaining([...plainRest, ...machinesRest]));
    expect(names).not.toContain(vanishing);
  });

  step('while the Cluster is paused, nothing is launched or terminated', async () => {
    const { api } = cluster;
    const pause = (paused) => api.merge(clusterObjects(cluster).cluster, { spec: { paused } });
    const before = programs.provider.cloud.instances();
    await pause(true);
    await eventually(() =>
      forBoth(async ({ acme }) => expect(getCondition(await api.get(acme), 'Paused').status).toBe('True')),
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
    const objects = [plain, withMachines].flatMap(({ acme, machinePool }) => [acme, machinePool]);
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
    await forBoth(({ machinePool }) => api.must('DELETE', pathOf(machinePool)));
    await eventually(async () => {
      for (const type of [plain.machinePool, plain.acme, plain.config, MACHINE, AcmeMachine]) {
        expect(objectNames(await allOf(api, type)), `${type.kind}s`).toEqual([]);
      }
      expect([programs.provider.cloud.instances(), objectNames(await allNodes(api))]).toEqual([[], []]);
    });
  });

  step('the provider met no error, so its role lacks nothing', () => {
    expect(programs.provider.stderr).toBe('');
  });
}
