// Joins the cloud's instances with the InfraMachines, Machines and Nodes that stand for them.
import { isTrue } from '../../conditions/read.js';
import { ClusterApiError, underPath } from '../../json/errors.js';
import { type Fields, fieldsOf, isAbsent, itemsOf } from '../../json/read.js';
import { refuse, requireList, requireObject, requireText } from '../../json/require.js';
import { quote } from '../../json/text.js';
import { requireMillis } from '../../json/time.js';
import { machinePoolLabelValue } from '../../kinds/machine-pool/label-value.js';
import { MAX_NAME, MAX_PROVIDER_ID } from '../../kube/limits.js';
import { Label } from '../../kube/names.js';
import { metadataOf, nameOf, type ObjectLike, providerIDOf, specOf } from '../../kube/object.js';
import { DNS_SUBDOMAIN, matches } from '../../kube/patterns.js';
import { deletionMillisOf, optionalFields, optionalFlag, optionalText, requireName } from '../checked.js';
import type { CloudInstance } from '../observed.js';
import { UNKNOWN_AGE } from '../plan-rollout.js';
import type { Context } from './context.js';

/** An object, and where it is among the caller's arguments. */
export interface Found {
  object: ObjectLike;
  path: string;
  isDeleting: boolean;
}

/** What stands for one instance. */
export interface Objects {
  infraMachine: Found | undefined;
  machine: Found | undefined;
}

/** An instance that the cloud lists. */
export interface Member<Instance extends CloudInstance = CloudInstance> extends Objects {
  instance: Instance;
  createdMillis: number;
  node: ObjectLike | undefined;
}

export interface Members<Instance extends CloudInstance = CloudInstance> {
  byName: Map<string, Member<Instance>>;
  byID: Map<string, Member<Instance>>;
  /** The objects whose instance is gone, by name. */
  vanished: Map<string, Objects>;
}

function memberOf<Instance extends CloudInstance>(instance: Instance, hasMachines: boolean): Member<Instance> {
  const { name, providerID, stamps, createdAt, failureDomain, isTerminating, addresses, machineSpec } = instance;
  requireName(name, 'name');
  if (hasMachines && !matches(name, DNS_SUBDOMAIN, MAX_NAME)) refuse('Invalid', 'name', 'valid for a Machine', name);
  requireText(providerID, MAX_PROVIDER_ID, 'providerID');
  requireObject(stamps, 'stamps');
  optionalText(failureDomain, 'failureDomain');
  optionalFlag(isTerminating, 'isTerminating');
  optionalFields(machineSpec, 'machineSpec');
  if (!isAbsent(addresses)) requireList(addresses, 'addresses');
  const createdMillis = isAbsent(createdAt) ? UNKNOWN_AGE : requireMillis(createdAt, 'createdAt');
  return { instance, createdMillis, infraMachine: undefined, machine: undefined, node: undefined };
}

function addOnce<T>(index: Map<string, T>, key: string, member: T, path: string): void {
  if (index.has(key)) throw new ClusterApiError('Duplicate', path, `repeats ${quote(key)}`);
  index.set(key, member);
}

export function membersOf<Instance extends CloudInstance>(
  { machineKind }: Context,
  instances: readonly Instance[],
): Members<Instance> {
  const members: Members<Instance> = { byName: new Map(), byID: new Map(), vanished: new Map() };
  instances.forEach((instance, index) => {
    underPath(`instances[${index}]`, () => {
      const member = memberOf(instance, machineKind !== undefined);
      addOnce(members.byName, instance.name, member, 'name');
      addOnce(members.byID, instance.providerID, member, 'providerID');
    });
  });
  return members;
}

/** An instance that registered again under a new name leaves a dead Node with the same ID. */
export function joinNodes({ byID }: Members, nodes: readonly ObjectLike[]): void {
  for (const node of nodes) {
    const member = byID.get(providerIDOf(node) ?? '');
    if (member && !isTrue(member.node, 'Ready')) member.node = node;
  }
}

/** The two labels by which Cluster API finds a pool's InfraMachines, and which it puts on their Machines. */
export function poolLabelsOf({ owner }: Context): Record<string, string> | undefined {
  if (!owner) return undefined;
  return {
    [Label.ClusterName]: requireName(specOf(owner).clusterName, 'machinePool.spec.clusterName'),
    [Label.PoolName]: machinePoolLabelValue(nameOf(owner)),
  };
}

export function hasLabels(object: ObjectLike, wanted: Readonly<Record<string, string>>): boolean {
  const labels = fieldsOf(metadataOf(object).labels);
  return labels[Label.PoolName] === wanted[Label.PoolName] && labels[Label.ClusterName] === wanted[Label.ClusterName];
}

/** The object's reference to any pool of this pool's kind. */
export function poolReferenceOf(object: ObjectLike, { self }: Context): Fields | undefined {
  const reference = itemsOf(metadataOf(object).ownerReferences).find((one) => fieldsOf(one).kind === self.kind);
  return reference ? fieldsOf(reference) : undefined;
}

function found(object: ObjectLike, path: string): Found {
  return { object, path, isDeleting: deletionMillisOf(object, path) !== undefined };
}

/** Gives what is known under the name of each InfraMachine of the namespace: nothing, if it is another pool's. */
function joinInfraMachines(
  context: Context,
  { byName, byID, vanished }: Members,
  infraMachines: readonly ObjectLike[],
): Map<string, Objects | undefined> {
  const joined = new Map<string, Objects | undefined>();
  infraMachines.forEach((object, index) => {
    if (metadataOf(object).namespace !== context.namespace) return;
    if ((object.kind ?? context.machineKind) !== context.machineKind) return;
    const path = `infraMachines[${index}]`;
    const name = requireName(metadataOf(object).name, `${path}.metadata.name`);
    const member = byName.get(name) ?? byID.get(providerIDOf(object) ?? '');
    const reference = poolReferenceOf(object, context);
    // A restore from a backup can lose owner references.
    const isOwn = reference ? reference.name === context.self.name : member !== undefined;
    if (!isOwn || member?.infraMachine) {
      joined.set(name, undefined);
      return;
    }
    const objects: Objects = member ?? { infraMachine: undefined, machine: undefined };
    objects.infraMachine = found(object, path);
    joined.set(name, objects);
    if (!member) vanished.set(name, objects);
  });
  return joined;
}

export function joinMachines(
  context: Context,
  members: Members,
  machines: readonly ObjectLike[],
  infraMachines: readonly ObjectLike[],
): void {
  const joined = joinInfraMachines(context, members, infraMachines);
  const labels = poolLabelsOf(context);

  /** For a Machine whose InfraMachine is gone, or is not in the cache yet. */
  const objectsByLabels = (machine: ObjectLike, name: string): Objects | undefined => {
    if (!labels || !hasLabels(machine, labels)) return undefined;
    const { byName, byID, vanished } = members;
    const member = byName.get(name) ?? byName.get(nameOf(machine)) ?? byID.get(providerIDOf(machine) ?? '');
    if (member) return member;
    vanished.set(name, { infraMachine: undefined, machine: undefined });
    return vanished.get(name);
  };

  machines.forEach((machine, index) => {
    const { apiGroup, kind, name } = fieldsOf(specOf(machine).infrastructureRef);
    if (metadataOf(machine).namespace !== context.namespace || typeof name !== 'string') return;
    if (kind !== context.machineKind || apiGroup !== context.apiGroup) return;
    const objects = joined.has(name) ? joined.get(name) : objectsByLabels(machine, name);
    if (objects) objects.machine = found(machine, `machines[${index}]`);
  });
}
