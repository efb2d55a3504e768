import { asObject } from '../../instances/read.js';
import { kubeletVersionOf } from '../../instances/running-version.js';
import { hasWholeReference } from '../../instances/whole-reference.js';
import { type Fields, fieldsOf, textOf, unlessEmpty } from '../../json/read.js';
import { requireObject, requireString } from '../../json/require.js';
import { itemsIn } from '../../json/unchecked.js';
import { dropUndefinedInPlace, setIn, withFields } from '../../json/update.js';
import { CORE_V1BETA2 as API_VERSION } from '../../kinds/machine/constants.js';
import { Finalizer } from '../../kube/names.js';
import { isDeleting, metadataOf, nameOf, type ObjectLike, providerIDOf, specOf } from '../../kube/object.js';
import { controllerOf, requireIdentifier, withOwnerReference } from '../../kube/owners.js';
import { isStrictVersion } from '../../kube/semver.js';
import { splitApiVersion } from '../../kube/versions.js';
import type { Write } from '../../patch/write.js';
import { createWrite, updateWrites } from '../../patch/write-builders.js';
import type { Facts } from '../facts/gather-facts.js';
import { infraMachineNameOf, type MachineInstance } from '../facts/instances.js';
import { type Scope, withType } from './input.js';
import { compareNames, pathsIn } from './lists.js';
import { hasEntries, withEntries } from './metadata-entries.js';

type Texts = Record<string, string>;

/** What the pool passes on to each of its Machines. */
interface MachineMetadata {
  labels: Texts;
  annotations: Texts;
}

function isControlledByPool(machine: ObjectLike, { poolReference }: Scope): boolean {
  const references = itemsIn(asObject(machine).metadata?.ownerReferences);
  return references.some(({ uid, controller }) => uid === poolReference.uid && controller === true);
}

function isLabelledAsMember(object: ObjectLike, { namespace, memberLabels }: Scope): boolean {
  return (
    (asObject(object).metadata?.namespace ?? namespace) === namespace && hasEntries(object, 'labels', memberLabels)
  );
}

/** A Machine that the pool controls, or one that has the pool's labels and no other controller. */
export function isOwnMachine(machine: ObjectLike, scope: Scope): boolean {
  if (isControlledByPool(machine, scope)) return true;
  // After a restore from a backup, the reference names the pool by an old uid.
  const { kind, name } = controllerOf(machine) ?? scope.poolReference;
  return kind === 'MachinePool' && name === scope.poolReference.name && isLabelledAsMember(machine, scope);
}

function requireTexts(value: unknown, path: string): Texts {
  const entries = Object.entries(requireObject(value ?? {}, path));
  return Object.fromEntries(entries.map(([key, text]) => [key, requireString(text, `${path}[${key}]`)]));
}

function machineMetadataOf({ pool, memberLabels }: Scope): MachineMetadata {
  const path = 'machinePool.spec.template.metadata';
  const { labels, annotations } = metadataOf(specOf(pool).template);
  return {
    labels: { ...requireTexts(labels, `${path}.labels`), ...memberLabels },
    annotations: requireTexts(annotations, `${path}.annotations`),
  };
}

/** Admission would refuse the whole Machine for a version that is not semantic. */
function admissibleVersionOf(node: unknown): string | undefined {
  const version = kubeletVersionOf(node);
  return version && isStrictVersion(version) ? version : undefined;
}

/** The InfraMachines that are the pool's, are not on their way out, and have no Machine. */
function findUnclaimed(scope: Scope, type: Fields, { machines, infraMachines }: Members): ObjectLike[] {
  const here = machines.filter(
    (machine) => (asObject(machine).metadata?.namespace ?? scope.namespace) === scope.namespace,
  );
  const claimed = new Set(here.map(infraMachineNameOf));
  const unclaimed = infraMachines.filter(
    (one) =>
      !claimed.has(nameOf(one)) &&
      (one.apiVersion ?? type.apiVersion) === type.apiVersion &&
      (one.kind ?? type.kind) === type.kind &&
      isLabelledAsMember(one, scope) &&
      !isDeleting(one),
  );
  if (unclaimed.length === 0) return unclaimed;
  // A create under a name that is taken would fail in every plan, and hold up all the writes after it.
  const takenNames = new Set(here.map(nameOf));
  return unclaimed.filter((one) => !takenNames.has(nameOf(one)));
}

