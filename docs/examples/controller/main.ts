// A MachinePool controller. It must be the only one in its cluster: a status has one writer.
// npx tsx docs/examples/controller/main.ts --kubeconfig FILE
import { conditionTransitions } from 'cluster-api-ts/inspect';
import { planMachinePool } from 'cluster-api-ts/machine-pool';
import type { MachinePool } from 'cluster-api-ts/v1beta2';
import { apply, MACHINE_POOLS } from '../kube/client.js';
import { reconcileForever, wakeIn } from '../kube/loop.js';
import { observe } from './observe.js';

const lastSeen = new Map<string, MachinePool>();

function logTransitions(pool: MachinePool): void {
  const { namespace, name } = pool.metadata;
  const key = `${namespace}/${name}`;
  for (const { type, to } of conditionTransitions(lastSeen.get(key), pool)) {
    console.log(`${name}: ${type} is ${to?.status} (${to?.reason})`);
  }
  lastSeen.set(key, pool);
}

await reconcileForever(MACHINE_POOLS, async (pool: MachinePool) => {
  logTransitions(pool);
  const { writes, requeueAfterSeconds } = planMachinePool(await observe(pool), { now: new Date() });
  if (requeueAfterSeconds) wakeIn(requeueAfterSeconds);
  await apply(writes);
});
