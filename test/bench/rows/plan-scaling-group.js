import { planScalingGroup } from '../../../dist/provider/index.js';
import { settings, settledWorld } from '../provider-world.js';
import { ensure } from '../support.js';

const bootstrapSecret = { metadata: { name: 'workers' }, data: { value: btoa('#cloud-config\n'.repeat(1000)) } };

function settled(count) {
  const world = { ...settledWorld(count), bootstrapSecret };
  const { stamps } = planScalingGroup(world, settings).putTemplate;
  const text = JSON.stringify({ ...world, group: { size: count, stamps } });
  const input = JSON.parse(text);
  const work = () => planScalingGroup(input, settings);
  ensure(JSON.stringify(work()) === '{"writes":[],"terminate":[]}', 'the group is not settled');
  return { baseline: () => JSON.parse(text), work };
}

export const rows = [{ name: 'planScalingGroup, settled', make: settled, at: { 1000: null, 10000: 0.4 } }];
