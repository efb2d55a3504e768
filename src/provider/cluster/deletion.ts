import type { ObservedCondition } from '../../conditions/read.js';
import { asMachine, asObject } from '../../instances/read.js';
import { counted } from '../../json/text.js';
import { KINDS } from '../../kinds/table.js';
import { removeFinalizer } from '../../kube/finalizers.js';
import { listLookupOf } from '../../kube/lookup.js';
import { Label } from '../../kube/names.js';
import type { ObjectLike } from '../../kube/object.js';
import { findOwner } from '../../kube/owners.js';
import { optionalFields, optionalText, requireName } from '../checked.js';
import { whileRequested } from '../resource/request.js';
import { notReady, type Step } from '../resource/step.js';
import type { Subject } from '../resource/subject.js';
import { unreadable } from '../steps/publish.js';
import type { ObservedInfraCluster } from './types.js';

export type ClusterStep = Step<{ provision?: true; release?: true }>;

/** A restore from a backup can lose the owner reference, and leaves the label. */
export function clusterNameOf({ object, path }: Subject): string | undefined {
  const labels = optionalFields(asObject(object).metadata?.labels, `${path}.metadata.labels`);
  const label = optionalText(labels[Label.ClusterName], `${path}.metadata.labels.${Label.ClusterName}`);
  return findOwner(object, { apiGroup: KINDS.Cluster.group, kind: 'Cluster' })?.name ?? label;
}

function countMembers(subject: Subject, objects: readonly ObjectLike[], path: string): number {
  const clusterName = clusterNameOf(subject);
  return objects.filter((object, index) => {
    // A MachinePool has these two fields in the same places.
    const { metadata, spec } = asMachine(object);
    const namespace = requireName(metadata?.namespace, `${path}[${index}].metadata.namespace`);
    const ownCluster = requireName(spec?.clusterName, `${path}[${index}].spec.clusterName`);
    // If nothing says which cluster this is, any of the namespace could be.
    return namespace === subject.namespace && ownCluster === (clusterName ?? ownCluster);
  }).length;
}

/** Cluster API deletes an InfraCluster last. `kubectl delete -f` deletes it at once, while Nodes still need their network. */
function membersLeft(subject: Subject, observed: ObservedInfraCluster): ObservedCondition | undefined {
  const machines = listLookupOf(observed.machines, 'machines');
  const machinePools = listLookupOf(observed.machinePools, 'machinePools');
  if (!machines || !machinePools) return unreadable('The Machines or MachinePools');
  const counts = {
    Machine: countMembers(subject, machines, 'machines'),
    MachinePool: countMembers(subject, machinePools, 'machinePools'),
  };
  const left = Object.entries(counts).flatMap(([kind, count]) => (count ? counted(count, kind) : []));
  return left.length ? notReady('Deleting', `Waiting for ${left.join(' and ')} of the Cluster to go`) : undefined;
}

export function deletionStep(subject: Subject, observed: ObservedInfraCluster, exists: boolean): ClusterStep {
  const ready = notReady('Deleting', 'Waiting for the infrastructure to go');
  if (exists) {
    const obstacle = membersLeft(subject, observed);
    return obstacle
      ? { ready: obstacle, waitsForCloud: true }
      : { ready, calls: { release: true }, waitsForCloud: true };
  }
  const wanted = whileRequested(subject);
  return wanted
    ? { wanted, ready, waitsForCloud: true }
    : { wanted: removeFinalizer(subject.object, subject.finalizer) };
}
