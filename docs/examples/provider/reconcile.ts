// Each function reads what a planner needs, applies the plan's writes, and then makes its calls to the cloud.
// If a write fails, `apply` throws, and the cloud is asked for nothing.
import type { ObjectLike } from 'cluster-api-ts';
import type { InfraMachinePoolOptions, InfraPlanOptions, Launch, MachineLaunch } from 'cluster-api-ts/provider';
import { planInfraCluster, planInfraMachine, planInfraMachinePool, planScalingGroup } from 'cluster-api-ts/provider';
import type { Cloud } from '../cloud/pretend-cloud.js';
import { clusterKeyOf, type Management } from '../kube/management.js';
import { CLUSTERS, MACHINE_POOLS, MACHINES } from '../kube/types.js';
import { type AcmeCluster, AcmeMachine, type AcmePool } from './kind.js';

/** No watch tells of a vanished instance or a new join token, so even what is settled is looked at this often. */
const RESYNC_SECONDS = 10;
const NODE = { capacity: { cpu: '2', memory: '8Gi' }, nodeInfo: { operatingSystem: 'linux' } };

/** What the cloud knows an object by. Not its uid, which `clusterctl move` changes. */
const idOf = ({ kind, metadata }: ObjectLike): string => `${kind}/${metadata?.namespace}/${metadata?.name}`;
const timing = (): InfraPlanOptions => ({ now: new Date(), maxLagSeconds: 5 });
/** Why the cloud refused each object's last launch. The plan puts it in the Ready condition. */
const launchErrors = new Map<string, string>();

async function start(
  kube: Management,
  cloud: Cloud,
  acme: AcmeMachine | AcmePool,
  launch: Launch | MachineLaunch,
): Promise<void> {
  const userData = await kube.userData(acme, launch.dataSecretName);
  const instance = { ...launch, userData, owner: idOf(acme), cluster: clusterKeyOf(acme), image: acme.spec.image };
  launchErrors.delete(idOf(acme));
  await cloud.launch(instance).catch((error: unknown) => launchErrors.set(idOf(acme), String(error)));
}

export async function reconcileCluster(kube: Management, cloud: Cloud, acme: AcmeCluster): Promise<number> {
  const observed = {
    infraCluster: acme,
    cluster: await kube.ownerOf(acme, CLUSTERS),
    infrastructure: await cloud.network(idOf(acme), acme.spec.zones),
    machines: await kube.list(MACHINES),
    machinePools: await kube.list(MACHINE_POOLS),
  };
  const plan = planInfraCluster(observed, timing());
  await kube.apply(plan.writes);
  if (plan.provision) await cloud.putNetwork(idOf(acme), acme.spec.zones);
  if (plan.release) await cloud.deleteNetwork(idOf(acme));
  return plan.requeueAfterSeconds ?? RESYNC_SECONDS;
}

export async function reconcileMachine(kube: Management, cloud: Cloud, acme: AcmeMachine): Promise<number> {
  const observed = {
    infraMachine: acme,
    machine: await kube.ownerOf(acme, MACHINES),
    cluster: await kube.cluster(clusterKeyOf(acme)),
    instances: await cloud.list(idOf(acme)),
    launchError: launchErrors.get(idOf(acme)),
  };
  const plan = planInfraMachine(observed, timing());
  await kube.apply(plan.writes);
  if (plan.launch) await start(kube, cloud, acme, plan.launch);
  for (const instance of plan.terminate) await cloud.terminate(instance);
  return plan.requeueAfterSeconds ?? RESYNC_SECONDS;
}

/** A change to `extra` starts a rollout. */
function poolOptions({ spec: { image, spot, machines } }: AcmePool): InfraMachinePoolOptions {
  return { ...timing(), ...NODE, machineKind: machines ? AcmeMachine.kind : undefined, extra: { image, spot } };
}

export async function reconcileGroup(kube: Management, cloud: Cloud, acme: AcmePool): Promise<number> {
  const [id, cluster] = [idOf(acme), clusterKeyOf(acme)];
  const observed = await kube.aroundPool(acme, AcmeMachine);
  const bootstrapSecret = await kube.bootstrapSecret(observed.machinePool);
  const { group, instances } = await cloud.groups.describe(id);
  const plan = planScalingGroup({ ...observed, bootstrapSecret, group, instances }, poolOptions(acme));
  await kube.apply(plan.writes, cluster);
  if (plan.putTemplate) await cloud.groups.putTemplate(id, { ...plan.putTemplate, cluster, image: acme.spec.image });
  if (plan.setSize !== undefined) await cloud.groups.setSize(id, plan.setSize);
  for (const { instance, shrink } of plan.terminate) await cloud.groups.terminate(instance, shrink);
  if (plan.deleteGroup) await cloud.groups.delete(id);
  return plan.requeueAfterSeconds ?? RESYNC_SECONDS;
}

export async function reconcilePool(kube: Management, cloud: Cloud, acme: AcmePool): Promise<number> {
  const observed = await kube.aroundPool(acme, AcmeMachine);
  const [instances, launchError] = [await cloud.list(idOf(acme)), launchErrors.get(idOf(acme))];
  const plan = planInfraMachinePool({ ...observed, instances, launchError }, poolOptions(acme));
  await kube.apply(plan.writes, clusterKeyOf(acme));
  for (const launch of plan.launch) await start(kube, cloud, acme, launch);
  for (const instance of plan.terminate) await cloud.terminate(instance);
  return plan.requeueAfterSeconds ?? RESYNC_SECONDS;
}
