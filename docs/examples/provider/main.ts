// An infrastructure provider: npx tsx docs/examples/provider/main.ts --kubeconfig FILE
import { type ConditionInput, setConditions } from 'cluster-api-ts/conditions';
import { pausedCondition } from 'cluster-api-ts/machine-pool';
import { planUpdate } from 'cluster-api-ts/patch';
import { findOwner, planInfraMachinePool } from 'cluster-api-ts/provider';
import { type Cluster, Label, type Machine, type MachinePool } from 'cluster-api-ts/v1beta2';
import { apply, CLUSTERS, MACHINE_POOLS, MACHINES } from '../kube/client.js';
import { allNodes, find, objectsOf, reconcileForever, wakeIn } from '../kube/loop.js';
import * as cloud from './cloud.js';
import { AcmeCluster, AcmeMachine, AcmeMachinePool } from './kind.js';

const apiGroup = 'cluster.x-k8s.io';
/** No watch tells of an instance that has vanished, so even a settled pool is looked at this often. */
const RESYNC_SECONDS = 10;
/** For each pool, why the cloud refused its last launch. */
const launchErrors = new Map<string, string>();

/** A real provider would make the cluster's network and load balancer here. */
async function reconcileCluster(acme: AcmeCluster): Promise<void> {
  const owner = findOwner(acme, { apiGroup, kind: 'Cluster' });
  const cluster = await find(CLUSTERS, acme.metadata.namespace, owner?.name);
  if (!cluster || acme.metadata.deletionTimestamp) return;

  const clock = { now: new Date() };
  const paused = pausedCondition(acme, cluster);
  if (paused.status !== 'False') return apply(planUpdate(acme, setConditions(acme, [paused], clock)));

  const failureDomains = acme.spec.zones?.length ? [...new Set(acme.spec.zones)].map((name) => ({ name })) : undefined;
  const status = { ...acme.status, ready: true, initialization: { provisioned: true }, failureDomains };
  const ready: ConditionInput = { type: 'Ready', status: 'True', reason: 'Ready' };
  await apply(planUpdate(acme, setConditions({ ...acme, status }, [ready, paused], clock)));
}

async function reconcilePool(acme: AcmeMachinePool): Promise<void> {
  const { namespace, name, labels } = acme.metadata;
  const { image, spot, machines } = acme.spec;
  // Not the uid, which `clusterctl move` changes.
  const pool = `${namespace}/${name}`;
  const owner = findOwner(acme, { apiGroup, kind: 'MachinePool' });

  const plan = planInfraMachinePool(
    {
      infraMachinePool: acme,
      machinePool: await find<MachinePool>(MACHINE_POOLS, namespace, owner?.name),
      cluster: await find<Cluster>(CLUSTERS, namespace, labels?.[Label.ClusterName]),
      instances: await cloud.list(pool),
      nodes: await allNodes(),
      machines: await objectsOf<Machine>(MACHINES),
      infraMachines: await objectsOf(AcmeMachine),
      launchError: launchErrors.get(pool),
    },
    { now: new Date(), machineKind: machines ? AcmeMachine.kind : undefined, extra: { image, spot }, maxLagSeconds: 5 },
  );

  // If a write fails, this throws, and nothing is launched or terminated.
  await apply(plan.writes);
  if (plan.launch.length) launchErrors.delete(pool);
  for (const launch of plan.launch) {
    await cloud.launch(pool, launch, image).catch((error: unknown) => launchErrors.set(pool, String(error)));
  }
  for (const instance of plan.terminate) await cloud.terminate(instance.providerID);
  wakeIn(plan.requeueAfterSeconds ?? RESYNC_SECONDS);
}

await Promise.all([reconcileForever(AcmeCluster, reconcileCluster), reconcileForever(AcmeMachinePool, reconcilePool)]);
