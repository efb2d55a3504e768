// A MachinePool controller. It must be the only one in its cluster: a status has one writer.
// npx tsx docs/examples/controller/main.ts --kubeconfig FILE
import {
  conditionTransitions,
  Finalizer,
  isFalse,
  type MachinePoolResult,
  type ObjectLike,
  type ObservedMachinePool,
  reconcileMachinePool,
  type v1beta2,
} from 'cluster-api-ts';
import {
  addressOf,
  core,
  custom,
  ignore,
  MACHINE_POOLS,
  MACHINES,
  withFinalizer,
  writeObject,
  writeStatus,
} from '../kube/client.js';
import { reconcileForever, wakeIn } from '../kube/loop.js';
import { observe, resourceOf } from './observe.js';

/** A change to the spec moves the generation, so the status is computed again from the server's answer. */
async function writePool(observed: ObservedMachinePool): Promise<MachinePoolResult> {
  const now = new Date();
  const wanted = reconcileMachinePool(observed, { now }).machinePool;
  const isLive = !wanted.metadata.deletionTimestamp && isFalse(wanted, 'Paused');
  const finalized = isLive ? withFinalizer(wanted, Finalizer.MachinePool, true) : wanted;
  const stored = await writeObject(MACHINE_POOLS, observed.machinePool, finalized);
  const result = reconcileMachinePool({ ...observed, machinePool: stored }, { now });
  return { ...result, machinePool: await writeStatus(MACHINE_POOLS, stored, result.machinePool) };
}

async function writeMachines({ machines }: ObservedMachinePool, changed: readonly v1beta2.Machine[]): Promise<void> {
  const byName = new Map(machines === 'unreadable' ? [] : machines?.map((one) => [one.metadata.name, one]));
  for (const machine of changed) await writeStatus(MACHINES, byName.get(machine.metadata.name) ?? machine, machine);
}

/** With the uid as a precondition, a new Node that has taken the name is safe. */
async function deleteNodes(nodes: readonly { name?: string; uid?: string }[]): Promise<void> {
  for (const { name, uid } of nodes) {
    if (name && uid) await core.deleteNode({ name, body: { preconditions: { uid } } }).catch(ignore(404, 409));
  }
}

/** The provider waits for an owner reference, and learns from it which pool is its own. */
async function adoptOrDelete(pool: v1beta2.MachinePool, infra: ObjectLike): Promise<void> {
  const resource = await resourceOf(pool.spec.template.spec.infrastructureRef);
  if (!resource || infra.metadata?.deletionTimestamp) return;
  const { name, uid, deletionTimestamp } = pool.metadata;
  if (deletionTimestamp) {
    await custom.deleteNamespacedCustomObject(addressOf(resource, infra));
  } else if (!infra.metadata?.ownerReferences?.length) {
    const ownerReferences = [{ apiVersion: pool.apiVersion, kind: pool.kind, name, uid, controller: true }];
    await writeObject(resource, infra, { ...infra, metadata: { ...infra.metadata, ownerReferences } });
  }
}

async function reconcile(given: v1beta2.MachinePool): Promise<void> {
  const observed = await observe(given);
  const { machinePool: pool, changedMachines, retiredNodes, requeueAfterSeconds } = await writePool(observed);
  for (const { type, to } of conditionTransitions(given, pool)) {
    console.log(`${pool.metadata.name}: ${type} is ${to?.status} (${to?.reason})`);
  }
  if (!isFalse(pool, 'Paused')) return;
  if (requeueAfterSeconds) wakeIn(requeueAfterSeconds);
  await writeMachines(observed, changedMachines);
  await deleteNodes(retiredNodes);

  const { infraMachinePool: infra, machines } = observed;
  if (infra === 'unreadable') return;
  if (infra) return adoptOrDelete(pool, infra);
  if (pool.metadata.deletionTimestamp && machines !== 'unreadable' && !machines?.length) {
    await deleteNodes(pool.status?.nodeRefs ?? []);
    await writeObject(MACHINE_POOLS, pool, withFinalizer(pool, Finalizer.MachinePool, false));
  }
}

await reconcileForever(MACHINE_POOLS, reconcile);
