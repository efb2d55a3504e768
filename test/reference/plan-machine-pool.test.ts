import { planMachinePool } from 'cluster-api-ts/machine-pool';
import { expect, test } from 'vitest';
import { readJsonFiles } from '../support/shared.js';

test.each(readJsonFiles('real/pools'))('what the Go controller left in %s needs only our status', (_, recording) => {
  const { writes } = planMachinePool(recording, { now: recording.now });
  expect(writes.filter(({ subresource }) => subresource !== 'status')).toEqual([]);
});
