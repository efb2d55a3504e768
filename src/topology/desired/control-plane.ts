import { randomName } from '../../admission/naming.js';
import { getIn } from '../../json/read.js';
import { setIn } from '../../json/update.js';
import { secondsToDuration } from '../../kube/duration.js';
import type { TemplateMetadata } from '../../kube/metadata.js';
import { Label } from '../../kube/names.js';
import type { Version } from '../../kube/versions.js';
import type { RenderedObject } from '../rendering.js';
import type { Draft, Group, Origin, Scope } from './draft.js';
import { fromTemplate, referenceTo } from './from-template.js';
import { healthCheckOf } from './health-check.js';
import { compact, mergeMetadata, ownedLabels, visibleMetadata } from './metadata.js';
import { nameFrom } from './names.js';
import { inUtc } from './time.js';

const MACHINES: readonly string[] = ['spec', 'machineTemplate'];
const MACHINE_METADATA: readonly string[] = [...MACHINES, 'metadata'];

function machineField(v1beta1: string, v1beta2 = v1beta1): Record<Version, readonly string[]> {
  return { v1beta1: [...MACHINES, v1beta1], v1beta2: [...MACHINES, 'spec', ...v1beta2.split('.')] };
}

function sharedField(...path: string[]): Record<Version, readonly string[]> {
  return { v1beta1: path, v1beta2: path };
}

/** Where each contract keeps what the controller sets. */
const FIELDS = {
  version: sharedField('spec', 'version'),
  replicas: sharedField('spec', 'replicas'),
  rolloutAfter: sharedField('spec', 'rollout', 'after'),
  metadata: sharedField(...MACHINE_METADATA),
  infrastructureRef: machineField('infrastructureRef'),
  readinessGates: machineField('readinessGates'),
  taints: machineField('taints'),
  drain: machineField('nodeDrainTimeout', 'deletion.nodeDrainTimeoutSeconds'),
  detach: machineField('nodeVolumeDetachTimeout', 'deletion.nodeVolumeDetachTimeoutSeconds'),
  delete: machineField('nodeDeletionTimeout', 'deletion.nodeDeletionTimeoutSeconds'),
} satisfies Record<string, Record<Version, readonly string[]>>;

type Settings = Partial<Record<keyof typeof FIELDS, unknown>>;

/** No patch changes one of these once it has a value, whichever contract it belongs to. */
export const CONTROL_PLANE_FIELDS: readonly (readonly string[])[] = Object.values(FIELDS).flatMap(Object.values);

function settingsOf({ topology, blueprint }: Scope): Settings {
  const [inClass, inCluster] = [blueprint.clusterClass.spec.controlPlane, topology.controlPlane];
  const deletion = { ...inClass.deletion, ...inCluster?.deletion };
  const timeout = (seconds: number | undefined): unknown =>
    seconds !== undefined && blueprint.contract === 'v1beta1' ? secondsToDuration(seconds, '') : seconds;
  return {
    version: topology.version,
    replicas: inCluster?.replicas,
    rolloutAfter: inUtc(inCluster?.rollout?.after),
    readinessGates: inCluster?.readinessGates ?? inClass.readinessGates,
    taints: inCluster?.taints ?? inClass.taints,
    drain: timeout(deletion.nodeDrainTimeoutSeconds),
    detach: timeout(deletion.nodeVolumeDetachTimeoutSeconds),
    delete: timeout(deletion.nodeDeletionTimeoutSeconds),
  };
}

function machineSettingsOf(scope: Scope, machines: RenderedObject, metadata: TemplateMetadata): Settings {
  const { apiVersion, kind } = machines;
  const { name, namespace } = machines.metadata;
  const isOld = scope.blueprint.contract === 'v1beta1';
  return {
    metadata,
    infrastructureRef: isOld ? compact({ apiVersion, kind, name, namespace }) : referenceTo(machines),
  };
}

function withSettings(
  object: RenderedObject,
  settings: Readonly<Record<string, unknown>>,
  contract: Version,
): RenderedObject {
  let result = object;
  for (const [name, paths] of Object.entries(FIELDS)) {
    if (settings[name] !== undefined) result = setIn(result, paths[contract], settings[name]);
  }
  return result;
}

function groupOf({ topology }: Scope, { metadata }: RenderedObject, machines: RenderedObject | undefined): Group {
  const controlPlane = {
    name: metadata.name,
    version: topology.version,
    replicas: topology.controlPlane?.replicas,
    metadata: visibleMetadata(metadata),
    machineTemplate: { infrastructureRef: { name: machines?.metadata.name } },
  };
  return { builtin: compact({ controlPlane }), overrides: topology.controlPlane?.variables?.overrides ?? [] };
}

/** The control plane, and then its machine template and health check if it has them. */
export function draftControlPlane(scope: Scope): [Draft, ...Draft[]] {
  const { blueprint, topology, cluster } = scope;
  const inClass = blueprint.clusterClass.spec.controlPlane;
  const metadata = mergeMetadata(inClass.metadata, topology.controlPlane?.metadata, { labels: ownedLabels(scope) });
  const name = cluster.spec.controlPlaneRef?.name ?? nameFrom(scope, inClass.naming, { at: ['controlPlane'] });
  const origin: Origin = { template: blueprint.templateOf(inClass), form: 'instance' };
  const bare = withSettings(fromTemplate(scope, origin, { name, metadata }), settingsOf(scope), blueprint.contract);
  if (!inClass.machineInfrastructure) {
    return [{ role: 'controlPlane', object: bare, origin: { ...origin, group: groupOf(scope, bare, undefined) } }];
  }

  const machineOrigin: Origin = { template: blueprint.templateOf(inClass.machineInfrastructure), form: 'copy' };
  const machines = fromTemplate(scope, machineOrigin, { name: randomName(`${scope.name}-`) });
  const machineMetadata = mergeMetadata(getIn(bare, MACHINE_METADATA), metadata);
  const object = withSettings(bare, machineSettingsOf(scope, machines, machineMetadata), blueprint.contract);
  const group = groupOf(scope, object, machines);
  const healthCheck = healthCheckOf(scope, {
    name,
    labels: { [Label.ControlPlane]: '' },
    inClass: inClass.healthCheck,
    inCluster: topology.controlPlane?.healthCheck,
  });
  return [
    { role: 'controlPlane', object, origin: { ...origin, group } },
    { role: 'controlPlane.infrastructure', object: machines, origin: { ...machineOrigin, group } },
    ...(healthCheck ? [{ role: 'controlPlane.healthCheck', object: healthCheck } as const] : []),
  ];
}
