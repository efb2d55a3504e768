import fc from 'fast-check';

/** Seeded choices, for a generator that reads better as plain code than as an arbitrary. */
export function diceOf(seed) {
  let throws = [];
  let round = 0;
  function roll() {
    if (throws.length === 0) throws = fc.sample(fc.noBias(fc.nat(9999)), { seed: seed + 1e6 * round++, numRuns: 100 });
    return throws.pop();
  }
  const chance = (odds) => roll() < odds * 10_000;
  const pick = (...options) => options[roll() % options.length];
  const maybe = (value, odds = 0.3) => (chance(odds) ? value : undefined);
  /** Some of the fields, or nothing if none is left. */
  const some = (fields, odds = 0.4) => {
    const kept = Object.entries(fields).filter(([, value]) => value !== undefined && chance(odds));
    return kept.length ? Object.fromEntries(kept) : undefined;
  };
  return { chance, pick, maybe, some };
}
