// Joins the cloud's instances with the InfraMachines and Machines that stand for them.
import { compareIdentities } from '../../instances/nodes-by-id.js';
import { asInfraMachine, asMachine, asObject } from '../../instances/read.js';
import { idListOf, maySpellTheSame } from '../../instances/same-id.js';
import { textOf } from '../../json/read.js';
import { itemsIn } from '../../json/unchecked.js';
import { KINDS } from '../../kinds/table.js';
import { Label } from '../../kube/names.js';
import { nameOf, type ObjectLike } from '../../kube/object.js';
import { splitApiVersion } from '../../kube/versions.js';
import { deletionMillisOf, requireName } from '../checked.js';
import type { Context } from './context.js';
import type { Found, Member, Members, Objects } from './members.js';
import { hasLabels, type PoolLabels, poolLabelsOf } from './pool-owner.js';

type MemberFinder = (name: string, providerID: unknown) => Member | undefined;

/** An object that is not found counts as vanished, and its Node is drained. So an ID is tried in any spelling. */
function memberFinderOf({ byName, byID }: Members): MemberFinder {
  const { spellingsOf } = idListOf(byID.keys());
  return (name, providerID) => {
    const id = textOf(providerID) ?? '';
    return byName.get(name) ?? byID.get(id) ?? byID.get(spellingsOf(id).sort()[0] ?? '');
  };
}

function found(object: ObjectLike, path: string): Found {
  return { object, path, isDeleting: deletionMillisOf(object, path) !== undefined };
}

/** Whether its owners say that it is this pool's, or another infra pool's. A restore from a backup can lose them. */
function isOwnByReference(infraMachine: ObjectLike, { self, apiGroup }: Context): boolean | undefined {
  let isOwn: boolean | undefined;
  for (const { apiVersion, kind, name } of itemsIn(asObject(infraMachine).metadata?.ownerReferences)) {
    if (kind !== self.kind && !textOf(kind)?.endsWith('MachinePool')) continue;
    const group = apiVersion === self.apiVersion ? apiGroup : splitApiVersion(apiVersion).group;
    if (kind === self.kind && name === self.name && group === apiGroup) return true;
    if (group !== KINDS.MachinePool.group) isOwn = false;
  }
  return isOwn;
}

/** Without an owner, it is the pool's by its labels, or if it stands for one of the pool's instances. */
function isOwnOrphan(infraMachine: ObjectLike, labels: PoolLabels | undefined, member: Member | undefined): boolean {
  if (labels && hasLabels(infraMachine, labels)) return true;
  const { metadata, spec } = asInfraMachine(infraMachine);
  if (!member) return false;
  return !metadata?.labels?.[Label.PoolName] || maySpellTheSame(textOf(spec?.providerID) ?? '', member.providerID);
}

/** Of two InfraMachines for one instance, the one with its name counts, or else the first by name. */
function isBetterFor({ instance, infraMachine: rival }: Member, infraMachine: ObjectLike): boolean {
  if (!rival || nameOf(infraMachine) === instance.name) return true;
  return nameOf(rival.object) !== instance.name && compareIdentities(infraMachine, rival.object) < 0;
}

/** Gives what is known under the name of each InfraMachine of the namespace: nothing, if it is another pool's. */
function joinInfraMachines(
  context: Context,
  { vanished }: Members,
  infraMachines: readonly ObjectLike[],
  findMember: MemberFinder,
): Map<string, Objects | undefined> {
  const joined = new Map<string, Objects | undefined>();
  const labels = poolLabelsOf(context);
  infraMachines.forEach((object, index) => {
    const { kind, metadata, spec } = asInfraMachine(object);
    if (metadata?.namespace !== context.namespace || (kind ?? context.machineKind) !== context.machineKind) return;
    const path = `infraMachines[${index}]`;
    const name = requireName(metadata.name, `${path}.metadata.name`);
    const member = findMember(name, spec?.providerID);
    const isOwn = isOwnByReference(object, context) ?? isOwnOrphan(object, labels, member);
    if (!isOwn || (member && !isBetterFor(member, object))) {
      joined.set(name, undefined);
      return;
    }
    const objects: Objects = member ?? { infraMachine: undefined, machine: undefined };
    if (objects.infraMachine) joined.set(nameOf(objects.infraMachine.object), undefined);
    objects.infraMachine = found(object, path);
    joined.set(name, objects);
    if (!member) vanished.set(name, objects);
  });
  return joined;
}

/** Of two Machines for one InfraMachine, one that is not being deleted counts, so that each is deleted in turn. */
function compareMachines(a: Found, b: Found): number {
  return Number(a.isDeleting) - Number(b.isDeleting) || compareIdentities(a.object, b.object);
}

export function joinMachines(
  context: Context,
  members: Members,
  machines: readonly ObjectLike[],
  infraMachines: readonly ObjectLike[],
): void {
  const findMember = memberFinderOf(members);
  const joined = joinInfraMachines(context, members, infraMachines, findMember);
  const labels = poolLabelsOf(context);

  /** For a Machine whose InfraMachine is gone, or is not in the cache yet. */
  const objectsByLabels = (machine: ObjectLike, name: string): Objects | undefined => {
    if (!labels || !hasLabels(machine, labels)) return undefined;
    const { byName, vanished } = members;
    const member = byName.get(name) ?? findMember(nameOf(machine), asMachine(machine).spec?.providerID);
    if (member) return member;
    if (!vanished.has(name)) vanished.set(name, { infraMachine: undefined, machine: undefined });
    return vanished.get(name);
  };

  machines.forEach((object, index) => {
    const { metadata, spec } = asMachine(object);
    const { apiGroup, kind, name } = spec?.infrastructureRef ?? {};
    if (metadata?.namespace !== context.namespace || typeof name !== 'string') return;
    if (kind !== context.machineKind || apiGroup !== context.apiGroup) return;
    const objects = joined.has(name) ? joined.get(name) : objectsByLabels(object, name);
    if (!objects) return;
    const machine = found(object, `machines[${index}]`);
    if (!objects.machine || compareMachines(machine, objects.machine) < 0) objects.machine = machine;
  });
}
