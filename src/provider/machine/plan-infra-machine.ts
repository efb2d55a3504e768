import { checkedPause } from '../../instances/pause.js';
import { asMachine, asObject } from '../../instances/read.js';
import { fieldsOf, isAbsent, isFields, textOf } from '../../json/read.js';
import { requireObject } from '../../json/require.js';
import { KINDS } from '../../kinds/table.js';
import { addFinalizer, hasFinalizer } from '../../kube/finalizers.js';
import type { Lookup } from '../../kube/lookup.js';
import { Label } from '../../kube/names.js';
import type { ObjectLike } from '../../kube/object.js';
import { findOwner } from '../../kube/owners.js';
import { optionalFields, optionalText } from '../checked.js';
import { requireCluster } from '../facts/context.js';
import { waitingFor } from '../facts/template.js';
import { ownerLookupOf, ownerOf } from '../resource/owner.js';
import { pausedWrites, planOf } from '../resource/step.js';
import { type InfraPlanOptions, type Subject, subjectOf } from '../resource/subject.js';
import { unreadable } from '../steps/publish.js';
import { ownInstancesOf } from './own-instances.js';
import { deletionStep, type MachineStep, upkeepStep } from './steps.js';
import type { InfraMachinePlan, MachineInstance, ObservedInfraMachine } from './types.js';

function isOfPool({ object, path }: Subject, machine: Lookup): boolean {
  const labels = optionalFields(asObject(object).metadata?.labels, `${path}.metadata.labels`);
  const pool = findOwner(fieldsOf(machine), { apiGroup: KINDS.MachinePool.group, kind: 'MachinePool' });
  return !isAbsent(labels[Label.PoolName]) || pool !== undefined;
}

function stepOf<Instance extends MachineInstance>(
  subject: Subject,
  { instances: listing, launchError }: ObservedInfraMachine<Instance>,
  { machine, cluster }: { machine: ObjectLike | undefined; cluster: unknown },
): MachineStep<Instance> {
  const { object, finalizer, isDeleting } = subject;
  const instances = ownInstancesOf(listing, subject.self.name);
  const noListing = { ready: unreadable("The cloud's instances"), waitsForCloud: true };
  if (isDeleting) return instances ? deletionStep(subject, instances) : noListing;

  if (!machine) return { ready: waitingFor('Machine', 'a Machine to refer to this object and own it') };
  if (!isFields(cluster)) return { ready: waitingFor('Cluster', 'the Cluster to exist') };
  if (!hasFinalizer(object, finalizer)) return { wanted: addFinalizer(object, finalizer) };
  if (!instances) return noListing;
  return upkeepStep(subject, instances, { machine, cluster, launchError: optionalText(launchError, 'launchError') });
}

/**
 * All that an infrastructure provider should do next for the InfraMachine of a control plane, a MachineDeployment or a
 * single Machine: the writes to apply, and then the instance to launch or terminate. If a write fails, do none of the
 * rest. A pool's InfraMachines get an empty plan, since the pool's own plan looks after them.
 *
 * @throws {ClusterApiError} If an argument has a wrong value that the plan would depend on. Its `path` names the place.
 * @example
 * const plan = planInfraMachine({ infraMachine, machine, cluster, instances: await cloud.list() }, { now: new Date() });
 * await apply(plan.writes);
 * if (plan.launch) await cloud.launch(plan.launch);
 * for (const instance of plan.terminate) await cloud.terminate(instance.providerID);
 */
export function planInfraMachine<Instance extends MachineInstance>(
  observed: ObservedInfraMachine<Instance>,
  options: InfraPlanOptions,
): InfraMachinePlan<Instance> {
  requireObject(observed, 'observed');
  const subject = subjectOf(observed.infraMachine, 'infraMachine', 'instances', options);
  const { object, path, self } = subject;
  const given = ownerLookupOf(observed.machine, 'Machine', 'machine');
  if (isOfPool(subject, given)) return { writes: [], terminate: [] };

  const machine = ownerOf(subject, given, 'Machine');
  const label = asObject(object).metadata?.labels?.[Label.ClusterName];
  const cluster = requireCluster(observed.cluster, textOf(asMachine(machine).spec?.clusterName) ?? textOf(label));
  const paused = checkedPause(cluster, [
    { object: given, kind: 'Machine', path: 'machine' },
    { object, kind: self.kind, path },
  ]);
  if (paused.status !== 'False') return { writes: pausedWrites(subject, paused), terminate: [] };
  // Either nothing was ever launched, or someone took the finalizer off to keep the instance.
  if (subject.isDeleting && !hasFinalizer(object, subject.finalizer)) return { writes: [], terminate: [] };
  return { terminate: [], ...planOf(subject, stepOf(subject, observed, { machine, cluster }), paused) };
}
