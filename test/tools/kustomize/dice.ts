import fc from 'fast-check';

const ROLLS = 3000;

/** Seeded choices. The same seed gives the same tree, so a failure names only its seed. */
export function diceOf(seed) {
  const rolls = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: ROLLS });
  let count = 0;
  const below = (limit) => rolls[count++ % ROLLS] % limit;
  return {
    below,
    chance: (percent) => below(100) < percent,
    pick: (items) => items[below(items.length)],
  };
}