/** The lists as the caller gave them. They may hold other pools' objects too. */
interface Members {
  machines: readonly ObjectLike[];
  infraMachines: readonly ObjectLike[];
}

/** A Machine for each InfraMachine that has none. It takes the InfraMachine's name, so none is ever created twice. */
export function newMachineWrites(scope: Scope, { infra, provider, nodes }: Facts, members: Members): Write[] {
  const kind = provider?.infrastructureMachineKind;
  if (!kind || isDeleting(infra)) return [];
  const apiVersion = textOf(fieldsOf(infra).apiVersion);
  const { labels, annotations } = machineMetadataOf(scope);
  const pathOf = pathsIn('infraMachines', members.infraMachines);

  return findUnclaimed(scope, { apiVersion, kind }, members)
    .sort(compareNames)
    .map((infraMachine) => {
      const name = requireIdentifier(metadataOf(infraMachine).name, `${pathOf(infraMachine)}.metadata.name`);
      const apiGroup = splitApiVersion(requireIdentifier(apiVersion, 'infraMachinePool.apiVersion')).group;
      return createWrite({
        apiVersion: API_VERSION,
        kind: 'Machine',
        metadata: dropUndefinedInPlace({
          name,
          namespace: scope.namespace,
          labels,
          annotations: unlessEmpty(annotations),
          // Without it, a delete that comes before the Machine controller's first pass would skip the InfraMachine.
          finalizers: [Finalizer.Machine],
          ownerReferences: [scope.poolReference],
        }),
        spec: dropUndefinedInPlace({
          clusterName: scope.clusterName,
          // The instance has booted from the pool's bootstrap data, so the Machine has none to wait for.
          bootstrap: { dataSecretName: '' },
          infrastructureRef: { apiGroup, kind, name },
          version: admissibleVersionOf(nodes?.byID.get(providerIDOf(infraMachine) ?? '')),
        }),
      });
    });
}

/** The Node's version, if the Machine does not have it yet. */
function newVersionOf({ object: machine, node }: MachineInstance): string | undefined {
  return kubeletVersionOf(node) === specOf(machine).version ? undefined : admissibleVersionOf(node);
}

/**
 * Keeps each Machine's owner, labels, annotations and version in step with the pool and its Node, and stores its
 * UpToDate condition. `marked` has the Machines whose condition has changed, and `given` is the caller's list.
 */
export function machineUpdateWrites(
  scope: Scope,
  { instances }: Facts,
  { marked, given }: { marked: readonly ObjectLike[]; given: readonly ObjectLike[] },
): Write[] {
  if (instances?.kind !== 'Machine') return [];
  const { labels, annotations } = machineMetadataOf(scope);
  const statuses = new Map(marked.map((machine) => [nameOf(machine), machine.status]));
  const pathOf = pathsIn('machines', given);

  const isBehind = (instance: MachineInstance): boolean => {
    const machine = instance.object;
    const isInStep =
      hasEntries(machine, 'labels', labels) &&
      hasEntries(machine, 'annotations', annotations) &&
      hasWholeReference(machine, scope.poolReference) &&
      !newVersionOf(instance);
    return !isInStep && !isDeleting(machine);
  };
  const inStep = (machine: ObjectLike, version: string | undefined, path: string): ObjectLike => {
    const owned = withOwnerReference(machine, scope.poolReference, path);
    const described = withEntries(withEntries(owned, 'labels', labels, path), 'annotations', annotations, path);
    return version ? setIn(described, ['spec', 'version'], version) : described;
  };

  const due = instances.items.filter((instance) => isBehind(instance) || statuses.has(nameOf(instance.object)));
  return due
    .sort((a, b) => compareNames(a.object, b.object))
    .flatMap((instance) => {
      const path = pathOf(instance.object);
      const before = withType(instance.object, 'Machine', API_VERSION);
      const after = isBehind(instance)
        ? inStep(before, newVersionOf(instance), path)
        : withFields(before, { status: statuses.get(nameOf(before)) });
      return updateWrites(before, after, path);
    });
}
