import { readInfraMachinePool } from '../../contract/read.js';
import { type Fields, isFields } from '../../json/read.js';
import { requireObject, requireString } from '../../json/require.js';
import { requireV1Beta2 } from '../../kinds/identify.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { type Lookup, listLookupOf, lookupOf } from '../../kube/lookup.js';
import { initializationOf, type ObjectLike } from '../../kube/object.js';
import { upToDateRule } from '../../replicas/up-to-date.js';
import type { ObservedInstances } from '../observed.js';
import { type Instances, instanceOf, machineInstanceOf } from './instances.js';
import { matchNodes, type NodeMatch } from './nodes.js';
import { type FollowedIDs, followProviderIDs, type Provider } from './provider-ids.js';

/** What the observations say about a pool's infrastructure and instances. */
export interface Facts<M extends ObjectLike = ObjectLike> {
  pool: Fields;
  infra: Lookup<Fields>;
  provider: Provider | undefined;
  /** Stays true once true. */
  isProvisioned: boolean;
  followed: FollowedIDs;
  /** `undefined` if the Nodes could not be read. */
  nodes: NodeMatch | undefined;
  /** `undefined` if they, or the infra pool, could not be read. */
  instances: Instances<M> | undefined;
  revision: string | undefined;
}

export function requirePoolOf(observed: unknown): Fields {
  return requireV1Beta2(requireObject(observed, 'observed').machinePool, 'MachinePool', 'machinePool');
}

function findInstances<M extends ObjectLike>(
  { pool, infra, provider, followed, nodes, revision }: Omit<Facts, 'instances'>,
  machines: readonly M[] | undefined,
): Instances<M> | undefined {
  if (infra === 'unreadable') return undefined;
  const rule = upToDateRule(pool, revision);
  const hasMachines = provider ? provider.infrastructureMachineKind : machines?.length;
  if (hasMachines) return machines && { kind: 'Machine', items: machines.map((one) => machineInstanceOf(one, rule)) };
  // With no IDs there is nothing for a Node to match, and a new cluster's Nodes cannot be read yet.
  const matched = followed.ids.length ? nodes?.matched : [];
  return matched && { kind: 'Node', items: matched.map((one) => instanceOf(one, rule)) };
}

export function gatherFacts<M extends ObjectLike>(observed: ObservedInstances<MachinePool, M>): Facts<M> {
  const pool = requirePoolOf(observed);
  const infra = lookupOf(observed.infraMachinePool, 'infraMachinePool');
  const provider = isFields(infra) ? { ...readInfraMachinePool(infra), object: infra } : undefined;
  const isProvisioned = initializationOf(pool).infrastructureProvisioned === true || provider?.provisioned === true;
  const followed = followProviderIDs(pool, isProvisioned ? provider : undefined);
  const allNodes = listLookupOf(observed.nodes, 'nodes');
  const nodes = allNodes && matchNodes(followed.ids, allNodes);
  const revision = requireString(observed.revision ?? '', 'revision') || undefined;

  const facts = { pool, infra, provider, isProvisioned, followed, nodes, revision };
  return { ...facts, instances: findInstances(facts, listLookupOf(observed.machines, 'machines')) };
}
