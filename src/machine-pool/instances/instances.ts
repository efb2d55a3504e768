import type { Entry } from '../../conditions/list.js';
import { isFalse, isTrue, storedEntry } from '../../conditions/read.js';
import { fieldsOf, textOf } from '../../json/read.js';
import { type ObjectLike, specOf, statusOf } from '../../kube/object.js';
import { type Stamps, stampsOf, type UpToDateRule } from '../../replicas/up-to-date.js';

/** A Machine, or a Node of a pool without Machines. */
export interface Instance<T extends ObjectLike = ObjectLike> {
  object: T;
  /** As stored: a large pool is mostly healthy, and copying each condition would be most of the work. */
  ready: Entry | undefined;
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
  upToDate: Entry | undefined;
}

export type Instances<M extends ObjectLike = ObjectLike> =
  { kind: 'Machine'; items: MachineInstance<M>[] } | { kind: 'Node'; items: Instance[] };

/** Of a Node, or of a Machine that has copied its Node's `nodeInfo`. */
export function kubeletVersionOf(object: unknown): string | undefined {
  return textOf(fieldsOf(statusOf(object).nodeInfo).kubeletVersion);
}

export function instanceOf<T extends ObjectLike>(object: T, stamps: Stamps, rule: UpToDateRule): Instance<T> {
  const version = kubeletVersionOf(object) ?? textOf(specOf(object).version);
  return { object, ready: storedEntry(object, 'Ready'), version, stamps, outdatedBy: rule(version, stamps) };
}

/** Reads all that is needed in one visit. Ten thousand Machines do not stay in the processor's cache for a second. */
export function machineInstanceOf<M extends ObjectLike>(
  machine: M,
  { infraMachine, node }: { infraMachine: ObjectLike | undefined; node: ObjectLike | undefined },
  rule: UpToDateRule,
): MachineInstance<M> {
  const stamps = stampsOf(infraMachine, machine, node);
  const { ready, version, outdatedBy } = instanceOf(machine, stamps, rule);
  return {
    object: machine,
    ready,
    version,
    stamps,
    outdatedBy,
    node,
    isAvailable: isTrue(machine, 'Available'),
    isUnhealthy: isFalse(machine, 'HealthCheckSucceeded'),
    upToDate: storedEntry(machine, 'UpToDate'),
  };
}

/** The name of the InfraMachine that a Machine stands for. */
export function infraMachineNameOf(machine: unknown): string | undefined {
  return textOf(fieldsOf(specOf(machine).infrastructureRef).name);
}

export function machinesAmong<M extends ObjectLike>(instances: Instances<M> | undefined): M[] {
  return instances?.kind === 'Machine' ? instances.items.map(({ object }) => object) : [];
}
