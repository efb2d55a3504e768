import jsonPatch from 'fast-json-patch';
import { planMachinePool } from '../../../dist/machine-pool/index.js';
import * as inputs from '../inputs.js';
import { ensure, received } from '../support.js';

const clock = { now: inputs.NOW };
const INFRA = 'infrastructure.cluster.x-k8s.io/v1beta2';
const labels = { 'cluster.x-k8s.io/cluster-name': 'demo', 'cluster.x-k8s.io/pool-name': 'workers' };
const metadataOf = (name) => ({ name, namespace: 'default', resourceVersion: '1', uid: `uid-${name}` });

function newWorld(count) {
  const machines = inputs.machines(count).map((machine) => ({
    ...machine,
    metadata: { ...machine.metadata, name: machine.spec.infrastructureRef.name, labels, resourceVersion: '1' },
  }));
  const infraMachines = machines.map(({ metadata, spec }) => ({
    apiVersion: INFRA,
    kind: 'AWSMachine',
    metadata: { ...metadata, annotations: { 'cluster-api-ts/revision': 'fnv1a64::0123456789abcdef' } },
    spec: { providerID: spec.providerID },
    status: { initialization: { provisioned: true } },
  }));
  return received({
    machinePool: inputs.newPool(count),
    cluster: { ...inputs.cluster, metadata: metadataOf('demo') },
    bootstrapConfig: {
      ...inputs.bootstrapConfig,
      apiVersion: 'bootstrap.cluster.x-k8s.io/v1beta2',
      kind: 'KubeadmConfig',
      metadata: metadataOf('workers'),
    },
    infraMachinePool: {
      ...inputs.infraPool(count, { infrastructureMachineKind: 'AWSMachine' }),
      apiVersion: INFRA,
      metadata: metadataOf('workers'),
    },
    machines,
    infraMachines,
    nodes: inputs.nodes(count),
    revision: 'fnv1a64::0123456789abcdef',
  });
}

/** Applies the plan's own patches until it has none left. */
function settledWorld(count) {
  const world = newWorld(count);
  const { machinePool, bootstrapConfig, infraMachinePool, machines, nodes } = world;
  const objects = [machinePool, bootstrapConfig, infraMachinePool, ...machines, ...nodes];
  const byName = new Map(objects.map((object) => [`${object.kind ?? 'Node'}/${object.metadata.name}`, object]));
  for (let round = 0; round < 3; round++) {
    for (const { target, patch } of planMachinePool(world, clock).writes) {
      jsonPatch.applyPatch(byName.get(`${target.kind}/${target.name}`), received(patch));
    }
  }
  return world;
}

function plan(world, expectedWrites) {
  const text = JSON.stringify(world);
  const input = JSON.parse(text);
  const work = () => planMachinePool(input, clock);
  ensure(work().writes.length === expectedWrites, `the plan does not have ${expectedWrites} writes`);
  return { baseline: () => JSON.parse(text), work };
}

export const rows = [
  { name: 'planMachinePool, settled', make: (n) => plan(settledWorld(n), 0), at: { 1000: null, 10000: 0.4 } },
  {
    name: 'planMachinePool, full rollout',
    make: (n) => plan({ ...settledWorld(n), revision: 'fnv1a64::fedcba9876543210' }, n + 1),
    at: { 1000: null, 10000: null },
  },
];
