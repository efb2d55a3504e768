// The planners against an in-memory API server and two pretend clouds. SEED=7 RUNS=500 takes it further.
import { describe, expect, test } from 'vitest';
import { inDepth, runsOf } from '../support/depth.js';
import { FAULTS, ruleBrokenBy } from './simulation/faults.js';
import { plainLife, shortLife, troubledLife } from './simulation/story.js';

const seedsFrom = (first, length) => Array.from({ length }, (_, index) => first + index);
const SEEDS = seedsFrom(Number(process.env.SEED ?? 1) * 10_000, runsOf(5));

function tallyOf(story, seeds, settings) {
  return seeds.flatMap((seed) => {
    try {
      return Object.keys(story(seed, {}, settings));
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
    }
  });
}

describe.each([
  ['launches by name', { hasGroup: false }],
  ['has scaling groups', { hasGroup: true }],
])('in a cloud that %s', (_, settings) => {
  test.each(inDepth([[SEEDS]]))(
    'a pool starts no instance in vain, through lag, refused calls and crashes',
    (seeds) => {
      expect(tallyOf(plainLife, seeds, settings)).toEqual(expect.arrayContaining(['stale read', 'unreadable']));
    },
  );

  test('a pool that is deleted as soon as it has called its cloud leaks nothing', () => {
    expect(tallyOf(shortLife, SEEDS, settings)).toContain('stale read');
  });

  test('two pools keep every rule, through every kind of trouble', () => {
    expect(tallyOf(troubledLife, SEEDS, settings)).toEqual(expect.arrayContaining(['stale read', 'Conflict', 'crash']));
  });
});

test.each(inDepth(FAULTS))('it catches a planner that $name (groups: $hasGroup)', (fault) => {
  expect(ruleBrokenBy(fault)).toMatch(fault.rule);
});
