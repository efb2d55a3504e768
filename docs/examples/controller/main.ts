// A MachinePool controller. It must be the only one in its cluster: a status has one writer.
// npx tsx docs/examples/controller/main.ts --kubeconfig FILE
import { parseArgs } from 'node:util';
import { conditionTransitions } from 'cluster-api-ts/inspect';
import { planMachinePool } from 'cluster-api-ts/machine-pool';
import type { MachinePool } from 'cluster-api-ts/v1beta2';
import { CONFIG_OPTIONS, configFrom } from '../kube/config.js';
import { Management } from '../kube/management.js';
import { MACHINE_POOLS } from '../kube/types.js';
import { observe } from './observe.js';

/** No watch tells of a kubeconfig Secret that appears. */
const NO_NODES_SECONDS = 10;

const kube = new Management(configFrom(parseArgs({ options: CONFIG_OPTIONS }).values));
const lastSeen = new Map<string, MachinePool>();

function logTransitions(pool: MachinePool): void {
  const { namespace, name } = pool.metadata;
  const key = `${namespace}/${name}`;
  for (const { type, to } of conditionTransitions(lastSeen.get(key), pool)) {
    console.log(`${name}: ${type} is ${to?.status} (${to?.reason})`);
  }
  lastSeen.set(key, pool);
}

await kube.reconcileForever(MACHINE_POOLS, async (pool) => {
  logTransitions(pool);
  const cluster = { namespace: pool.metadata.namespace, name: pool.spec.clusterName };
  const observed = await observe(kube, pool, cluster);
  const { writes, requeueAfterSeconds } = planMachinePool(observed, { now: new Date() });
  await kube.apply(writes, cluster);
  return requeueAfterSeconds ?? (observed.nodes === 'unreadable' ? NO_NODES_SECONDS : undefined);
});
