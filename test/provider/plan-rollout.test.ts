import { planRollout } from 'cluster-api-ts/provider';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frozen, thrownBy } from '../support/assert.js';

/** `a:old,down` is an outdated instance that is not available. Each is a minute newer than the one before. */
const instancesOf = (text) =>
  frozen(
    (text.match(/\S+/g) ?? []).map((word, index) => {
      const [name, ...traits] = word.split(/[:,]/);
      return {
        name,
        isAvailable: !traits.includes('down'),
        isOutdated: traits.includes('old'),
        isDeleting: traits.includes('deleting'),
        annotations: traits.includes('marked') ? { 'cluster.x-k8s.io/delete-machine': '' } : undefined,
        createdAt: new Date(index * 60_000).toISOString(),
      };
    }),
  );

test.each([
  ['a settled pool', 2, 'a b', {}, 0, ''],
  ['a mark alone removes nothing', 2, 'a:marked b', {}, 0, ''],
  ['scaling up', 3, 'a', {}, 2, ''],
  ['to zero, in order', 0, 'e d c:old b:down a:marked', {}, 0, 'a b c e d'],
  ['newest first', 1, 'a b c', { deleteOrder: 'Newest' }, 0, 'c b'],
  ['a marked one goes before one that is down', 2, 'a:down b c:marked', {}, 0, 'c'],
  ['a rollout adds first', 2, 'a:old b:old', {}, 1, ''],
  ['and waits for the new one', 2, 'a:old b:old c:down', {}, 0, ''],
  ['even with a mark', 2, 'a:old b:old,marked c:down', {}, 0, ''],
  ['and then removes', 2, 'a:old b:old,marked c', {}, 0, 'b'],
  ['one that is being deleted holds the surge', 2, 'a:old,deleting b:old c', {}, 0, ''],
  ['and is not available', 1, 'a:deleting b:old', { maxSurge: 2 }, 1, ''],
  ['without surge, a replacement waits until it is gone', 2, 'a:deleting b', { maxSurge: 0 }, 0, ''],
  ['with both limits 0, one may be unavailable', 2, 'a:old b:old', { maxSurge: '0%', maxUnavailable: '49%' }, 0, 'a'],
  [
    'the surge rounds up, the other down',
    4,
    'a:old b:old c:old d:old',
    { maxSurge: '26%', maxUnavailable: '49%' },
    2,
    'a',
  ],
  ['a mended image replaces what never joined', 2, 'a:old b:old c:old,down', {}, 0, 'c'],
  ['so does the old image, though another is down', 2, 'a b:down c:old,down', {}, 0, 'c'],
  ['old ones that are all down do not go at once', 3, 'a:old,down b:old,down c:old,down', {}, 1, ''],
  ['a mark that must wait holds up no other', 3, 'a:old,marked b:old,down c:old d', {}, 0, 'b'],
  ['scaling down in a stuck rollout', 1, 'a:old b:old c:down d:down', {}, 0, 'c a'],
])('%s', (_, desired, text, options, add, remove) => {
  const plan = planRollout({ desired, instances: instancesOf(text) }, options);
  expect([plan.add, plan.remove.map(({ name }) => name).join(' ')]).toEqual([add, remove]);
});

test('it gives back the instances that it was given, by name if they have no age', () => {
  const instances = ['b', 'a'].map((name) => ({ name, isAvailable: true, isOutdated: false }));
  expect(planRollout({ desired: 1, instances }).remove[0]).toBe(instances[1]);
});

test.each([
  [{ desired: -1 }, {}, 'desired'],
  [{ instances: [{ name: 'a', isOutdated: true }] }, {}, 'instances[0].isAvailable'],
  [{}, { maxSurge: '2' }, 'maxSurge'],
  [{}, { maxUnavailable: 0.5 }, 'maxUnavailable'],
  [{}, { deleteOrder: 'Random' }, 'deleteOrder'],
])('%j with %j is refused at %s', (state, options, path) => {
  expect(thrownBy(() => planRollout({ desired: 1, instances: [], ...state }, options)).path).toBe(path);
});

test('from any state, a rollout ends, and keeps to its limits on the way', () => {
  const traits = fc.subarray(['old', 'down', 'marked', 'deleting']);
  const limits = fc.record({ maxSurge: fc.nat(3), maxUnavailable: fc.nat(3) });
  const availableIn = (instances) => instances.filter((one) => one.isAvailable && !one.isDeleting).length;
  fc.assert(
    fc.property(fc.nat(8), fc.array(traits, { maxLength: 10 }), limits, (desired, given, options) => {
      let instances = instancesOf(given.map((words, index) => `i${index}:${words}`).join(' '));
      const floor = desired - (options.maxUnavailable || (options.maxSurge ? 0 : 1));
      for (let step = 0; step < 40; step++) {
        const { add, remove } = planRollout({ desired, instances }, options);
        const kept = instances.filter((one) => !remove.includes(one));
        if (add) expect(instances.length + add).toBeLessThanOrEqual(desired + options.maxSurge);
        if (instances.some((one) => one.isOutdated && !one.isDeleting)) {
          expect(availableIn(kept)).toBeGreaterThanOrEqual(Math.min(floor, availableIn(instances)));
        }
        // New instances come up a step later. Old ones that are down stay down.
        const next = kept
          .filter((one) => !one.isDeleting)
          .map((one) => ({ ...one, isAvailable: one.isAvailable || !one.isOutdated }));
        instances = [...next, ...instancesOf(Array.from({ length: add }, (_, n) => `n${step}-${n}:down`).join(' '))];
      }
      expect(instances.map(({ isOutdated }) => isOutdated)).toEqual(Array(desired).fill(false));
    }),
  );
});
