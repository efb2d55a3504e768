// `npm test` runs a sample of each property and sweep, and `npm run test:long` all of it. RUNS=5000 explores further.
import { inject } from 'vitest';

const isQuick = inject('isQuick') && !process.env.RUNS;

/** How often to run a property that needs `full` runs. */
export const runsOf = (full) => Number(process.env.RUNS ?? (isQuick ? Math.ceil(full / 10) : full));

/** The cases of a sweep, or every seventh of them. */
export const sweep = (cases) => (isQuick ? cases.filter((_, index) => index % 7 === 0) : cases);

/** Cases that only `npm run test:long` runs. */
export const inDepth = (cases) => (isQuick ? [] : cases);
