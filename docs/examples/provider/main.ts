// A provider of pools without Machines.
// npx tsx docs/examples/provider/main.ts --kubeconfig FILE
import { defineConditionSet, isFalse, outdatedInstances, templateRevision, type v1beta2 } from 'cluster-api-ts';
import { MACHINE_POOLS, type Resource, withFinalizer, writeObject, writeStatus } from '../kube/client.js';
import { allNodes, find, reconcileForever } from '../kube/loop.js';
import { instancesOf, launch, terminate } from './cloud.js';
import { AcmeMachinePool } from './kind.js';

const { group, names } = AcmeMachinePool.crd.spec;
const ACME_POOLS: Resource = { group, version: 'v1alpha2', plural: names.plural };
const FINALIZER = `${group}/acme`;

const conditions = defineConditionSet({ types: ['InstancesReady'], reasons: { issue: 'NotReady', info: 'Ready' } });

/** One step towards what the pool asks for. A rollout adds an instance before it removes one. */
async function resize(acme: AcmeMachinePool, machinePool: v1beta2.MachinePool): Promise<readonly string[]> {
  const key = acme.metadata.uid ?? '';
  const instances = instancesOf(key, acme.spec.providerIDList);
  const { replicas: desired = 1, template } = machinePool.spec;
  const revision = templateRevision(machinePool, { extra: { image: acme.spec.image } });
  const outdated = outdatedInstances({ machinePool, infraMachinePool: acme, nodes: await allNodes(), revision })
    .flatMap(({ providerID }) => providerID ?? [])
    .filter((id) => instances.includes(id));

  if (instances.length > desired) terminate(key, [...outdated, ...instances].slice(0, 1));
  else if (instances.length < desired || outdated.length) await launch(key, template.spec.version ?? '', revision);
  return instancesOf(key);
}

function withStatus(acme: AcmeMachinePool, replicas: number, desired: number): AcmeMachinePool {
  const isEnough = replicas >= desired;
  const provisioned = isEnough || acme.status?.ready === true;
  const status = { ...acme.status, replicas, ready: provisioned, initialization: { provisioned } };
  const state = isEnough
    ? ({ status: 'True', reason: 'Launched' } as const)
    : ({ status: 'False', reason: 'Launching', message: `${replicas} of ${desired} instances exist` } as const);
  return conditions.set({ ...acme, status }, [{ type: 'InstancesReady', ...state }], { now: new Date() });
}

async function reconcile(given: AcmeMachinePool): Promise<void> {
  const { uid = '', namespace, ownerReferences, deletionTimestamp } = given.metadata;
  if (deletionTimestamp) {
    terminate(uid, instancesOf(uid));
    await writeObject(ACME_POOLS, given, withFinalizer(given, FINALIZER, false));
    return;
  }

  const owner = ownerReferences?.find(({ kind }) => kind === 'MachinePool');
  const pool = await find<v1beta2.MachinePool>(MACHINE_POOLS, namespace, owner?.name);
  if (!pool || pool === 'unreadable' || !isFalse(pool, 'Paused')) return;
  if (!pool.status?.initialization?.bootstrapDataSecretCreated) return;

  const acme = await writeObject(ACME_POOLS, given, withFinalizer(given, FINALIZER, true));
  const providerIDList = [...(await resize(acme, pool))];
  const listed = await writeObject(ACME_POOLS, acme, { ...acme, spec: { ...acme.spec, providerIDList } });
  await writeStatus(ACME_POOLS, listed, withStatus(listed, providerIDList.length, pool.spec.replicas ?? 1));
}

await reconcileForever(ACME_POOLS, reconcile);
