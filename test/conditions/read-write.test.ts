import {
  getCondition,
  getConditions,
  isCurrent,
  isFalse,
  isTrue,
  isUnknown,
  removeCondition,
  setCondition,
  setConditions,
} from 'cluster-api-ts/conditions';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shuffled, validObjects } from '../support/arbitraries.js';
import { expectValid, frozen, says, thrownBy } from '../support/assert.js';
import { clock, condition, EARLIER, INFRA, NOW, oldPool, pool, withConditions } from '../support/objects.js';

const ready = frozen({ type: 'Ready', status: 'True', reason: 'Ready' });
const written = { ...ready, message: '', lastTransitionTime: NOW };
const provider = (status) => frozen({ apiVersion: `${INFRA}/v1beta2`, kind: 'AWSMachinePool', status });

describe('reading', () => {
  test('fills in what a provider left out, and skips what has no type', () => {
    const object = provider({ conditions: [null, { status: 'True' }, { type: 'Ready', status: 'yes' }] });
    expect(getConditions(object)).toEqual([
      { type: 'Ready', status: 'Unknown', reason: 'NoReasonReported', message: '' },
    ]);
  });

  test('prefers the nested list, and falls back to the legacy one', () => {
    const conditions = [condition('Ready', 'False')];
    expect(isFalse(oldPool({ status: { conditions } }), 'Ready')).toBe(true);
    expect(isTrue(oldPool({ status: { conditions, v1beta2: { conditions: [written] } } }), 'Ready')).toBe(true);
  });

  test('a missing condition is unknown, and neither true nor false', () => {
    expect([isTrue, isFalse, isUnknown].map((is) => is(undefined, 'Ready'))).toEqual([false, false, true]);
  });

  test("reads a Node informer's Dates", () => {
    const object = withConditions({ ...ready, lastTransitionTime: new Date(EARLIER) });
    expect(getCondition(object, 'Ready').lastTransitionTime).toBe(EARLIER);
  });

  test.each([
    [1, false],
    [2, true],
    [undefined, true],
  ])('at generation 2, observedGeneration %s is current: %s', (observedGeneration, expected) => {
    const object = pool({ metadata: { generation: 2 }, ...withConditions({ ...written, observedGeneration }) });
    expect([isCurrent(object, 'Ready'), isCurrent(object, 'Other')]).toEqual([expected, false]);
  });
});

describe('setCondition', () => {
  const stamped = [{ ...written, observedGeneration: 1 }];

  test.each([
    ['v1beta2', pool(), undefined, { conditions: stamped }],
    ['v1beta1', oldPool(), undefined, { v1beta2: { conditions: stamped } }],
    ['a provider', provider(), undefined, { conditions: [written] }],
    ['a provider with a nest', provider({ v1beta2: {} }), undefined, { v1beta2: { conditions: [written] } }],
    ['a provider with the option', provider(), 'v1beta1', { v1beta2: { conditions: [written] } }],
  ])('finds the list of %s', (_, object, layout, status) => {
    expect(setCondition(object, ready, { ...clock, layout }).status).toStrictEqual(status);
  });

  test('moves the time only with the status', () => {
    const before = pool(withConditions(condition('Ready', 'True')));
    const timeAfter = (changes) =>
      setCondition(before, { ...ready, ...changes }, clock).status.conditions[0].lastTransitionTime;
    expect(timeAfter({ reason: 'Other' })).toBe(EARLIER);
    expect(timeAfter({ status: 'False' })).toBe(NOW);
    expect(timeAfter({ status: 'False', lastTransitionTime: '2026-07-01T13:30:00.9+02:00' })).toBe(
      '2026-07-01T11:30:00Z',
    );
  });

  test('cuts a long message between characters, with a mark', () => {
    const { message } = setCondition(pool(), { ...ready, message: '🌍'.repeat(40_000) }, clock).status.conditions[0];
    expect([...message]).toHaveLength(32_768);
    expect(message).toMatch(/🌍\.\.\. \(truncated\)$/u);
  });

  test.each([
    ['reason', { reason: '' }, clock],
    ['reason', { reason: 'Two words' }, clock],
    ['type', { type: 'Not valid' }, clock],
    ['status', { status: true }, clock],
    ['now', {}, { now: '2026-07-01T12:00:00' }],
    ['now', {}, undefined],
    ['layout', {}, { ...clock, layout: 'v1' }],
  ])('throws on a bad %s', (path, changes, options) => {
    expect(thrownBy(() => setCondition(pool(), { ...ready, ...changes }, options)).path).toBe(path);
  });

  test('throws on a 33rd condition, and still updates the 32', () => {
    const many = Array.from({ length: 32 }, (_, index) => ({ ...ready, type: `T${index}` }));
    const full = setConditions(pool(), many, clock);
    expect(thrownBy(() => setCondition(full, ready, clock)).code).toBe('TooMany');
    expect(says(setCondition(full, { ...many[0], status: 'False' }, clock), 'T0')).toBe('False | Ready');
  });

  test('sorts as the Go controllers do, whatever the order of writing', () => {
    const order = ['Available', 'Ready', 'InfrastructureReady', 'ScalingUp', 'Zeta', 'alpha', 'Paused', 'Deleting'];
    fc.assert(
      fc.property(shuffled(order), (types) => {
        const object = types.reduce((next, type) => setCondition(next, { ...ready, type }, clock), pool());
        expect(getConditions(object).map(({ type }) => type)).toEqual(order);
      }),
    );
  });

  test('keeps an object valid, shares its spec, and returns it unchanged the second time', () => {
    const objects = fc.oneof(validObjects('MachinePool', 'v1beta1'), validObjects('Machine', 'v1beta2'));
    const inputs = fc.record({
      type: fc.constantFrom('Ready', 'Warm', 'example.com/Ready'),
      status: fc.constantFrom('True', 'False', 'Unknown'),
      reason: fc.constantFrom('A', 'B'),
      message: fc.string({ unit: fc.constantFrom('a', '\n', '\ud83c', '\udf0d') }),
    });
    fc.assert(
      fc.property(objects, inputs, (object, input) => {
        const once = frozen(setCondition(object, input, clock));
        expectValid(once);
        expect(once.spec).toBe(object.spec);
        expect(getCondition(once, input.type)).toMatchObject({ ...input, message: input.message.toWellFormed() });
        expect(setCondition(once, input, { now: '2027-01-01T00:00:00Z' })).toBe(once);
      }),
    );
  });
});

test('removing the last condition removes each parent that it leaves empty', () => {
  for (const object of [pool(), oldPool()]) {
    expect(removeCondition(setCondition(object, ready, clock), 'Ready')).toStrictEqual(object);
    expect(removeCondition(object, 'Ready')).toBe(object);
  }
});
