// The least that Cluster API's Cluster and Machine controllers do, for the suite that runs without them.
import { setTimeout as sleep } from 'node:timers/promises';
import { isTrue, setConditions } from 'cluster-api-ts/conditions';
import { objectPatch, statusPatch } from 'cluster-api-ts/patch';
import { AcmeCluster, AcmeMachine } from '../../../docs/examples/provider/kind.js';
import { merged } from '../../support/objects.js';
import { JSON_PATCH, pathOf } from '../client.js';
import { allNodes, allOf, CORE } from './world.js';

const FINALIZER = 'machine.cluster.x-k8s.io';

/** A write that loses a race is made again on the next pass. */
async function save(api, before, after) {
  const ofObject = objectPatch(before, after);
  const [path, patch] = ofObject.length ? ['', ofObject] : ['/status', statusPatch(before, after)];
  if (patch.length === 0) return;
  const { code, body } = await api.send('PATCH', pathOf(before) + path, patch, JSON_PATCH);
  if (![200, 404, 409].includes(code)) throw new Error(body.message);
}

async function adopt(api, object, { apiVersion, kind, metadata: { name, uid } }) {
  const owners = object.metadata.ownerReferences ?? [];
  if (owners.some((owner) => owner.uid === uid)) return;
  const ownerReferences = [...owners, { apiVersion, kind, name, uid, controller: true }];
  await save(api, object, merged(object, { metadata: { ownerReferences } }));
}

async function reconcileCluster(api, cluster, acme) {
  await adopt(api, acme, cluster);
  if (!acme.status?.initialization?.provisioned) return;
  const initialization = { infrastructureProvisioned: true, controlPlaneInitialized: true };
  await save(api, cluster, merged(cluster, { status: { initialization, failureDomains: acme.status.failureDomains } }));
}

/** The InfraMachine goes first, then the Node, and then the Machine itself. */
async function deleteMachine(api, machine, acme, node) {
  if (acme) return api.send('DELETE', pathOf(acme));
  if (node) return api.send('DELETE', `/api/v1/nodes/${node.metadata.name}`);
  return save(api, machine, merged(machine, { metadata: { finalizers: [] } }));
}

async function reconcileMachine(api, machine, acme, nodes) {
  const providerID = machine.spec.providerID ?? acme?.spec.providerID;
  const node = nodes.find(({ spec }) => spec.providerID === providerID);
  if (machine.metadata.deletionTimestamp) return deleteMachine(api, machine, acme, node);
  if (acme) await adopt(api, acme, machine);

  const updated = merged(machine, {
    metadata: { finalizers: [FINALIZER] },
    spec: { providerID },
    status: node
      ? { phase: 'Running', nodeRef: { name: node.metadata.name }, nodeInfo: node.status.nodeInfo }
      : { phase: 'Provisioned' },
  });
  const status = isTrue(node, 'Ready') ? 'True' : 'False';
  const conditions = ['Ready', 'Available'].map((type) => ({ type, status, reason: 'Pretend' }));
  return save(api, machine, setConditions(updated, conditions, { now: new Date() }));
}

async function pass(api) {
  const namesake = (objects, { metadata }) => objects.find((one) => one.metadata.name === metadata.name);
  // Each owner is listed before what it owns, so that an object which is missing from its list is really gone.
  for (const cluster of await allOf(api, { apiVersion: CORE, kind: 'Cluster' })) {
    if (cluster.spec.paused) return;
    await reconcileCluster(api, cluster, namesake(await allOf(api, AcmeCluster), cluster));
  }
  const machines = await allOf(api, { apiVersion: CORE, kind: 'Machine' });
  const [acmes, nodes] = [await allOf(api, AcmeMachine), await allNodes(api)];
  for (const machine of machines) await reconcileMachine(api, machine, namesake(acmes, machine), nodes);
}

/** Gives the same handle as a program that was launched. */
export function startPretendControllers(api) {
  let isStopped = false;
  const program = { stdout: '', stderr: '' };
  async function run() {
    while (!isStopped) {
      await pass(api).catch((error) => Object.assign(program, { stderr: `${program.stderr}${error}\n` }));
      await sleep(200);
    }
  }
  const running = run();
  function stop() {
    isStopped = true;
    return running;
  }
  return Object.assign(program, { stop });
}
