import { readInfraMachinePool } from '../../contract/read.js';
import { asMachinePool } from '../../instances/read.js';
import { upToDateRule } from '../../instances/up-to-date.js';
import { type Fields, isFields } from '../../json/read.js';
import { requireObject, requireString } from '../../json/require.js';
import { requireV1Beta2 } from '../../kinds/identify.js';
import type { MachinePool } from '../../kinds/machine-pool/v1beta2.js';
import { type Lookup, listLookupOf, lookupOf } from '../../kube/lookup.js';
import { metadataOf, nameOf, type ObjectLike, providerIDOf } from '../../kube/object.js';
import type { ObservedInstances } from '../observed.js';
import {
  type Instances,
  infraMachineNameOf,
  type MachineInstance,
  machineInstanceOf,
  nodeInstanceOf,
} from './instances.js';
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

type Basics = Omit<Facts, 'instances'>;

function machineInstances<M extends ObjectLike>(
  { pool, provider, nodes, revision }: Basics,
  machines: readonly M[],
  infraMachines: readonly ObjectLike[] | undefined,
): MachineInstance<M>[] {
  const rule = upToDateRule(pool, revision);
  const infraMachinesByName = new Map<string | undefined, ObjectLike>();
  const { namespace } = metadataOf(pool);
  for (const infraMachine of infraMachines ?? []) {
    const isElsewhere = namespace && (metadataOf(infraMachine).namespace ?? namespace) !== namespace;
    const kind = provider?.infrastructureMachineKind;
    const isOtherKind = kind && (infraMachine.kind ?? kind) !== kind;
    if (!isElsewhere && !isOtherKind) infraMachinesByName.set(nameOf(infraMachine), infraMachine);
  }
  return machines.map((machine) => {
    // Even a look-up in an empty map has to fetch the name from memory.
    const infraMachine = infraMachinesByName.size ? infraMachinesByName.get(infraMachineNameOf(machine)) : undefined;
    const node = nodes?.byID.get(providerIDOf(machine) ?? providerIDOf(infraMachine) ?? '');
    return machineInstanceOf(machine, { infraMachine, node }, rule);
  });
}

function findInstances<M extends ObjectLike>(
  basics: Basics,
  observed: ObservedInstances<MachinePool, M>,
): Instances<M> | undefined {
  const { pool, infra, provider, followed, nodes, revision } = basics;
  const machines = listLookupOf(observed.machines, 'machines');
  const infraMachines = listLookupOf(observed.infraMachines, 'infraMachines');
  if (infra === 'unreadable') return undefined;

  const hasMachines = provider ? provider.infrastructureMachineKind : machines?.length;
  if (hasMachines) {
    const items = machines && machineInstances(basics, machines, infraMachines);
    // Taking a stamp that could not be read for no stamp would call a rollout finished.
    const lacksStamps =
      observed.infraMachines === 'unreadable' && revision && items?.some(({ stamps }) => !stamps.revision);
    return items && !lacksStamps ? { kind: 'Machine', items } : undefined;
  }

  const rule = upToDateRule(pool, revision);
  // With no IDs there is nothing for a Node to match, and a new cluster's Nodes cannot be read yet.
  const matched = followed.ids.length ? nodes?.matched : [];
  return matched && { kind: 'Node', items: matched.map((node) => nodeInstanceOf(node, rule)) };
}

export function gatherFacts<M extends ObjectLike>(observed: ObservedInstances<MachinePool, M>): Facts<M> {
  const pool = requirePoolOf(observed);
  const infra = lookupOf(observed.infraMachinePool, 'infraMachinePool');
  const provider = isFields(infra) ? { ...readInfraMachinePool(infra), object: infra } : undefined;
  const isProvisioned =
    asMachinePool(pool).status?.initialization?.infrastructureProvisioned === true || provider?.provisioned === true;
  const followed = followProviderIDs(pool, isProvisioned ? provider : undefined);
  const allNodes = listLookupOf(observed.nodes, 'nodes');
  const nodes = allNodes && matchNodes(pool, allNodes, { ids: followed.ids, isProvisioned });
  const revision = requireString(observed.revision ?? '', 'revision') || undefined;

  const facts = { pool, infra, provider, isProvisioned, followed, nodes, revision };
  return { ...facts, instances: findInstances(facts, observed) };
}
