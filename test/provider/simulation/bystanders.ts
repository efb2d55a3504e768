// The others who act on a pool's objects: kubelets, a bootstrap provider, the Machine controller and the garbage collector.
import { Finalizer, isTrue, setConditions } from 'cluster-api-ts';
import { setOwner } from 'cluster-api-ts/provider';
import { buildBootstrapSecret, buildNode } from 'cluster-api-ts/testing';
import { SPELLINGS } from './clouds.js';
import { TOKEN_LIFE } from './timing.js';

export const TAINT = 'node.cluster.x-k8s.io/uninitialized';

export function setNodeReady({ api, clock }, name, status) {
  api.edit('Node', name, (node) => {
    if (node.status.conditions[0].status === status) return;
    node.status.conditions = [{ type: 'Ready', status, lastTransitionTime: clock.text }];
  });
}

export function registerNode({ api, clock }, instance, name) {
  const { providerID, version } = instance;
  const conditions = [{ type: 'Ready', status: 'True', lastTransitionTime: clock.text }];
  api.put(
    buildNode({
      metadata: { name, uid: undefined },
      spec: { providerID, taints: [{ key: TAINT, effect: 'NoSchedule' }] },
      status: { nodeInfo: { kubeletVersion: version }, conditions },
    }),
  );
  instance.nodeName = name;
}

function runKubelet({ world }, instance) {
  if (!instance.nodeName && !instance.goneAt && instance.joinsAt <= world.clock.millis) {
    registerNode(world, instance, SPELLINGS.noScheme(instance.providerID));
  }
}

/** Kubernetes says Unknown of a Node whose kubelet has stopped, or has registered under another name. */
function runNodeController(pool) {
  const alive = new Set(pool.cloud.running.map(({ nodeName }) => nodeName));
  for (const { metadata, status } of pool.list('Node')) {
    const isNews = !alive.has(metadata.name) && status.conditions[0].status !== 'Unknown';
    if (isNews) setNodeReady(pool.world, metadata.name, 'Unknown');
  }
}

/** As kubeadm's does, it waits for its owner, and changes the config too when it rotates the token. */
export function runBootstrapProvider(pool, { rotates = false } = {}) {
  const { api, clock } = pool.world;
  const config = pool.get('KubeadmConfig');
  if (!config?.metadata.ownerReferences) return;
  const stored = JSON.parse(atob(pool.get('Secret')?.data.value ?? btoa('{}')));
  const isFresh = !rotates && clock.millis < stored.tokenIssuedAt + TOKEN_LIFE / 2;
  if (isFresh && config.status?.observedGeneration === config.metadata.generation) return;

  const data = {
    command: config.spec.preKubeadmCommands[0],
    tokenIssuedAt: isFresh ? stored.tokenIssuedAt : clock.millis,
  };
  const secret = buildBootstrapSecret(JSON.stringify(data), { metadata: { name: pool.name, uid: undefined } });
  api.put(setOwner(secret, config, { controller: true }));
  api.edit('KubeadmConfig', pool.name, (draft) => {
    const observedGeneration = draft.metadata.generation;
    draft.status = { initialization: { dataSecretCreated: true }, dataSecretName: pool.name, observedGeneration };
    draft.spec.joinConfiguration = { discovery: { bootstrapToken: { token: String(data.tokenIssuedAt) } } };
  });
}

/** One step for each pass: drain, delete the InfraMachine, wait for it, delete the Node. */
function deleteMachine({ world: { api }, drained }, { metadata: { name }, status }, infra) {
  if (!drained.has(name)) return drained.add(name);
  if (infra) return api.delete('AcmeMachine', name);
  if (api.get('Node', status?.nodeRef?.name)) return api.delete('Node', status.nodeRef.name);
  api.edit('Machine', name, ({ metadata }) => delete metadata.finalizers);
}

function runMachineController(pool, name) {
  const { api, clock } = pool.world;
  const [machine, infra] = [api.get('Machine', name), api.get('AcmeMachine', name)];
  if (!machine || api.get('Cluster', 'demo').spec.paused) return;
  if (machine.metadata.deletionTimestamp) return deleteMachine(pool, machine, infra);

  if (infra && !infra.metadata.ownerReferences?.some(({ uid }) => uid === machine.metadata.uid)) {
    api.put(setOwner(infra, machine, { controller: true }));
  }
  api.edit('Machine', name, (draft) => {
    draft.metadata.finalizers = [Finalizer.Machine];
    if (infra?.status?.initialization?.provisioned) draft.spec.providerID = infra.spec.providerID;
    const nodes = api.list('Node').filter(({ spec }) => spec.providerID === draft.spec.providerID);
    const ready = nodes.find((node) => isTrue(node, 'Ready'));
    const status = ready ? 'True' : 'False';
    const conditions = ['Available', 'Ready'].map((type) => ({ type, status, reason: 'Observed' }));
    const nodeRef = draft.status?.nodeRef ?? (ready && { name: ready.metadata.name });
    draft.status = { ...setConditions(draft, conditions, { now: clock.text }).status, nodeRef };
  });
}

/** Each thing that one of them could do next. */
export function bystanderSteps(pool) {
  const { api } = pool.world;
  const machineNames = api.list('Machine').map(({ metadata }) => metadata.name);
  return [
    ...pool.cloud.running.flatMap((instance) => (instance.nodeName ? [] : () => runKubelet(pool, instance))),
    ...machineNames.flatMap((name) => (pool.cloud.named(name) ? () => runMachineController(pool, name) : [])),
    () => runNodeController(pool),
    () => runBootstrapProvider(pool),
    () => api.collectGarbage(),
  ];
}
