// The example provider under Cluster API's own controller, each with the roles that it ships.
import { beforeAll, expect, test } from 'vitest';
import { useCluster } from '../e2e/cluster.js';
import { testLifecycle } from '../e2e/lifecycle/scenario.js';
import { installProvider } from '../e2e/lifecycle/world.js';
import { findClusterApi, startClusterApi } from './manager.js';

const clusterApi = findClusterApi(process.env);
const cluster = useCluster([]);
const programs = {};

beforeAll(async () => {
  const startProvider = await installProvider(cluster);
  programs.controller = await startClusterApi(cluster, clusterApi);
  programs.provider = await startProvider();
});

testLifecycle(cluster, programs);

test('the manager never panicked, and was never forbidden a kind of the provider', () => {
  const lines = programs.controller.stderr.split('\n');
  expect(lines.filter((line) => /panic|acme\.example.* is forbidden/.test(line))).toEqual([]);
});
