// The cloud's instances, each with the objects that stand for it.
import { ClusterApiError, underPath } from '../../json/errors.js';
import { isAbsent } from '../../json/read.js';
import { refuse, requireList, requireObject, requireText } from '../../json/require.js';
import { quote } from '../../json/text.js';
import { requireMillis } from '../../json/time.js';
import { MAX_NAME, MAX_PROVIDER_ID } from '../../kube/limits.js';
import type { ObjectLike } from '../../kube/object.js';
import { DNS_SUBDOMAIN, matches } from '../../kube/patterns.js';
import { optionalFields, optionalFlag, optionalText, requireName } from '../checked.js';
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
  /** Its ID as the pool publishes it, which can be another spelling than the listing's. */
  providerID: string;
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
  return { instance, providerID, createdMillis, infraMachine: undefined, machine: undefined, node: undefined };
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
