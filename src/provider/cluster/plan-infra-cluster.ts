import { verdict } from '../../conditions/verdicts.js';
import { checkedPause } from '../../instances/pause.js';
import { asObject } from '../../instances/read.js';
import { ClusterApiError } from '../../json/errors.js';
import { isAbsent } from '../../json/read.js';
import { requireObject } from '../../json/require.js';
import { addFinalizer, hasFinalizer } from '../../kube/finalizers.js';
import { type Lookup, lookupOf } from '../../kube/lookup.js';
import type { ObjectLike } from '../../kube/object.js';
import { annotationsOf, deletionMillisOf, optionalFields, optionalText, requireFlag } from '../checked.js';
import { requireCluster } from '../facts/context.js';
import { waitingFor } from '../facts/template.js';
import { ownerLookupOf, ownerOf } from '../resource/owner.js';
import { whileRequested, withNewRequest, withoutOldRequest } from '../resource/request.js';
import { notReady, pausedWrites, planOf } from '../resource/step.js';
import { type InfraPlanOptions, type Subject, subjectOf } from '../resource/subject.js';
import { unreadable } from '../steps/publish.js';
import { type ClusterStep, clusterNameOf, deletionStep } from './deletion.js';
import { withInfrastructure } from './publish.js';
import type { CloudInfrastructure, InfraClusterPlan, ObservedInfraCluster } from './types.js';

const MANAGED_BY = 'cluster.x-k8s.io/managed-by';

/** Cluster API's code reads an annotation, and its contract speaks of a label. */
function isManagedElsewhere({ object, path }: Subject): boolean {
  const labels = optionalFields(asObject(object).metadata?.labels, `${path}.metadata.labels`);
  return !isAbsent(annotationsOf(object, path)[MANAGED_BY] ?? labels[MANAGED_BY]);
}

/** If a forgotten field passed for "nothing there", a deletion would leave it all behind. */
function infrastructureOf(observed: ObservedInfraCluster): Lookup<CloudInfrastructure> {
  if (!('infrastructure' in observed)) {
    throw new ClusterApiError('Required', 'infrastructure', 'is missing; pass undefined if the cloud has none');
  }
  const found = lookupOf(observed.infrastructure, 'infrastructure');
  if (found && found !== 'unreadable') requireFlag(found.isReady, 'infrastructure.isReady');
  return observed.infrastructure;
}

function upkeepStep(
  subject: Subject,
  cluster: ObjectLike,
  infrastructure: CloudInfrastructure | undefined,
  error?: string,
): ClusterStep {
  const shown = withoutOldRequest(subject);
  if (infrastructure?.isReady) {
    return { wanted: withInfrastructure(shown, infrastructure), ready: verdict('Ready', 'True', 'Ready') };
  }
  const ready = waitingFor(
    'Infrastructure',
    `the infrastructure to be ready${error ? `; the cloud said: ${error}` : ''}`,
  );
  // What exists is mended even while its Cluster is deleted, since the Nodes need it for their drain.
  if (infrastructure) return { wanted: shown, ready, calls: { provision: true }, waitsForCloud: true };
  const wanted = whileRequested(subject);
  if (wanted) return { wanted, ready, waitsForCloud: true };
  if (deletionMillisOf(cluster, 'cluster') !== undefined)
    return { ready: notReady('Deleting', 'The Cluster is being deleted') };
  return { wanted: withNewRequest(subject), ready, calls: { provision: true }, waitsForCloud: true };
}

function stepOf(subject: Subject, observed: ObservedInfraCluster, cluster: ObjectLike | undefined): ClusterStep {
  const { object, finalizer, isDeleting } = subject;
  const infrastructure = infrastructureOf(observed);
  const noAnswer = { ready: unreadable("The cloud's infrastructure"), waitsForCloud: true };
  if (isDeleting) return infrastructure === 'unreadable' ? noAnswer : deletionStep(subject, observed, !!infrastructure);

  if (!cluster) return { ready: waitingFor('Cluster', 'a Cluster to refer to this object and own it') };
  if (!hasFinalizer(object, finalizer)) return { wanted: addFinalizer(object, finalizer) };
  if (infrastructure === 'unreadable') return noAnswer;
  return upkeepStep(subject, cluster, infrastructure, optionalText(observed.provisionError, 'provisionError'));
}

/**
 * All that an infrastructure provider should do next for one InfraCluster: the writes to apply, and then whether to
 * provision or release what the cluster's machines share. If a write fails, do none of the rest. An object with
 * `cluster.x-k8s.io/managed-by` gets an empty plan.
 *
 * @throws {ClusterApiError} If an argument has a wrong value that the plan would depend on. Its `path` names the place.
 * @example
 * const observed = { infraCluster, cluster, infrastructure: await cloud.network(), machines, machinePools };
 * const plan = planInfraCluster(observed, { now: new Date() });
 * await apply(plan.writes);
 * if (plan.provision) await cloud.ensureNetwork();
 * if (plan.release) await cloud.deleteNetwork();
 */
export function planInfraCluster(observed: ObservedInfraCluster, options: InfraPlanOptions): InfraClusterPlan {
  requireObject(observed, 'observed');
  const subject = subjectOf(observed.infraCluster, 'infraCluster', 'infrastructure', options);
  const { object, path, self } = subject;
  if (isManagedElsewhere(subject)) return { writes: [] };

  const cluster = requireCluster(ownerLookupOf(observed.cluster, 'Cluster', 'cluster'), clusterNameOf(subject));
  const paused = checkedPause(cluster, [
    { object: cluster, kind: 'Cluster', path: 'cluster' },
    { object, kind: self.kind, path },
  ]);
  if (paused.status !== 'False') return { writes: pausedWrites(subject, paused) };
  // Either nothing was ever provisioned, or someone took the finalizer off to keep it.
  if (subject.isDeleting && !hasFinalizer(object, subject.finalizer)) return { writes: [] };
  return planOf(subject, stepOf(subject, observed, ownerOf(subject, cluster, 'Cluster')), paused);
}
