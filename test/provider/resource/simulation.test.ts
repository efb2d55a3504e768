// One InfraMachine or InfraCluster from creation to deletion, with caches and a cloud that lag, and a crash after any step.
import { planInfraCluster, planInfraMachine } from 'cluster-api-ts/provider';
import {
  applyWrites,
  buildCluster,
  buildMachine,
  createStore,
  deleteObject,
  listObjects,
  putObject,
  withInfra,
} from 'cluster-api-ts/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { says } from '../../support/assert.js';
import { runsOf } from '../../support/depth.js';
import { merged } from '../../support/objects.js';
import { AcmeCluster, AcmeMachine, annotated, bare, instance, network, REQUESTED_AT, secondsLater } from './scene.js';

const CACHE_LAG = 8;
const CLOUD_LAG = 20;
const MOVING = 'clusterctl.cluster.x-k8s.io/delete-for-move';

/** Each gives its first objects, and turns its plan into `create` and `destroy`. */
const SUBJECTS = {
  InfraMachine: {
    kind: AcmeMachine,
    objects: [buildCluster(), ...withInfra(buildMachine(), bare(AcmeMachine))],
    plan({ object, cluster, machine, things }, clock) {
      const instances = things.map((id) => instance({ providerID: `acme://${id}` }));
      const plan = planInfraMachine({ infraMachine: object, machine, cluster, instances }, clock);
      return { writes: plan.writes, create: !!plan.launch, destroy: plan.terminate.length > 0 };
    },
  },
  InfraCluster: {
    kind: AcmeCluster,
    objects: withInfra(buildCluster(), bare(AcmeCluster)),
    plan({ object, cluster, things }, clock) {
      const infrastructure = things.length ? network : undefined;
      const plan = planInfraCluster(
        { infraCluster: object, cluster, infrastructure, machines: [], machinePools: [] },
        clock,
      );
      return { writes: plan.writes, create: !!plan.provision, destroy: !!plan.release };
    },
  },
};

const lag = (most) => fc.integer({ min: 0, max: most });
const passes = fc.array(
  fc.record({
    seconds: lag(12),
    cacheLag: lag(CACHE_LAG),
    cloudLag: lag(CLOUD_LAG),
    steps: fc.constantFrom(0, 1, 2, 2, 2),
  }),
  { maxLength: 12 },
);
const CALM = Array(12).fill({ seconds: 10, cacheLag: 0, cloudLag: 0, steps: 2 });

/** Its cloud is careless: it makes a second thing of the same name if it is asked twice. */
function newWorld({ kind, objects, plan }, fault = (seen) => seen) {
  let now = 0;
  const history = [{ at: -Infinity, store: createStore(objects, secondsLater(0)), things: [] }];
  let cachedAt = -Infinity;
  const made = [];
  const latest = () => history.at(-1);
  const change = (changes) => history.push({ ...latest(), ...changes, at: now });
  const objectIn = (store) => listObjects(store, kind)[0];

  const asOf = (time) => history.findLast(({ at }) => at <= time);

  function pass({ seconds, cacheLag, cloudLag, steps }) {
    now += seconds;
    // A cache only moves forward, but a cloud may answer from further behind than it did before.
    cachedAt = Math.max(cachedAt, now - cacheLag);
    const { store } = asOf(cachedAt);
    const [cluster, machine] = ['Cluster', 'Machine'].map((name) => listObjects(store, name)[0]);
    const seen = { object: objectIn(store), cluster, machine, things: asOf(now - cloudLag).things };
    if (!seen.object || steps === 0) return;
    const { writes, create, destroy } = plan(fault(seen), secondsLater(now));
    const result = applyWrites(latest().store, writes, secondsLater(now));
    change({ store: result.store });
    if (result.refusal || steps === 1) return;
    if (create) change({ things: [...latest().things, made.push(now)] });
    if (destroy) change({ things: [] });
  }

  return {
    made,
    run: (list) => list.forEach(pass),
    things: () => latest().things,
    object: () => objectIn(latest().store),
    edit: (changes) =>
      change({ store: putObject(latest().store, merged(objectIn(latest().store), changes), secondsLater(now)) }),
    delete: () => change({ store: deleteObject(latest().store, objectIn(latest().store), secondsLater(now)) }),
  };
}

const PROMISES = {
  'it is made once, and becomes Ready'(world, storm) {
    world.run([...storm, ...CALM]);
    expect([world.made.length, world.things().length, says(world.object(), 'Ready')]).toEqual([1, 1, 'True | Ready']);
  },
  'a deletion at any moment leaves nothing behind'(world, storm, later) {
    world.run(storm);
    world.delete();
    world.run([...later, ...CALM]);
    expect([world.object(), world.things()]).toEqual([undefined, []]);
  },
  'a move destroys nothing'(world, storm, later) {
    world.run([...storm, ...CALM]);
    world.edit(annotated(MOVING));
    world.delete();
    world.run([...later, ...CALM]);
    expect(world.things()).toHaveLength(1);
  },
};

const without =
  (key, when = () => true) =>
  (seen) =>
    when(seen.object)
      ? { ...seen, object: merged(seen.object, { metadata: { annotations: { [key]: undefined } } }) }
      : seen;
const FAULTS = [
  ['it is made once, and becomes Ready', without(REQUESTED_AT)],
  [
    'a deletion at any moment leaves nothing behind',
    without(REQUESTED_AT, ({ metadata }) => metadata.deletionTimestamp),
  ],
  ['a move destroys nothing', without(MOVING)],
];

describe.each(Object.entries(SUBJECTS))('an %s', (_, subject) => {
  const property = (promise, fault) =>
    fc.property(passes, passes, (...storms) => PROMISES[promise](newWorld(subject, fault), ...storms));

  test.each(Object.keys(PROMISES))('%s', (promise) => {
    fc.assert(property(promise), { numRuns: runsOf(150) });
  });

  test.each(FAULTS)('with a planted fault, it is not true that %s', (promise, fault) => {
    expect(fc.check(property(promise, fault), { numRuns: 2000, endOnFailure: true }).failed).toBe(true);
  });
});
