import type { V1CustomResourceDefinition } from '@kubernetes/client-node';
import type { ObjectLike } from 'cluster-api-ts';
import { readInfraMachinePool, referenceVersionsFromCrds } from 'cluster-api-ts/contract';
import { bootstrapSource, type ListLookup, type Lookup, type MachinePoolPlanInput } from 'cluster-api-ts/machine-pool';
import type { ContractReference, MachinePool } from 'cluster-api-ts/v1beta2';
import type { ClusterKey, Management } from '../kube/management.js';
import { MACHINES, type ObjectType } from '../kube/types.js';

const CRDS: ObjectType<V1CustomResourceDefinition> = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
};

/** A reference has no version: the contract label on its CRD gives one. */
async function follow(
  kube: Management,
  { apiGroup, kind, name }: ContractReference,
  namespace: string | undefined,
): Promise<Lookup> {
  const crds = await kube.list(CRDS);
  if (crds === 'unreadable') return crds;
  const crd = crds.find(({ spec }) => spec.group === apiGroup && spec.names.kind === kind);
  if (!crd) return undefined;
  const version = referenceVersionsFromCrds([crd])[`${kind}.${apiGroup}`];
  return version ? kube.find({ apiVersion: `${apiGroup}/${version}`, kind }, namespace, name) : 'unreadable';
}

/** An infra pool names the kind of its InfraMachines, if it has any. They share its apiVersion. */
async function infraMachinesOf(kube: Management, infraPool: Lookup): Promise<ListLookup<ObjectLike>> {
  if (infraPool === 'unreadable') return infraPool;
  const kind = readInfraMachinePool(infraPool).infrastructureMachineKind;
  return kind && infraPool?.apiVersion ? kube.list({ apiVersion: infraPool.apiVersion, kind }) : [];
}

/** The lists have every pool's objects. The plan picks out this pool's. */
export async function observe(
  kube: Management,
  machinePool: MachinePool,
  cluster: ClusterKey,
): Promise<MachinePoolPlanInput> {
  const { metadata, spec } = machinePool;
  const source = bootstrapSource(machinePool);
  const infraMachinePool = await follow(kube, spec.template.spec.infrastructureRef, metadata.namespace);
  return {
    machinePool,
    cluster: await kube.cluster(cluster),
    infraMachinePool,
    bootstrapConfig: source.type === 'config' ? await follow(kube, source.configRef, metadata.namespace) : undefined,
    machines: await kube.list(MACHINES),
    infraMachines: await infraMachinesOf(kube, infraMachinePool),
    nodes: await kube.nodes(cluster),
  };
}
