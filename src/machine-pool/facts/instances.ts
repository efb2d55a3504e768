import { type Entry, findEntry } from '../../conditions/list.js';
import { storedEntry, storedList } from '../../conditions/read.js';
import { asMachine } from '../../instances/read.js';
import { runningVersionOf } from '../../instances/running-version.js';
import { type Stamps, stampsOf, type UpToDateRule } from '../../instances/up-to-date.js';
import { textOf } from '../../json/read.js';
import { isDeleting, type ObjectLike } from '../../kube/object.js';

/** A Machine, or a Node of a pool without Machines. */
export interface Instance<T extends ObjectLike = ObjectLike> {
  object: T;
  /** As stored: a large pool is mostly healthy, and copying each condition would be most of the work. */
  ready: Entry | undefined;
  isReady: boolean;
  version: string | undefined;
  stamps: Stamps;
  /** Why it is not up to date. */
  outdatedBy: string | undefined;
}

export interface MachineInstance<M extends ObjectLike = ObjectLike> extends Instance<M> {
  /** Its Node, if that has joined and could be read. */
  node: ObjectLike | undefined;
  isAvailable: boolean;
  isUnhealthy: boolean;
  isDeleting: boolean;
  upToDate: Entry | undefined;
}

export type Instances<M extends ObjectLike = ObjectLike> =
  { kind: 'Machine'; items: MachineInstance<M>[] } | { kind: 'Node'; items: Instance[] };

export function nodeInstanceOf(node: ObjectLike, rule: UpToDateRule): Instance {
  const [version, stamps] = [runningVersionOf({ node }), stampsOf(node)];
  const ready = storedEntry(node, 'Ready');
  return { object: node, ready, isReady: ready?.status === 'True', version, stamps, outdatedBy: rule(version, stamps) };
}

/** Reads all that is needed in one visit. Ten thousand Machines do not stay in the processor's cache for a second. */
export function machineInstanceOf<M extends ObjectLike>(
  machine: M,
  { infraMachine, node }: { infraMachine: ObjectLike | undefined; node: ObjectLike | undefined },
  rule: UpToDateRule,
): MachineInstance<M> {
  const stamps = stampsOf(infraMachine, machine, node);
  const version = runningVersionOf({ node, machine });
  const conditions = storedList(machine);
  const ready = findEntry(conditions, 'Ready');
  return {
    object: machine,
    ready,
    isReady: ready?.status === 'True',
    version,
    stamps,
    outdatedBy: rule(version, stamps),
    node,
    isAvailable: findEntry(conditions, 'Available')?.status === 'True',
    isUnhealthy: findEntry(conditions, 'HealthCheckSucceeded')?.status === 'False',
    isDeleting: isDeleting(machine),
    upToDate: findEntry(conditions, 'UpToDate'),
  };
}

/** The name of the InfraMachine that a Machine stands for. */
export function infraMachineNameOf(machine: unknown): string | undefined {
  return textOf(asMachine(machine).spec?.infrastructureRef?.name);
}

export function machinesAmong<M extends ObjectLike>(instances: Instances<M> | undefined): M[] {
  return instances?.kind === 'Machine' ? instances.items.map(({ object }) => object) : [];
}
