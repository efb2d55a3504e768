import { randomName } from '../../admission/naming.js';
import { type Fields, isEmpty } from '../../json/read.js';
import type { MachineDeploymentTopology, MachinePoolTopology } from '../../kinds/cluster/v1beta2.js';
import type { MachineDeploymentClass, MachinePoolClass } from '../../kinds/cluster-class/v1beta2.js';
import { CORE_V1BETA2 } from '../../kinds/machine/constants.js';
import type { RenderedObject } from '../rendering.js';
import type { Draft, Group, Origin, Scope } from './draft.js';
import { fromTemplate, referenceTo } from './from-template.js';
import { healthCheckOf } from './health-check.js';
import { DEFER_UPGRADE, DEPLOYMENT_NAME, HOLD_UPGRADES, POOL_NAME } from './keys.js';
import { compact, mergeMetadata, objectMetadata, ownedLabels, visibleMetadata, without } from './metadata.js';
import { nameFrom } from './names.js';
import { inUtc } from './time.js';

/** A pool gets objects to use itself, and a deployment gets templates to make one for each Machine from. */
const SORTS = {
  machineDeployment: { kind: 'MachineDeployment', list: 'machineDeployments', label: DEPLOYMENT_NAME, form: 'copy' },
  machinePool: { kind: 'MachinePool', list: 'machinePools', label: POOL_NAME, form: 'instance' },
} as const;

interface Worker {
  role: keyof typeof SORTS;
  inCluster: MachineDeploymentTopology | MachinePoolTopology;
  inClass: MachineDeploymentClass | MachinePoolClass;
  classIndex: number;
  /** What only this sort has in its spec, and in the spec of its Machines. */
  spec: Fields;
  machineSpec?: Fields;
}

function machineSpecOf(scope: Scope, { inCluster, inClass, machineSpec }: Worker): Fields {
  const deletion = { ...inClass.deletion, ...inCluster.deletion };
  return {
    clusterName: scope.name,
    version: scope.topology.version,
    minReadySeconds: inCluster.minReadySeconds ?? inClass.minReadySeconds,
    taints: inCluster.taints ?? inClass.taints,
    deletion: { ...deletion, order: undefined },
    ...machineSpec,
  };
}

function groupOf(
  { topology }: Scope,
  { role, inCluster }: Worker,
  { metadata }: RenderedObject,
  partName: string,
): Group {
  const builtin = {
    name: metadata.name,
    topologyName: inCluster.name,
    class: inCluster.class,
    version: topology.version,
    replicas: inCluster.replicas,
    metadata: visibleMetadata(metadata),
    bootstrap: { configRef: { name: partName } },
    infrastructureRef: { name: partName },
  };
  return {
    builtin: compact({ [role]: builtin }),
    overrides: inCluster.variables?.overrides ?? [],
    workerClass: inCluster.class,
  };
}

function draftWorker(scope: Scope, worker: Worker): [Draft, Draft, Draft] {
  const { role, inCluster, inClass, classIndex } = worker;
  const { kind, list, label, form } = SORTS[role];
  const labels = { ...ownedLabels(scope), [label]: inCluster.name };
  const partName = randomName(`${scope.name}-${inCluster.name}-`);
  const partOf = (field: 'bootstrap' | 'infrastructure'): Draft & { origin: Origin } => {
    const origin = { template: scope.blueprint.templateOf(inClass[field]), form };
    const object = fromTemplate(scope, origin, { name: partName, metadata: { labels } });
    return { role: `${role}.${field}`, worker: inCluster.name, object, origin };
  };
  const [bootstrap, infrastructure] = [partOf('bootstrap'), partOf('infrastructure')];

  const merged = mergeMetadata(inClass.metadata, inCluster.metadata, { labels });
  const metadata = { ...merged, annotations: without(merged.annotations, DEFER_UPGRADE, HOLD_UPGRADES) };
  const name = nameFrom(scope, inClass.naming, { at: ['workers', list, classIndex], role, worker: inCluster.name });
  const machineSpec = {
    ...machineSpecOf(scope, worker),
    bootstrap: { configRef: referenceTo(bootstrap.object) },
    infrastructureRef: referenceTo(infrastructure.object),
  };
  const object = {
    apiVersion: CORE_V1BETA2,
    kind,
    metadata: objectMetadata(scope, name, metadata),
    spec: compact({
      clusterName: scope.name,
      replicas: inCluster.replicas,
      ...worker.spec,
      template: { metadata, spec: machineSpec },
    }),
  };
  const group = groupOf(scope, worker, object, partName);
  return [
    { role, worker: inCluster.name, object },
    { ...bootstrap, origin: { ...bootstrap.origin, group } },
    { ...infrastructure, origin: { ...infrastructure.origin, group } },
  ];
}

function draftDeployment(
  scope: Scope,
  inCluster: MachineDeploymentTopology,
  inClass: MachineDeploymentClass,
  classIndex: number,
): Draft[] {
  const labels = { [DEPLOYMENT_NAME]: inCluster.name };
  const spec = {
    selector: { matchLabels: { ...ownedLabels(scope), ...labels } },
    // A Cluster that sets only `after` loses the class's strategy.
    rollout: isEmpty(inCluster.rollout)
      ? inClass.rollout
      : { ...inCluster.rollout, after: inUtc(inCluster.rollout?.after) },
    deletion: { order: inCluster.deletion?.order ?? inClass.deletion?.order },
    remediation: {
      maxInFlight: inCluster.healthCheck?.remediation?.maxInFlight ?? inClass.healthCheck?.remediation?.maxInFlight,
    },
  };
  const machineSpec = {
    failureDomain: inCluster.failureDomain ?? inClass.failureDomain,
    readinessGates: inCluster.readinessGates ?? inClass.readinessGates,
  };
  const drafts = draftWorker(scope, { role: 'machineDeployment', inCluster, inClass, classIndex, spec, machineSpec });
  const { name } = drafts[0].object.metadata;
  const object = healthCheckOf(scope, { name, labels, inClass: inClass.healthCheck, inCluster: inCluster.healthCheck });
  return object ? [...drafts, { role: 'machineDeployment.healthCheck', worker: inCluster.name, object }] : drafts;
}

function draftPool(
  scope: Scope,
  inCluster: MachinePoolTopology,
  inClass: MachinePoolClass,
  classIndex: number,
): Draft[] {
  const spec = { failureDomains: inCluster.failureDomains ?? inClass.failureDomains };
  return draftWorker(scope, { role: 'machinePool', inCluster, inClass, classIndex, spec });
}

/** Admission has refused a Cluster that names a worker class which does not exist. */
function draftEach<InCluster extends { class: string }, InClass extends { class: string }>(
  scope: Scope,
  [workers = [], classes = []]: [InCluster[] | undefined, InClass[] | undefined],
  draft: (scope: Scope, inCluster: InCluster, inClass: InClass, classIndex: number) => Draft[],
): Draft[] {
  return workers.flatMap((inCluster) =>
    classes.flatMap((inClass, index) =>
      inClass.class === inCluster.class ? draft(scope, inCluster, inClass, index) : [],
    ),
  );
}

export function draftWorkers(scope: Scope): Draft[] {
  const [inCluster, inClass] = [scope.topology.workers, scope.blueprint.clusterClass.spec.workers];
  return [
    ...draftEach(scope, [inCluster?.machineDeployments, inClass?.machineDeployments], draftDeployment),
    ...draftEach(scope, [inCluster?.machinePools, inClass?.machinePools], draftPool),
  ];
}
