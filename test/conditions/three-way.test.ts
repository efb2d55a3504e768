import { getCondition, legacy, mergeConditions } from 'cluster-api-ts';
import { expect, test } from 'vitest';
import { says } from '../support/assert.js';
import { clock, condition, NOW, oldPool, pool, withConditions } from '../support/objects.js';

const other = condition('Other', 'True');
const STATES = {
  none: [],
  up: [condition('A', 'True')],
  upLater: [condition('A', 'True', 'Because', '', NOW)],
  down: [condition('A', 'False')],
  unknown: [condition('A', 'Unknown')],
};

const STYLES = [
  ['Kubernetes style', mergeConditions, pool],
  ['legacy', legacy.mergeConditions, oldPool],
];

const CASES = [
  ['none', 'up', 'none', 'True'],
  ['none', 'up', 'upLater', 'True'],
  ['none', 'up', 'down', 'conflict'],
  ['up', 'down', 'up', 'False'],
  ['up', 'down', 'down', 'False'],
  ['up', 'down', 'upLater', 'conflict'],
  ['up', 'down', 'none', 'conflict'],
  ['up', 'none', 'upLater', undefined],
  ['up', 'none', 'none', undefined],
  ['up', 'none', 'unknown', 'conflict'],
  ['up', 'up', 'down', 'False'],
];

test.each(STYLES.flatMap((style) => CASES.map((row) => [style[0], ...row, style])))(
  '%s: before %s, after %s, latest %s gives %s',
  (_, before, after, latest, expected, [, merge, make]) => {
    const versions = {
      before: make(withConditions(...STATES[before])),
      after: make(withConditions(...STATES[after])),
      latest: make(withConditions(...STATES[latest], other)),
    };
    const result = merge(versions, clock);
    if (expected !== 'conflict') {
      expect([getCondition(result.value, 'A')?.status, says(result.value, 'Other')]).toEqual([
        expected,
        'True | Because',
      ]);
      return;
    }
    expect(result).toEqual({ ok: false, conflicts: ['A'] });
    for (const options of [{ owned: ['A'] }, { force: true }]) {
      expect(says(merge(versions, { ...clock, ...options }).value, 'A')).toBe(says(versions.after, 'A'));
    }
  },
);

test('keeps the generation that the condition was computed from', () => {
  const after = pool(withConditions({ ...condition('A', 'True'), observedGeneration: 1 }));
  const { value } = mergeConditions({ before: pool(), after, latest: pool({ metadata: { generation: 5 } }) }, clock);
  expect(getCondition(value, 'A').observedGeneration).toBe(1);
});

test('gives latest itself when it already has our changes', () => {
  const latest = pool(withConditions(...STATES.upLater));
  expect(mergeConditions({ before: pool(), after: pool(withConditions(...STATES.up)), latest }, clock).value).toBe(
    latest,
  );
});
