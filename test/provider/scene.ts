// A pool whose instances run and have joined, for tests to change.
import { instanceAnnotations } from 'cluster-api-ts';
import { planInfraMachinePool } from 'cluster-api-ts/provider';
import jsonPatch from 'fast-json-patch';
import { stored } from '../support/assert.js';
import { CLUSTER, EARLIER, INFRA, idOf, machine, merged, NOW, node, pool } from '../support/objects.js';

export const FINALIZER = `${INFRA}/instances`;
export const IN_FLIGHT = 'cluster-api-ts/in-flight';
export const LABELS = { [`${CLUSTER}/cluster-name`]: 'demo', [`${CLUSTER}/pool-name`]: 'workers' };
export const DELETING = { metadata: { deletionTimestamp: NOW } };
export const annotated = (key, value = '') => ({ metadata: { annotations: { [key]: value } } });
export const later = (seconds) => ({ now: new Date(Date.parse(NOW) + seconds * 1000) });

const identity = (name) => ({ name, namespace: 'default', uid: `uid-${name}`, resourceVersion: '1', generation: 1 });
const self = { apiVersion: `${INFRA}/v1alpha1`, kind: 'AcmeMachinePool', name: 'workers', uid: 'uid-workers' };

export const stamps = instanceAnnotations(pool());
export const oldStamps = instanceAnnotations(pool(), { extra: 'old image' });
export const instance = (name, changes = {}) =>
  merged({ name, providerID: idOf(name), stamps, createdAt: EARLIER }, changes);

export const infraMachine = (name) => ({
  apiVersion: self.apiVersion,
  kind: 'AcmeMachine',
  metadata: { ...identity(name), labels: LABELS, finalizers: [FINALIZER], ownerReferences: [self] },
  spec: { providerID: idOf(name) },
});

export const machineOf = (name) =>
  machine(name, {
    metadata: { ...identity(name), labels: LABELS },
    spec: { infrastructureRef: { kind: 'AcmeMachine', name } },
  });

export const plan = (observed, options = {}) => planInfraMachinePool(observed, { now: NOW, ...options });

/** What was observed, once the plan's patches are stored. */
export function patched(observed, { writes }) {
  const patchOne = (object) => {
    const write = writes.find(({ target }) => target?.kind === object.kind && target?.name === object.metadata.name);
    if (!write?.patch) return object;
    const { newDocument } = jsonPatch.applyPatch(structuredClone(object), structuredClone(write.patch));
    return merged(newDocument, { metadata: { resourceVersion: String(Number(object.metadata.resourceVersion) + 1) } });
  };
  const { infraMachinePool, infraMachines } = observed;
  return stored({
    ...observed,
    infraMachinePool: patchOne(infraMachinePool),
    infraMachines: Array.isArray(infraMachines) ? infraMachines.map(patchOne) : infraMachines,
  });
}

/** The same after three plans, which is enough for a finalizer, a spec and a status. */
export function published(observed, options = {}) {
  return [1, 2, 3].reduce((current) => patched(current, plan(current, options)), observed);
}

export function newPool(replicas = 2) {
  const owner = { apiVersion: `${CLUSTER}/v1beta2`, kind: 'MachinePool', name: 'workers', uid: 'uid-owner' };
  const metadata = { ...identity('workers'), labels: LABELS, ownerReferences: [owner], finalizers: [FINALIZER] };
  return stored({
    infraMachinePool: { apiVersion: self.apiVersion, kind: self.kind, metadata, spec: {} },
    machinePool: pool({ metadata: { uid: owner.uid, resourceVersion: '1' }, spec: { replicas } }),
    cluster: {
      kind: 'Cluster',
      metadata: { name: 'demo' },
      spec: {},
      status: { initialization: { infrastructureProvisioned: true } },
    },
    instances: [],
    nodes: [],
  });
}

export function withoutMachines(names = ['a', 'b']) {
  const nodeRefs = names.map((name) => ({ name, uid: `uid-${name}` }));
  const instances = names.map((name) => instance(name));
  const nodes = names.map((name) => node(name));
  return published(merged(newPool(names.length), { machinePool: { status: { nodeRefs } }, instances, nodes }));
}

export function withMachines(names = ['a', 'b']) {
  const objects = { machines: names.map(machineOf), infraMachines: names.map(infraMachine) };
  return published({ ...withoutMachines(names), ...objects }, { machineKind: 'AcmeMachine' });
}

/** Changes the first item of one of the lists. */
export const withFirst = (observed, list, changes) =>
  merged(observed, { [list]: observed[list].with(0, merged(observed[list][0], changes)) });

/** A plan as lines, such as `delete Machine a` and `terminate a`. */
export function linesOf({ writes, launch, terminate }) {
  return [
    ...writes.map(({ verb, target, object, subresource }) =>
      [verb, (target ?? object).kind, (target ?? object.metadata).name, subresource].filter(Boolean).join(' '),
    ),
    ...launch.map(() => 'launch'),
    ...terminate.map(({ name }) => `terminate ${name}`),
  ];
}
