// A provider's pool with Machines, for the rows of both pool planners.
import jsonPatch from 'fast-json-patch';
import { instanceAnnotations } from '../../dist/machine-pool/index.js';
import { planInfraMachinePool } from '../../dist/provider/index.js';
import * as inputs from './inputs.js';
import { received } from './support.js';

export const settings = { now: inputs.NOW, machineKind: 'AWSMachine', extra: 'ami-1' };
const apiVersion = 'infrastructure.cluster.x-k8s.io/v1beta2';
const labels = { 'cluster.x-k8s.io/cluster-name': 'demo', 'cluster.x-k8s.io/pool-name': 'workers' };
const metadataOf = (name) => ({ name, namespace: 'default', resourceVersion: '1', uid: `uid-${name}`, labels });

/** Lets the planner make the InfraMachines and write every status, until it has nothing left to do. */
export function settledWorld(count) {
  const machinePool = inputs.newPool(count);
  machinePool.spec.template.spec.bootstrap.dataSecretName = 'workers';
  const machines = inputs.machines(count).map((machine) => ({
    ...machine,
    metadata: metadataOf(machine.spec.infrastructureRef.name),
  }));
  const stamps = instanceAnnotations(machinePool, settings);
  const owner = { apiVersion: machinePool.apiVersion, kind: 'MachinePool', name: 'workers', uid: 'uid' };
  const world = {
    infraMachinePool: {
      apiVersion,
      kind: 'AWSMachinePool',
      metadata: { ...metadataOf('workers'), ownerReferences: [owner] },
    },
    machinePool,
    cluster: { metadata: { name: 'demo' }, status: { initialization: { infrastructureProvisioned: true } } },
    instances: machines.map(({ metadata: { name }, spec: { providerID } }, index) => ({
      name,
      providerID,
      stamps,
      createdAt: new Date(Date.UTC(2026, 0) + ((index * 7919) % count) * 1000).toISOString(),
    })),
    nodes: inputs.nodes(count),
    machines,
    infraMachines: [],
  };
  const byName = new Map([['workers', world.infraMachinePool]]);
  for (let round = 0; round < 4; round++) {
    for (const { object, target, patch } of planInfraMachinePool(world, settings).writes) {
      if (patch) jsonPatch.applyPatch(byName.get(target.name), received(patch));
      else
        byName.set(object.metadata.name, {
          ...object,
          metadata: { ...metadataOf(object.metadata.name), ...object.metadata },
        });
    }
    world.infraMachines = [...byName.values()].slice(1);
  }
  return world;
}
