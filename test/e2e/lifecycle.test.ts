// The example provider under the example controller. test/cluster-api runs the same steps under Cluster API's own.
import { beforeAll, expect, test } from 'vitest';
import { CRDS } from '../support/arbitraries.js';
import { useCluster } from './cluster.js';
import { startPretendControllers } from './lifecycle/pretend-controllers.js';
import { testLifecycle } from './lifecycle/scenario.js';
import { installProvider } from './lifecycle/world.js';

const cluster = useCluster(CRDS.filter(({ spec }) => ['Cluster', 'MachinePool', 'Machine'].includes(spec.names.kind)));
const programs = {};

beforeAll(async () => {
  const startProvider = await installProvider(cluster);
  programs.controller = await cluster.runExample('controller/main.ts', '--kubeconfig', cluster.kubeconfig);
  programs.provider = await startProvider();
  programs.pretend = cluster.keep(startPretendControllers(cluster.api));
});

testLifecycle(cluster, programs);

test('the controllers met no error', () => {
  expect([programs.controller.stderr, programs.pretend.stderr]).toEqual(['', '']);
});
