// The changes to a class that depend on its Clusters.
import type { Path } from '../../json/path.js';
import { forbidden, unchecked, type Verdict } from '../../json/remark.js';
import { nameList, quote } from '../../json/text.js';
import { nameOf } from '../../kube/object.js';
import { type Decoded, mayShareNamespace, placed, type Store } from '../admission.js';
import { autoscalerAnnotationOf, classKeyOf, needsHealthCheckOfClass } from '../cluster/admission-class.js';
import { WORKER_LISTS } from '../cluster/admission-parts.js';
import type { Cluster, MachineDeploymentTopology, Topology } from '../cluster/v1beta2.js';
import { hasHealthCheck } from '../machine-health-check/admission.js';
import type { ClusterClass } from './v1beta2.js';

type Class = Decoded<ClusterClass>;

/** A change that is allowed only if no Cluster of the class stands in its way. */
interface Risk {
  at: Path;
  /** What cannot be done while a Cluster does what. */
  rule: string;
  /** The fields of the class, and the one of a topology, whose values the rule rests on. */
  reads?: Path[];
  needs?: keyof Topology;
  isBlockedBy(topology: Decoded<Topology>): boolean;
}

function clustersOf({ metadata }: Class, store: Store): Decoded<Cluster>[] {
  return store.list('Cluster').filter((cluster) => {
    const { name, namespace } = classKeyOf(cluster);
    return name !== undefined && name === metadata?.name && mayShareNamespace(namespace, metadata.namespace);
  });
}

function* removedWorkerRisks({ spec }: Class, old: Class): Iterable<Risk> {
  for (const list of WORKER_LISTS) {
    for (const { class: name } of old.spec?.workers?.[list] ?? []) {
      if (spec?.workers?.[list]?.some((workers) => workers.class === name)) continue;
      yield {
        at: ['spec', 'workers', list],
        reads: placed(spec?.workers?.[list], 'spec', 'workers', list).map(([, at]) => [...at, 'class']),
        rule: `cannot lose the class ${quote(name)} while a Cluster uses it`,
        isBlockedBy: ({ workers }) => workers?.[list]?.some((group) => group.class === name) === true,
      };
    }
  }
}

function* deploymentRisks({ spec }: Class, old: Class): Iterable<Risk> {
  for (const [workers, at] of placed(spec?.workers?.machineDeployments, 'spec', 'workers', 'machineDeployments')) {
    const before = old.spec?.workers?.machineDeployments?.find((oldWorkers) => oldWorkers.class === workers.class);
    const groupsIn = (topology: Decoded<Topology>): Decoded<MachineDeploymentTopology>[] =>
      topology.workers?.machineDeployments?.filter((group) => group.class === workers.class) ?? [];
    if (hasHealthCheck(before?.healthCheck) && !hasHealthCheck(workers.healthCheck)) {
      yield {
        at: [...at, 'healthCheck'],
        rule: 'cannot be removed while a Cluster enables it',
        isBlockedBy: (topology) => groupsIn(topology).some(({ healthCheck }) => needsHealthCheckOfClass(healthCheck)),
      };
    }
    if (autoscalerAnnotationOf(workers)) {
      yield {
        at: [...at, 'metadata', 'annotations'],
        rule: "cannot have the autoscaler's annotations while a Cluster sets the replicas of these workers",
        isBlockedBy: (topology) => groupsIn(topology).some(({ replicas }) => replicas !== undefined),
      };
    }
  }
}

function* risksOf(clusterClass: Class, old: Class): Iterable<Risk> {
  const { kubernetesVersions = [], controlPlane } = clusterClass.spec ?? {};
  if (kubernetesVersions.length) {
    yield {
      at: ['spec', 'kubernetesVersions'],
      reads: [['spec', 'kubernetesVersions']],
      needs: 'version',
      rule: 'cannot lack a version while a Cluster has it',
      isBlockedBy: ({ version = '' }) => !kubernetesVersions.includes(version),
    };
  }
  if (hasHealthCheck(old.spec?.controlPlane?.healthCheck) && !hasHealthCheck(controlPlane?.healthCheck)) {
    yield {
      at: ['spec', 'controlPlane', 'healthCheck'],
      rule: 'cannot be removed while a Cluster enables it',
      isBlockedBy: (topology) => needsHealthCheckOfClass(topology.controlPlane?.healthCheck),
    };
  }
  yield* removedWorkerRisks(clusterClass, old);
  yield* deploymentRisks(clusterClass, old);
}

function judge(risks: Iterable<Risk>, clusters: readonly Decoded<Cluster>[]): Verdict[] {
  return Array.from(risks).flatMap(({ at, rule, reads = [], isBlockedBy, needs }) => {
    if (clusters.length === 0) return unchecked(at, `${rule}, and no Cluster of this class was given`);
    const blocking = clusters.filter(({ spec }) => isBlockedBy(spec?.topology ?? {}));
    if (blocking.length === 0) return [];
    const names = blocking.map((cluster) => quote(nameOf(cluster)));
    const given = needs && blocking.map(({ spec }) => spec?.topology?.[needs]);
    return { ...forbidden(at, `${rule}: see ${nameList('Cluster', names)}`, ...reads), given };
  });
}

export function inUseVerdicts(clusterClass: Class, old: Class, store: Store): Verdict[] {
  return judge(risksOf(clusterClass, old), clustersOf(clusterClass, store));
}

export function deletionVerdicts(clusterClass: Class, store: Store): Verdict[] {
  const risk: Risk = { at: [], rule: 'cannot be deleted while a Cluster uses it', isBlockedBy: () => true };
  return judge([risk], clustersOf(clusterClass, store));
}
