import type { V1CustomResourceDefinition } from '@kubernetes/client-node';
import {
  bootstrapSource,
  Label,
  type Lookup,
  machinePoolLabelValue,
  type ObservedMachinePool,
  referenceVersionsFromCrds,
  type v1beta2,
} from 'cluster-api-ts';
import { MACHINE_POOLS, MACHINES, type Resource } from '../kube/client.js';
import { allNodes, find, objectsOf } from '../kube/loop.js';

const CRDS: Resource = { group: 'apiextensions.k8s.io', version: 'v1', plural: 'customresourcedefinitions' };
const CLUSTERS: Resource = { ...MACHINE_POOLS, plural: 'clusters' };

/** A reference has no version: the contract label on its CRD gives one. */
export async function resourceOf({ apiGroup, kind }: v1beta2.ContractReference): Promise<Resource | undefined> {
  const crds = await objectsOf<V1CustomResourceDefinition>(CRDS);
  if (crds === 'unreadable') return undefined;
  const version = referenceVersionsFromCrds(crds)[`${kind}.${apiGroup}`];
  const plural = crds.find(({ spec }) => spec.group === apiGroup && spec.names.kind === kind)?.spec.names.plural;
  return version && plural ? { group: apiGroup, version, plural } : undefined;
}

async function follow(reference: v1beta2.ContractReference, namespace: string | undefined): Promise<Lookup> {
  const resource = await resourceOf(reference);
  return resource ? find(resource, namespace, reference.name) : 'unreadable';
}

async function machinesOf({ metadata, spec }: v1beta2.MachinePool): Promise<v1beta2.Machine[] | 'unreadable'> {
  const machines = await objectsOf<v1beta2.Machine>(MACHINES);
  if (machines === 'unreadable') return machines;
  const poolName = machinePoolLabelValue(metadata.name ?? '');
  return machines.filter(
    ({ metadata: { namespace, labels } }) =>
      namespace === metadata.namespace &&
      labels?.[Label.PoolName] === poolName &&
      labels[Label.ClusterName] === spec.clusterName,
  );
}

export async function observe(machinePool: v1beta2.MachinePool): Promise<ObservedMachinePool> {
  const { metadata, spec } = machinePool;
  const source = bootstrapSource(machinePool);
  return {
    machinePool,
    cluster: await find(CLUSTERS, metadata.namespace, spec.clusterName),
    infraMachinePool: await follow(spec.template.spec.infrastructureRef, metadata.namespace),
    bootstrapConfig: source.type === 'config' ? await follow(source.configRef, metadata.namespace) : undefined,
    machines: await machinesOf(machinePool),
    nodes: await allNodes(),
  };
}
