// Both planners against a pretend API server and cloud. SEED=7 RUNS=2000 npm test takes it further.
import { planMachinePool } from 'cluster-api-ts';
import { planInfraMachinePool } from 'cluster-api-ts/provider';
import { expect, test } from 'vitest';
import { merged } from '../support/objects.js';
import { annotated, IN_FLIGHT } from './scene.js';
import { simulate } from './simulation/story.js';

const seedsFrom = (first, length) => Array.from({ length }, (_, index) => first + index);

test('every rule holds, through every kind of trouble', () => {
  const seeds = seedsFrom(Number(process.env.SEED ?? 1) * 10_000, Math.max(Number(process.env.RUNS ?? 0) / 5, 6));
  const troubles = seeds.flatMap((seed) => {
    try {
      return Object.keys(simulate(seed));
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
    }
  });
  const expected = [
    'stale read',
    'unreadable',
    'conflict',
    'crash',
    'failed launch',
    'never joins',
    'vanish',
    'pause',
    'mark',
  ];
  expect(troubles).toEqual(expect.arrayContaining(expected));
});

/** A provider that sees its input or its options through a fault, or changes its plan. */
const provider = ({ seen = (observed) => observed, options = {}, result = (plan) => plan }) => ({
  planInfraMachinePool: (observed, given) => {
    return result(planInfraMachinePool(seen(observed), { ...given, ...options }), observed);
  },
});

const isObject = (value) => typeof value === 'object';
const without = (object, annotation) => (isObject(object) ? merged(object, annotated(annotation, null)) : object);
const mapList = (list, change) => (isObject(list) ? list.map(change) : list);
const withoutWrites = (plan, isDropped) => ({ ...plan, writes: plan.writes.filter((write) => !isDropped(write)) });
const unmarked = (list) => mapList(list, (object) => without(object, 'cluster.x-k8s.io/delete-machine'));

/** A name, the rule that it breaks, the planners, and the first seed that shows it, which only saves time. */
const FAULTS = [
  ['trusts a listing that lags', /launched twice|maxSurge/, provider({ options: { maxLagSeconds: 1 } })],
  [
    'forgets what is in flight',
    /maxSurge|maxUnavailable/,
    provider({ seen: (seen) => ({ ...seen, infraMachinePool: without(seen.infraMachinePool, IN_FLIGHT) }) }),
  ],
  [
    'launches without its writes',
    /launched twice|maxSurge/,
    provider({ result: (plan) => (plan.launch.length ? { ...plan, writes: [] } : plan) }),
  ],
  [
    "ignores its Cluster's pause",
    /while paused/,
    provider({ seen: (seen) => merged(seen, isObject(seen.cluster) ? { cluster: { spec: { paused: false } } } : {}) }),
    3,
  ],
  ['surges too far', /maxSurge/, provider({ options: { maxSurge: 4 } }), 4],
  ['takes too many down', /maxUnavailable/, provider({ options: { maxUnavailable: 3 } })],
  [
    'overlooks marks',
    /marked Machine goes first/,
    provider({ seen: (seen) => ({ ...seen, machines: unmarked(seen.machines), nodes: unmarked(seen.nodes) }) }),
    7,
  ],
  [
    'takes an unreadable listing for an empty one',
    /leaked|maxSurge|Node is deleted|maxUnavailable/,
    provider({ seen: (seen) => (seen.instances === 'unreadable' ? { ...seen, instances: [] } : seen) }),
  ],
  [
    'lets go before its instances are gone',
    /leaked|Node is deleted/,
    provider({
      seen: (seen) => (seen.infraMachinePool.metadata.deletionTimestamp ? { ...seen, instances: [] } : seen),
    }),
  ],
  [
    'terminates without a drain',
    /drained/,
    provider({
      result: (plan, { instances }) => {
        const names = plan.writes.flatMap(({ target }) => (target?.kind === 'Machine' ? target.name : []));
        return names.length ? { ...plan, terminate: instances.filter(({ name }) => names.includes(name)) } : plan;
      },
    }),
    2,
  ],
  [
    'leaves Nodes to the pool controller',
    /leaves nothing behind|one Node for each/,
    provider({ result: (plan) => withoutWrites(plan, ({ cluster }) => cluster === 'workload') }),
    9,
  ],
  [
    'writes a status in every pass',
    /settles with no writes/,
    provider({ seen: (seen) => merged(seen, { infraMachinePool: { status: { replicas: 99 } } }) }),
  ],
  [
    'is a pool controller that leaves Nodes tainted',
    /taint/,
    {
      planMachinePool: (...args) =>
        withoutWrites(planMachinePool(...args), ({ cluster, verb }) => cluster === 'workload' && verb === 'patch'),
    },
  ],
];

test.each(FAULTS)('it catches a planner that %s', (_, rule, planners, firstSeed = 1) => {
  expect(() => {
    for (const seed of seedsFrom(firstSeed, 40)) simulate(seed, planners);
  }).toThrow(new RegExp(`^Broken: .*(${rule.source})`));
});
