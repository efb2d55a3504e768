import { planInfraMachinePool } from '../../../dist/provider/index.js';
import { settings, settledWorld } from '../provider-world.js';
import { ensure } from '../support.js';

function plan(count, options, isExpected) {
  const text = JSON.stringify(settledWorld(count));
  const input = JSON.parse(text);
  const work = () => planInfraMachinePool(input, { ...settings, ...options });
  ensure(isExpected(work()), 'the plan is another');
  return { baseline: () => JSON.parse(text), work };
}

const settled = (count) => plan(count, {}, ({ writes, launch }) => writes.length + launch.length === 0);

/** Every instance is outdated, and a quarter may go at once. So a pool of any size needs the same number of plans. */
const rollout = (count) =>
  plan(count, { extra: 'ami-2', maxSurge: 0, maxUnavailable: '25%' }, ({ writes }) => writes.length === count / 4 + 1);

export const rows = [
  { name: 'planInfraMachinePool, settled', make: settled, at: { 1000: null, 10000: 0.4 } },
  { name: 'planInfraMachinePool, full rollout', make: rollout, at: { 1000: null, 10000: null } },
];
