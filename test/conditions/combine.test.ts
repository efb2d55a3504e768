import {
  aggregateConditions,
  defineConditionSet,
  mirrorCondition,
  setCondition,
  summarizeConditions,
} from 'cluster-api-ts/conditions';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shuffled } from '../support/arbitraries.js';
import { expectValid, frozen, says, thrownBy } from '../support/assert.js';
import { clock, condition, EARLIER, machine, NOW, pool, withConditions } from '../support/objects.js';

describe('mirrorCondition', () => {
  const mirrorOf = (reason) => mirrorCondition(withConditions(condition('Ready', 'False', reason)), 'Ready');

  test('copies the state and the time under another type', () => {
    const source = withConditions(condition('Ready', 'False', 'NoQuota', 'ask for more'));
    expect(mirrorCondition(source, 'Ready', { as: 'Infra' })).toEqual(
      condition('Infra', 'False', 'NoQuota', 'ask for more'),
    );
  });

  test.each([
    ['Scale failed', 'ScaleFailed'],
    ['Draining @ Machine/a', 'Draining'],
    ['quota-exceeded!', 'QuotaExceeded'],
    ['???', 'NoReasonReported'],
  ])('makes the reason %j %s', (reason, valid) => {
    expect(mirrorOf(reason).reason).toBe(valid);
  });

  test('makes any reason valid', () => {
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), (reason) => {
        expectValid(setCondition(pool(), mirrorOf(reason), clock));
      }),
    );
  });

  test('reports a missing condition, or gives the fallback', () => {
    expect(mirrorCondition(undefined, 'Ready').message).toBe('Condition Ready not yet reported');
    const fallback = { status: 'False', reason: 'Waiting' };
    expect(mirrorCondition({}, 'Ready', { fallback })).toEqual({ type: 'Ready', ...fallback, message: '' });
  });
});

describe('summarizeConditions', () => {
  const object = pool(
    withConditions(
      condition('A', 'False', 'Broken', 'first\n* second'),
      condition('B', 'True', 'Fine', 'all well'),
      condition('Deleting', 'True', 'Deleting'),
    ),
  );
  const summary = (options) => Object.values(summarizeConditions(object, options)).join(' | ');

  test.each([
    [{ types: ['B', 'A'] }, 'Ready | False | IssuesReported | * A:\n  * first\n    * second'],
    [{ types: ['B'], as: 'Available' }, 'Available | True | InfoReported | * B: all well'],
    [{ types: ['B', 'C'] }, 'Ready | Unknown | UnknownReported | * C: Condition not yet reported'],
    [{ types: ['B', 'C'], ignoreIfMissing: ['C'], reasons: { info: 'Ok' } }, 'Ready | True | Ok | * B: all well'],
    [{ types: ['Deleting'], negativePolarity: ['Deleting'] }, 'Ready | False | IssuesReported | * Deleting: Deleting'],
    [{ types: ['A'], override: [condition('A', 'True')] }, 'Ready | True | InfoReported | '],
    [{ types: ['B'], rank: () => 'issue' }, 'Ready | False | IssuesReported | * B: all well'],
  ])('%j', (options, expected) => {
    expect(summary(options)).toBe(expected);
  });

  test.each([
    { types: [] },
    { types: ['Ready'] },
    { types: ['C'], ignoreIfMissing: ['C'] },
    { types: ['A'], override: [condition('C', 'True')] },
    { types: ['A'], override: [condition('A', 'True'), condition('A', 'True')] },
  ])('throws on %j', (options) => {
    expect(thrownBy(() => summary(options)).path).toBe(options.override ? 'override' : 'types');
  });
});

describe('aggregateConditions', () => {
  const failing = (name, message, status = 'False') =>
    machine(name, withConditions(condition('Ready', status, 'Because', message)));

  test('groups by message, shows three groups and counts the rest', () => {
    const machines = [
      ...['e', 'd', 'c', 'b', 'a'].map((name) => failing(name, 'disk full')),
      ...[failing('f', 'no route'), failing('g', 'no quota'), failing('h', 'no image'), failing('i', '?', 'Unknown')],
      machine('fine'),
    ];
    expect(aggregateConditions(machines, 'Ready', { as: 'MachinesReady' })).toEqual({
      type: 'MachinesReady',
      status: 'False',
      reason: 'IssuesReported',
      message: [
        '* Machines a, b, c, ... (2 more): disk full',
        '* Machine f: no route',
        '* Machine g: no quota',
        'And 1 Machine with other issues',
        'And 1 Machine with status unknown',
      ].join('\n'),
    });
  });

  test('negative polarity applies to the result too', () => {
    const scaling = (status) => machine('a', withConditions(condition('ScalingUp', status)));
    const statusOf = (one) => aggregateConditions([one], 'ScalingUp', { negativePolarity: true }).status;
    expect([scaling('True'), scaling('False'), machine('a')].map(statusOf)).toEqual(['True', 'False', 'Unknown']);
  });

  test('throws on an empty list', () => {
    expect(thrownBy(() => aggregateConditions([], 'Ready')).path).toBe('objects');
  });

  test('ignores the order of its input', () => {
    const reporter = fc
      .tuple(
        fc.constantFrom(...'abcdefgh'),
        fc.constantFrom('Machine', 'Node'),
        fc.constantFrom({}, {}, { 'cluster.x-k8s.io/control-plane': '' }),
        fc.constantFrom('True', 'False', 'Unknown'),
        fc.constantFrom('', 'x', 'y', 'z', '* w'),
        fc.constantFrom(EARLIER, NOW, 'never'),
      )
      .map(([name, kind, labels, status, message, time]) =>
        frozen({ kind, metadata: { name, labels }, ...withConditions(condition('Ready', status, 'R', message, time)) }),
      );
    const twoOrders = fc.array(reporter, { minLength: 1, maxLength: 20 }).chain((all) => {
      return fc.tuple(fc.constant(frozen(all)), shuffled(all));
    });
    fc.assert(
      fc.property(twoOrders, ([one, other]) => {
        expect(aggregateConditions(other, 'Ready')).toEqual(aggregateConditions(one, 'Ready'));
      }),
    );
  });
});

describe('defineConditionSet', () => {
  const set = defineConditionSet({ types: ['Network', 'Draining'], negativePolarity: ['Draining'] });
  const network = { type: 'Network', status: 'True', reason: 'Created' };

  test('initializes only what is missing', () => {
    const object = set.initialize(setCondition(pool(), network, clock), clock);
    expect(set.ownedTypes.map((type) => says(object, type))).toEqual([
      'Unknown | UnknownReported | * Draining: Condition not yet reported',
      'True | Created',
      'Unknown | NotYetReported | Condition not yet reported',
    ]);
    expect(set.initialize(object, clock)).toBe(object);
  });

  test('initializing does not make a stale summary look current', () => {
    const stale = { ...set.initialize(pool(), clock), metadata: { generation: 2 } };
    expect(set.initialize(stale, clock)).toBe(stale);
  });

  test('recomputes the summary with each write', () => {
    const object = set.set(pool(), [network, { type: 'Draining', status: 'False', reason: 'Idle' }], clock);
    expect(says(object, 'Ready')).toBe('True | InfoReported');
  });

  test('refuses a type outside the set at run time too', () => {
    expect(thrownBy(() => set.set(pool(), [{ ...network, type: 'Other' }], clock)).path).toBe('type');
  });
});
