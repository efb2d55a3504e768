// The others who act on a pool's objects: kubelets, a bootstrap provider, the Machine controller and the garbage collector.
import { Annotation, Finalizer, isTrue, setConditions } from 'cluster-api-ts';

export const TAINT = 'node.cluster.x-k8s.io/uninitialized';
export const KINDS = ['Cluster', 'MachinePool', 'AcmeMachinePool', 'KubeadmConfig', 'Machine', 'AcmeMachine', 'Node'];

export const nodeOf = (nodes, providerID) => nodes.find(({ spec }) => spec.providerID === providerID);

export function setNodeReady({ api, clock }, name, status) {
  api.edit('Node', name, (node) => {
    if (node.status.conditions?.[0].status === status) return;
    node.status.conditions = [{ type: 'Ready', status, lastTransitionTime: clock.text }];
  });
}

function runKubelet(world, instance) {
  const { name, providerID, version, isDud, hasJoined, goneAt } = instance;
  if (goneAt) return setNodeReady(world, name, 'Unknown');
  if (isDud || hasJoined) return;
  world.api.create({
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name },
    spec: { providerID, taints: [{ key: TAINT, effect: 'NoSchedule' }] },
    status: { nodeInfo: { kubeletVersion: version } },
  });
  setNodeReady(world, name, 'True');
  instance.hasJoined = true;
}

/** As kubeadm's does, it waits for its owner. */
function runBootstrapProvider({ api }) {
  api.edit('KubeadmConfig', 'workers', (config) => {
    if (!config.metadata.ownerReferences) return;
    config.status = { initialization: { dataSecretCreated: true }, dataSecretName: 'workers-data' };
  });
}

/** One step for each pass: drain, delete the InfraMachine, wait for it, delete the Node. */
function deleteMachine({ api, drained }, { metadata: { name }, spec }, infra) {
  if (!drained.has(name)) return drained.add(name);
  if (infra) return api.delete('AcmeMachine', infra.metadata.name);
  const node = nodeOf(api.list('Node'), spec.providerID);
  if (node) return api.delete('Node', node.metadata.name);
  api.edit('Machine', name, ({ metadata }) => delete metadata.finalizers);
}

function runMachineController(world, machine) {
  const { api, clock } = world;
  const { name, uid, annotations, deletionTimestamp } = machine.metadata;
  if (api.get('Cluster', 'demo')?.spec.paused || annotations?.[Annotation.Paused] !== undefined) return;
  const infra = api.get('AcmeMachine', machine.spec.infrastructureRef.name);
  if (deletionTimestamp) return deleteMachine(world, machine, infra);

  api.edit('AcmeMachine', infra?.metadata.name, ({ metadata }) => {
    const owner = { apiVersion: machine.apiVersion, kind: 'Machine', name, uid, controller: true };
    metadata.ownerReferences = [...metadata.ownerReferences.filter(({ kind }) => kind !== 'Machine'), owner];
  });
  api.edit('Machine', name, (draft) => {
    draft.metadata.finalizers = [Finalizer.Machine];
    if (infra?.status?.initialization?.provisioned) draft.spec.providerID = infra.spec.providerID;
    const status = isTrue(nodeOf(api.list('Node'), draft.spec.providerID), 'Ready') ? 'True' : 'False';
    const conditions = ['Available', 'Ready'].map((type) => ({ type, status, reason: 'Observed' }));
    draft.status = setConditions(draft, conditions, { now: clock.text }).status;
  });
}

function collectGarbage({ api }) {
  const objects = KINDS.flatMap((kind) => api.list(kind));
  const uids = new Set(objects.map(({ metadata }) => metadata.uid));
  for (const { kind, metadata } of objects) {
    const owners = metadata.ownerReferences ?? [];
    if (owners.length && !owners.some(({ uid }) => uids.has(uid))) api.delete(kind, metadata.name);
  }
}

/** Each thing that one of them could do next. */
export function bystanderSteps(world) {
  return [
    ...world.cloud.instances.map((instance) => () => runKubelet(world, instance)),
    ...world.api.list('Machine').map((machine) => () => runMachineController(world, machine)),
    () => runBootstrapProvider(world),
    () => collectGarbage(world),
  ];
}
