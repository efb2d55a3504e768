// The writes that keep one InfraMachine for each instance, and take it away again.
import { storedEntry } from '../../conditions/read.js';
import { verdict } from '../../conditions/verdicts.js';
import { pausingAnnotationOf } from '../../instances/pause.js';
import { stampsIn } from '../../instances/up-to-date.js';
import { hasWholeReference } from '../../instances/whole-reference.js';
import { reuse } from '../../json/equal.js';
import { fieldsOf, isAbsent, unlessEmpty } from '../../json/read.js';
import { dropUndefinedInPlace, setIn } from '../../json/update.js';
import { addFinalizer, hasFinalizer, removeFinalizer } from '../../kube/finalizers.js';
import { Annotation } from '../../kube/names.js';
import {
  generationOf,
  initializationOf,
  metadataOf,
  type ObjectLike,
  providerIDOf,
  statusOf,
} from '../../kube/object.js';
import { withOwnerReference } from '../../kube/owners.js';
import type { Write } from '../../patch/write.js';
import { createWrite, deleteWrite, objectWrites, updateWrites } from '../../patch/write-builders.js';
import { optionalNames } from '../checked.js';
import type { Context } from '../facts/context.js';
import type { Found, Member, Objects } from '../facts/members.js';
import { hasLabels, type PoolLabels } from '../facts/pool-owner.js';
import type { CloudInstance } from '../observed.js';
import { withConditions, withProvisioned } from './publish.js';

function isPaused({ object, path }: Found): boolean {
  return pausingAnnotationOf(object, path) !== undefined;
}

function newInfraMachine(context: Context, kind: string, labels: PoolLabels, { instance, providerID }: Member): Write {
  const { revision, bootstrapSource } = stampsIn(instance.stamps);
  const annotations = {
    ...(revision && { [Annotation.Revision]: revision }),
    ...(bootstrapSource && { [Annotation.BootstrapSource]: bootstrapSource }),
  };
  return createWrite({
    apiVersion: context.self.apiVersion,
    kind,
    metadata: dropUndefinedInPlace({
      name: instance.name,
      namespace: context.namespace,
      labels: { ...labels },
      annotations: unlessEmpty(annotations),
      finalizers: [context.finalizer],
      // Not a controller reference: the Machine must be able to become the controller.
      ownerReferences: [{ ...context.self }],
    }),
    spec: { ...instance.machineSpec, providerID },
  });
}

function withIdentity(context: Context, labels: PoolLabels, { object, path }: Found, providerID: string): ObjectLike {
  let updated = object;
  if (!hasFinalizer(object, context.finalizer)) {
    optionalNames(metadataOf(object).finalizers, `${path}.metadata.finalizers`);
    updated = addFinalizer(updated, context.finalizer);
  }
  if (!hasWholeReference(object, context.self)) {
    updated = withOwnerReference(updated, context.self, path);
  }
  if (!hasLabels(object, labels)) {
    updated = setIn(updated, ['metadata', 'labels'], { ...fieldsOf(metadataOf(object).labels), ...labels });
  }
  return providerIDOf(object) === providerID ? updated : setIn(updated, ['spec', 'providerID'], providerID);
}

/** Each step looks before it writes: nearly every InfraMachine is settled, and a pool can have ten thousand. */
export function withInstanceStatus(
  object: ObjectLike,
  instance: Pick<CloudInstance, 'failureDomain' | 'addresses'>,
): ObjectLike {
  const stored = statusOf(object);
  let updated = object;
  if (stored.ready !== true || initializationOf(object).provisioned !== true) updated = withProvisioned(updated);
  if (instance.failureDomain && instance.failureDomain !== stored.failureDomain) {
    updated = setIn(updated, ['status', 'failureDomain'], instance.failureDomain);
  }
  if (!isAbsent(instance.addresses)) {
    updated = setIn(updated, ['status', 'addresses'], reuse(stored.addresses, unlessEmpty(instance.addresses)));
  }
  return updated;
}

function markedReady(context: Context, object: ObjectLike, path: string): ObjectLike {
  const ready = storedEntry(object, 'Ready');
  if (ready?.status === 'True' && ready.observedGeneration === generationOf(object)) return object;
  return withConditions(context, object, [verdict('Ready', 'True', 'Ready')], path);
}

/** Creates an instance's InfraMachine, or brings it up to date. */
export function upkeepWrites(context: Context, kind: string, labels: PoolLabels, member: Member): Write[] {
  const { instance, infraMachine } = member;
  if (!infraMachine) return instance.isTerminating ? [] : [newInfraMachine(context, kind, labels, member)];
  if (infraMachine.isDeleting || isPaused(infraMachine)) return [];
  const { object, path } = infraMachine;
  const identified = withIdentity(context, labels, infraMachine, member.providerID);
  const updated = markedReady(context, withInstanceStatus(identified, instance), path);
  return updated === object ? [] : updateWrites(object, updated, path);
}

/** Once its instance has gone, only an owner reference can say whose a restored InfraMachine is. */
export function adoptionWrites({ self }: Context, { infraMachine }: Objects): Write[] {
  if (!infraMachine || isPaused(infraMachine) || hasWholeReference(infraMachine.object, self)) return [];
  const { object, path } = infraMachine;
  return objectWrites(object, withOwnerReference(object, self, path), path);
}

export function deleteOnce(found: Found | undefined): Write[] {
  return found && !found.isDeleting && !isPaused(found) ? [deleteWrite(found.object, found.path)] : [];
}

/** The Machine controller deletes an InfraMachine once its Node has been drained. */
export function isReleased({ infraMachine }: Objects): boolean {
  return !!infraMachine?.isDeleting && !isPaused(infraMachine);
}

/** Takes away what stood for an instance that is gone. */
export function vanishedWrites({ finalizer }: Context, objects: Objects): Write[] {
  const { infraMachine, machine } = objects;
  if (infraMachine && isPaused(infraMachine)) return [];
  const writes = deleteOnce(machine ?? infraMachine);
  if (!infraMachine || !isReleased(objects) || !hasFinalizer(infraMachine.object, finalizer)) return writes;
  const { object, path } = infraMachine;
  return [...writes, ...objectWrites(object, removeFinalizer(object, finalizer), path)];
}
