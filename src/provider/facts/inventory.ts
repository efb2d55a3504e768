import { listLookupOf } from '../../kube/lookup.js';
import type { ObjectLike } from '../../kube/object.js';
import { optionalText } from '../checked.js';
import type { CloudInstance, ObservedInfraMachinePool } from '../observed.js';
import type { Context } from './context.js';
import { type InFlight, isRecent, type PendingLaunch, readInFlight, recordedNow } from './in-flight.js';
import { instanceNameOf } from './instance-names.js';
import { joinMachines } from './join-machines.js';
import { joinNodes } from './join-nodes.js';
import { type Members, membersOf } from './members.js';

/** All that a pool has: in the cloud, in the API servers, and under way. */
export interface Inventory<Instance extends CloudInstance = CloudInstance> {
  members: Members<Instance>;
  /** What is still under way, now that the listing has been seen. */
  inFlight: InFlight;
  /** The launches that have had their time and did not show. */
  overdue: readonly PendingLaunch[];
  /** What the cloud said when it last refused a call. */
  launchError: string | undefined;
  /** `undefined` if they could not be read. */
  nodes: readonly ObjectLike[] | undefined;
  /** Whether the caller tried for the Nodes. One that never passes them must not be waited for. */
  expectsNodes: boolean;
  /** Whether the pool has Machines, and they or the InfraMachines could not be read. */
  areMachinesUnreadable: boolean;
  /** The lists that the pool needs and the caller did not pass. */
  leftOut: readonly string[];
}

/**
 * Whether what was asked of the cloud at this time may yet show. A deletion gets no second chance, and the clock may
 * have jumped since, so it watches for the whole time anew.
 */
export function mayYetShow(context: Context, { deletingSince }: InFlight, at: number): boolean {
  return isRecent(context, context.deletedAt === undefined ? at : (deletingSince ?? recordedNow(context)));
}

function settle(context: Context, { byName, vanished }: Members): Pick<Inventory, 'inFlight' | 'overdue'> {
  const stored = readInFlight(context);
  const launching: PendingLaunch[] = [];
  const overdue: PendingLaunch[] = [];
  const pendingNames = new Set<string>();
  for (const launch of stored.launching) {
    const name = instanceNameOf(context, launch.suffix);
    if (byName.has(name) || vanished.has(name)) continue;
    if (mayYetShow(context, stored, launch.launchedAt)) {
      launching.push(launch);
      pendingNames.add(name);
    } else if (!stored.removing.has(name)) overdue.push(launch);
  }
  const removing = new Set([...stored.removing].filter((name) => byName.has(name) || pendingNames.has(name)));
  const deletingSince = context.deletedAt === undefined ? undefined : stored.deletingSince;
  return { inFlight: { ...stored, launching, removing, deletingSince }, overdue };
}

/** `undefined` if the cloud's listing could not be read. */
export function inventoryOf<Instance extends CloudInstance>(
  context: Context,
  observed: ObservedInfraMachinePool<Instance>,
): Inventory<Instance> | undefined {
  const instances = listLookupOf(observed.instances, 'instances');
  if (!instances) return undefined;
  const members = membersOf(context, instances);
  const nodes = listLookupOf(observed.nodes, 'nodes');
  const expectsNodes = observed.nodes !== undefined;
  if (expectsNodes) joinNodes(context, members, nodes);

  const machines = listLookupOf(observed.machines, 'machines');
  const infraMachines = listLookupOf(observed.infraMachines, 'infraMachines');
  const hasMachines = context.machineKind !== undefined;
  if (hasMachines && machines && infraMachines) joinMachines(context, members, machines, infraMachines);
  const areMachinesUnreadable = hasMachines && !(machines && infraMachines);
  const needed = hasMachines ? (['machines', 'infraMachines'] as const) : (['nodes'] as const);
  return {
    members,
    ...settle(context, members),
    launchError: optionalText(observed.launchError, 'launchError'),
    nodes,
    expectsNodes,
    areMachinesUnreadable,
    leftOut: needed.filter((list) => observed[list] === undefined),
  };
}
