// Whether a topology fits its class. Its variables are checked in src/admission, which has the means to.
import type { Path } from '../../json/path.js';
import { isEmpty } from '../../json/read.js';
import { forbidden, invalid, issue, unchecked, type Verdict, warning } from '../../json/remark.js';
import { quote } from '../../json/text.js';
import { annotationOf } from '../../kube/object.js';
import type { Decoded, ObjectKey, Request, Store } from '../admission.js';
import type { ClusterClass } from '../cluster-class/v1beta2.js';
import { AUTOSCALER_ANNOTATIONS } from '../machine/admission-groups.js';
import { hasHealthCheck } from '../machine-health-check/admission.js';
import { CLASS_NAME, deploymentsOf, TOPOLOGY, VERSION, WORKER_LISTS, workersOf } from './admission-parts.js';
import type { Cluster, MachineDeploymentTopologyHealthCheck } from './v1beta2.js';

type Class = Decoded<ClusterClass>;
type HealthCheck = Decoded<MachineDeploymentTopologyHealthCheck> | undefined;

export function classKeyOf({ metadata, spec }: Decoded<Cluster>): ObjectKey {
  const { name, namespace } = spec?.topology?.classRef ?? {};
  return { name, namespace: namespace || metadata?.namespace };
}

export function classOf(cluster: Decoded<Cluster>, store: Store): Class | undefined {
  return store.find('ClusterClass', classKeyOf(cluster));
}

/** An annotation by which the autoscaler takes over the size of these workers, or of this class of workers. */
export function autoscalerAnnotationOf(workers: unknown): string | undefined {
  return AUTOSCALER_ANNOTATIONS.find((key) => annotationOf(workers, key) !== undefined);
}

/** Whether a topology asks for a health check, and leaves it to the class to say what that is. */
export function needsHealthCheckOfClass(healthCheck: HealthCheck): boolean {
  return healthCheck?.enabled === true && !hasHealthCheck(healthCheck);
}

function enabledVerdicts(own: HealthCheck, ofClass: HealthCheck, at: Path): Verdict[] {
  if (!needsHealthCheckOfClass(own) || hasHealthCheck(ofClass)) return [];
  const message = 'cannot be true, since neither the topology nor its class defines a health check';
  return [forbidden([...at, 'enabled'], message, at)];
}

function* controlPlaneVerdicts(cluster: Decoded<Cluster>, { spec }: Class): Iterable<Verdict> {
  const healthCheck = cluster.spec?.topology?.controlPlane?.healthCheck;
  const at = [...TOPOLOGY, 'controlPlane', 'healthCheck'];
  if (hasHealthCheck(healthCheck) && isEmpty(spec?.controlPlane?.machineInfrastructure?.templateRef)) {
    yield forbidden(at, 'needs a class whose control plane has machineInfrastructure');
  }
  yield* enabledVerdicts(healthCheck, spec?.controlPlane?.healthCheck, at);
}

function* workerVerdicts(cluster: Decoded<Cluster>, { spec }: Class): Iterable<Verdict> {
  for (const list of WORKER_LISTS) {
    const known = spec?.workers?.[list]?.map((workers) => workers.class) ?? [];
    for (const [{ class: name }, at] of workersOf(cluster, list)) {
      if (known.includes(name)) continue;
      const choices = known.map(quote).join(', ') || 'it has none';
      yield issue(
        'NotSupported',
        [...at, 'class'],
        `must be one of the class's ${list} (${choices}), got ${quote(name)}`,
      );
    }
  }
  for (const [deployment, at] of deploymentsOf(cluster)) {
    const workerClass = spec?.workers?.machineDeployments?.find((workers) => workers.class === deployment.class);
    if (!workerClass) continue;
    yield* enabledVerdicts(deployment.healthCheck, workerClass.healthCheck, [...at, 'healthCheck']);
    const annotation = deployment.replicas !== undefined && autoscalerAnnotationOf(workerClass);
    if (!annotation) continue;
    yield invalid([...at, 'replicas'], `cannot be set, since the class ${quote(deployment.class)} has ${annotation}`);
  }
}

function missingClassVerdicts(cluster: Decoded<Cluster>, isUpdate: boolean): Verdict[] {
  const subject = `the ClusterClass ${quote(classKeyOf(cluster).name)}`;
  const outcome = isUpdate ? 'an update is refused' : 'nothing is created';
  return [
    { ...warning(CLASS_NAME, `names ${subject}, and ${outcome} until that exists`), code: 'Required' },
    unchecked(TOPOLOGY, `was not checked against ${subject}, which was not given`),
  ];
}

export function* classVerdicts({ object: cluster, old, store }: Request<Cluster>): Iterable<Verdict> {
  const clusterClass = classOf(cluster, store);
  if (!clusterClass) return yield* missingClassVerdicts(cluster, old !== undefined);
  const version = cluster.spec?.topology?.version ?? '';
  const versions = clusterClass.spec?.kubernetesVersions ?? [];
  if (versions.length && !versions.includes(version)) {
    const message = `must be one of the class's kubernetesVersions (${versions.map(quote).join(', ')}), got ${quote(version)}`;
    yield issue('NotSupported', VERSION, message);
  }
  yield* controlPlaneVerdicts(cluster, clusterClass);
  yield* workerVerdicts(cluster, clusterClass);
}
