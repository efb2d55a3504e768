import fc from 'fast-check';

// SEED=7 RUNS=5000 npm test explores further.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 100) });
