// What the topology controller does when a Cluster's rendering changes.
import { formatPath } from '../json/errors.js';
import { type Fields, fieldsOf } from '../json/read.js';
import { splitApiVersion } from '../kube/versions.js';
import type { RenderedObject, RenderedPart, RenderedRole, Rendering } from '../topology/rendering.js';
import { admitted } from './admitted.js';
import { type ChangeEffect, type Consequence, unknown } from './effects.js';
import { isWithin, PROVIDERS_OBJECT } from './field-rules.js';
import { judge, judgeRotation } from './judge.js';

/** A consequence for one rendered object. `at` is a field of that object, in v1beta2 if it is of our kinds. */
export interface PartConsequence extends Consequence {
  part: RenderedPart;
}

/** The templates that are never edited: a change of the spec makes a new one. */
export const ROTATED: readonly RenderedRole[] = [
  'controlPlane.infrastructure',
  'machineDeployment.bootstrap',
  'machineDeployment.infrastructure',
];

/** The controller chooses these names, and keeps them whatever a naming template says later. */
const CHOSEN_NAMES: readonly string[] = [
  'spec.template.spec.bootstrap.configRef.name',
  'spec.template.spec.infrastructureRef.name',
  'spec.machineTemplate.spec.infrastructureRef.name',
  'spec.machineTemplate.infrastructureRef.name',
];

const groupKindOf = ({ apiVersion, kind }: RenderedObject): string => `${kind}.${splitApiVersion(apiVersion).group}`;

/** An object keeps its name too, which its labels and selector may repeat. */
function named(object: RenderedObject, name: string): Fields {
  const given = object.metadata.name;
  if (given === name) return fieldsOf(object);
  return fieldsOf(JSON.parse(JSON.stringify(object), (_, value) => (value === given ? name : value)));
}

function compareUpdated(role: RenderedRole, before: Fields, after: Fields): Consequence[] {
  const stored = admitted(before).object;
  const { object, refusals } = admitted(after, { old: stored });
  // The Cluster's webhook judges the version, and the controller may take it in several steps.
  const stalls = refusals.filter(({ at }) => !isWithin(at, ['spec.version']));
  const changes = role.startsWith('machinePool.') ? judge(stored, object, PROVIDERS_OBJECT) : judge(stored, object);
  return changes.length === 0 ? [] : [...stalls, ...changes].filter(({ at }) => !isWithin(at, CHOSEN_NAMES));
}

function comparePart(before: RenderedPart, after: RenderedPart): Consequence[] {
  const [oldKind, newKind] = [groupKindOf(before.object), groupKindOf(after.object)];
  if (oldKind !== newKind) {
    const effect = after.role === 'machineDeployment.bootstrap' ? 'rollout' : 'refused';
    return [{ effect, at: ['kind'], message: `changes from ${oldKind} to ${newKind}` }];
  }
  const [old, now] = [fieldsOf(before.object), named(after.object, before.object.metadata.name)];
  const changes = ROTATED.includes(after.role) ? judgeRotation(old, now) : compareUpdated(after.role, old, now);
  if (before.exact && after.exact) return changes;
  return [...changes, unknown([], 'has a patch that cannot be worked out offline, and whose result may change')];
}

function cameOrWent(part: RenderedPart, effect: ChangeEffect, message: string): PartConsequence[] {
  // A worker stands for its templates.
  const isTemplate = part.worker !== undefined && /\.(bootstrap|infrastructure)$/.test(part.role);
  return isTemplate ? [] : [{ part, effect, at: [], message }];
}

const isWorker = ({ role }: RenderedPart): boolean => role === 'machineDeployment' || role === 'machinePool';

/** To remove a worker is to scale it to nothing. To add another at once, as a new name does, replaces its Machines. */
function went(part: RenderedPart, successor: RenderedPart | undefined): PartConsequence[] {
  const message = 'is deleted, with any Machines that it has';
  return successor && isWorker(part)
    ? cameOrWent(part, 'rollout', `${message}, while ${successor.worker} gets new ones`)
    : cameOrWent(part, 'in-place', message);
}

/**
 * What changes between two renderings of one Cluster, part by part, leaving out the Cluster itself. It is empty if they
 * mean the same. A part that is not `exact` is `unknown`. The renderings' own issues are the caller's business.
 */
export function compareRenderings(before: Rendering, after: Rendering): PartConsequence[] {
  const oldParts = new Map(before.parts.map((part) => [part.id, part]));
  const newIds = new Set(after.parts.map(({ id }) => id));
  const changes = after.parts.flatMap((part) => {
    const old = oldParts.get(part.id);
    if (part.role === 'cluster') return [];
    return old ? comparePart(old, part).map((one) => ({ ...one, part })) : cameOrWent(part, 'in-place', 'is created');
  });
  const gone = before.parts.filter(({ id }) => !newIds.has(id));
  const successor = after.parts.find((part) => isWorker(part) && !oldParts.has(part.id));
  return [...changes, ...gone.flatMap((part) => went(part, successor))];
}

/** Such as `KubeadmConfigTemplate of "web": spec.template.spec.ntp.enabled is set to true`. */
export function describePart({ part, at, message }: PartConsequence): string {
  const owner = part.role === 'controlPlane.infrastructure' ? 'the control plane' : part.worker;
  const subject = owner ? `the ${part.object.kind} of ${owner}` : `the ${part.object.kind}`;
  return at.length ? `in ${subject}, ${formatPath(at)} ${message}` : `${subject} ${message}`;
}
