import fc from 'fast-check';
import { runsOf } from './depth.js';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 1), numRuns: runsOf(100) });
