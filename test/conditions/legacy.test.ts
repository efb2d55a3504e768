import * as legacy from 'cluster-api-ts/conditions/legacy';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shuffled } from '../support/arbitraries.js';
import { expectValid, legacySays, thrownBy } from '../support/assert.js';
import { clock, EARLIER, infraPool, NOW, oldPool, pool, withConditions } from '../support/objects.js';

const entry = (type, status, severity, reason) => ({ type, status, severity, reason, lastTransitionTime: EARLIER });
const named = (name, ...conditions) => oldPool({ metadata: { name }, ...withConditions(...conditions) });

describe('writing', () => {
  const conditions = [{ type: 'A', status: 'True', lastTransitionTime: NOW }];

  test('finds the list in either layout, and leaves out empty strings', () => {
    const input = { type: 'A', status: 'True', reason: '', message: '' };
    expect(legacy.setCondition(oldPool(), input, clock).status).toStrictEqual({ conditions });
    expect(legacy.setCondition(pool(), input, clock).status).toStrictEqual({ deprecated: { v1beta1: { conditions } } });
  });

  test("needs the layout for a provider's kind", () => {
    expect(thrownBy(() => legacy.markTrue(infraPool([]), 'A', clock)).path).toBe('layout');
    expect(legacy.markTrue(infraPool([]), 'A', { ...clock, layout: 'v1beta1' }).status.conditions).toEqual(conditions);
  });

  test('moves the time on any change, and on nothing else', () => {
    const before = named('a', entry('A', 'False', 'Info', 'Waiting'));
    const options = { ...clock, severity: 'Info', reason: 'Waiting' };
    expect(legacy.markFalse(before, 'A', options)).toBe(before);
    const after = legacy.markFalse(before, 'A', { ...options, message: 'still' });
    expect(legacy.getCondition(after, 'A').lastTransitionTime).toBe(NOW);
  });

  test('cuts long texts to what the API server takes', () => {
    const long = 'x'.repeat(20_000);
    const object = legacy.markUnknown(pool(), 'A', { ...clock, reason: long, message: long });
    expectValid(object);
    const { reason, message } = legacy.getCondition(object, 'A');
    expect([reason.length, message.length]).toEqual([256, 10_240]);
  });

  test('puts Ready first, and leaves no empty parent behind', () => {
    const types = ['Ready', 'A', 'Z'];
    const object = types.toReversed().reduce((next, type) => legacy.markTrue(next, type, clock), pool());
    expect(legacy.getConditions(object).map(({ type }) => type)).toEqual(types);
    expect(types.reduce((next, type) => legacy.removeCondition(next, type), object)).toStrictEqual(pool());
  });
});

test('mirrorCondition renames Ready, and gives False a severity', () => {
  const source = named('a', entry('Ready', 'False', undefined, 'Waiting'));
  expect(legacy.mirrorCondition(source, { as: 'B' })).toEqual(entry('B', 'False', 'Info', 'Waiting'));
  expect(legacy.mirrorCondition(oldPool(), { as: 'B' })).toBeUndefined();
  expect(legacy.mirrorCondition(undefined, { as: 'B', fallback: { status: 'True' } }).status).toBe('True');
});

test.each([
  [{}, 'False | Error | Broken'],
  [{ types: ['A', 'B'] }, 'False | Info | Waiting'],
  [{ types: ['A', 'D'] }, 'False | Bare'],
  [{ types: ['A'] }, 'True'],
  [{ types: ['A'], negativePolarity: ['A'] }, 'False'],
  [{ types: ['A', 'B', 'X'], stepCounter: true }, 'False | Info | Waiting | 1 of 3 completed'],
  [{ stepCounterIfOnly: ['A', 'B'], sourceRef: true }, 'False | Error | Broken @ MachinePool/a'],
])('summarizeConditions with %j gives %s', (options, expected) => {
  const object = named(
    'a',
    entry('A', 'True'),
    entry('B', 'False', 'Info', 'Waiting'),
    entry('C', 'False', 'Error', 'Broken'),
    entry('D', 'False', undefined, 'Bare'),
  );
  const ready = legacy.summarizeConditions(object, options);
  expect(legacySays(legacy.setCondition(object, ready, clock), 'Ready')).toBe(expected);
});

test('aggregateConditions picks the most severe, in any order, and counts those that are silent', () => {
  const objects = [
    named('a', entry('Ready', 'True')),
    named('b', entry('Ready', 'False', 'Warning', 'Slow')),
    named('c', entry('Ready', 'False', 'Warning', 'Stuck')),
    named('d', entry('Ready', 'False', 'Info', 'Waiting')),
    named('e'),
  ];
  fc.assert(
    fc.property(shuffled(objects), (list) => {
      expect(legacy.aggregateConditions(list, { as: 'All', sourceRef: true })).toEqual({
        type: 'All',
        status: 'False',
        severity: 'Warning',
        reason: 'Slow @ MachinePool/b',
        message: '1 of 5 completed',
      });
    }),
  );
  expect(legacy.aggregateConditions([named('e')], { as: 'All' })).toBeUndefined();
});
