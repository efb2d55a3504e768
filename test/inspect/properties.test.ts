import {
  clusterTree,
  conditionsToShow,
  conditionTransitions,
  formatClusterTree,
  formatTree,
  health,
  poolHealth,
  replicaCounters,
} from 'cluster-api-ts/inspect';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KIND_VERSIONS, placesIn, replacedAt, shuffled, validObjects } from '../support/arbitraries.js';
import { clock, down, up } from '../support/objects.js';
import { inV1Beta1, recorded, recordedPool } from '../support/recordings.js';

const convertible = KIND_VERSIONS.filter(([kind]) => KIND_VERSIONS.filter(([other]) => other === kind).length === 2);

test.each(convertible.filter(([kind]) => !kind.endsWith('Template')))(
  'a %s in %s has the same verdict in the other version',
  (kind, version) => {
    const other = version === 'v1beta1' ? up : down;
    fc.assert(
      fc.property(validObjects(kind, version), (object) => {
        expect(health(other(object))).toEqual(health(object));
      }),
    );
  },
);

const withoutObjects = (roots) => JSON.stringify(roots, (key, value) => (key === 'object' ? undefined : value));
const world = [...recorded('rolling-out'), ...Object.values(recordedPool('upgrade-stuck')).flat()];

test('a tree is the same for any order and any mix of versions, whatever is missing', () => {
  const old = new Map(world.map((object) => [object, inV1Beta1(object)]));
  const cases = fc
    .subarray(world)
    .chain((objects) => fc.tuple(fc.constant(objects), shuffled(objects), fc.subarray(objects)));
  fc.assert(
    fc.property(cases, ([objects, reordered, converted]) => {
      const mixed = reordered.map((object) => (converted.includes(object) ? old.get(object) : object));
      expect(withoutObjects(clusterTree(mixed))).toBe(withoutObjects(clusterTree(objects)));
    }),
  );
});

const hostile = fc.oneof(
  fc.anything({ withBigInt: true, withNullPrototype: true, withDate: true, maxDepth: 2 }),
  fc.constantFrom('constructor', '__proto__', { toString: 1, valueOf: 1 }, [null], Symbol('odd')),
);

const broken = (value) =>
  fc
    .tuple(fc.constantFrom(...placesIn(value).filter(({ length }) => length < 8)), hostile)
    .map(([place, wrong]) => replacedAt(value, place, wrong));

const observed = recordedPool('upgrade-stuck');

test.each([
  ['health', health, [observed.machinePool]],
  ['replicaCounters', replicaCounters, [world[0]]],
  ['conditionsToShow', conditionsToShow, [observed.machinePool]],
  ['conditionTransitions', conditionTransitions, [world[0], world[1]]],
  ['poolHealth', poolHealth, [observed]],
  [
    'formatTree',
    formatTree,
    [observed.machinePool, [observed.infraMachinePool, ...observed.machines, ...observed.nodes], clock],
  ],
  ['clusterTree', clusterTree, [world]],
  ['formatClusterTree', formatClusterTree, [JSON.parse(withoutObjects(clusterTree(world))), clock]],
])('%s does not throw on a wrong value anywhere', (name, view, valid) => {
  const wrongArguments = fc.oneof(fc.tuple(hostile, hostile, hostile), broken(valid).filter(Array.isArray));
  fc.assert(
    fc.property(wrongArguments, (values) => {
      const result = view(...values);
      expect(name === 'clusterTree' ? formatClusterTree(result, clock) : result).toBeDefined();
    }),
  );
});
