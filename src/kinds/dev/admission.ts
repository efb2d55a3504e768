import type { Path } from '../../json/path.js';
import type { Verdict } from '../../json/remark.js';
import { type Decoded, type Default, set, type Webhooks, withDefaults } from '../admission.js';
import { changedFields, keptWhenEmpty, type Readings, templateChangeVerdicts } from '../admission-changes.js';
import { durationVerdicts, TEMPLATE_SPEC, templateMetadataVerdicts } from '../admission-values.js';
import { CONTAINER_READINGS, containerVerdicts, durationReading, imageChangeVerdicts } from '../docker/admission.js';
import { failureDomainDefaults, failureDomainVerdicts, portDefaults } from '../docker-cluster/admission.js';
import type { DevMachineSpec } from './common.js';
import type { DevCluster, DevClusterSpec, DevClusterTemplate, DevMachine, DevMachineTemplate } from './v1beta2.js';

type ClusterSpec = Decoded<DevClusterSpec> | undefined;
type MachineSpec = Decoded<DevMachineSpec> | undefined;

const DOCKER: Path = ['backend', 'docker'];

const READINGS: Readings = {
  ...CONTAINER_READINGS,
  startupDuration: durationReading,
  docker: keptWhenEmpty,
  inMemory: keptWhenEmpty,
  vm: keptWhenEmpty,
  node: keptWhenEmpty,
  apiServer: keptWhenEmpty,
  etcd: keptWhenEmpty,
};

function backendDefaults(spec: ClusterSpec | MachineSpec, at: Path): Default[] {
  return spec?.backend?.docker || spec?.backend?.inMemory ? [] : [set([...at, ...DOCKER], {})];
}

function clusterDefaults(spec: ClusterSpec, at: Path): Default[] {
  const { docker, inMemory } = spec?.backend ?? {};
  if (inMemory && !docker) return [];
  return [
    ...backendDefaults(spec, at),
    ...portDefaults(spec, at),
    ...failureDomainDefaults(docker, [...at, ...DOCKER]),
  ];
}

function clusterVerdicts(spec: ClusterSpec, at: Path): Verdict[] {
  return failureDomainVerdicts(spec?.backend?.docker, [...at, ...DOCKER]);
}

function* machineVerdicts(spec: MachineSpec, at: Path): Iterable<Verdict> {
  yield* containerVerdicts(spec?.backend?.docker, [...at, ...DOCKER]);
  for (const [part, behavior] of Object.entries(spec?.backend?.inMemory ?? {})) {
    const durationAt = [...at, 'backend', 'inMemory', part, 'provisioning', 'startupDuration'];
    yield* durationVerdicts(behavior?.provisioning?.startupDuration, durationAt);
  }
}

export const devCluster: Webhooks<DevCluster> = {
  defaults: ({ object }) => clusterDefaults(object.spec, ['spec']),
  validate: ({ object }) => clusterVerdicts(object.spec, ['spec']),
};

export const devClusterTemplate: Webhooks<DevClusterTemplate> = {
  defaults: ({ object }) => clusterDefaults(object.spec?.template?.spec, TEMPLATE_SPEC),
  validate({ object, old }) {
    const spec = object.spec?.template?.spec;
    if (!old) return [...clusterVerdicts(spec, TEMPLATE_SPEC), ...templateMetadataVerdicts(object)];
    const [before, after] = [old.spec?.template?.spec, spec].map((side) =>
      withDefaults(side, clusterDefaults(side, [])),
    );
    return templateChangeVerdicts('DevClusterTemplate', changedFields(before, after, READINGS));
  },
};

export const devMachine: Webhooks<DevMachine> = {
  defaults: ({ object }) => backendDefaults(object.spec, ['spec']),
  *validate({ object, old }) {
    yield* machineVerdicts(object.spec, ['spec']);
    const [container, oldContainer] = [object.spec?.backend?.docker, old?.spec?.backend?.docker];
    if (container && oldContainer) yield* imageChangeVerdicts(container, oldContainer, ['spec', ...DOCKER]);
  },
};

export const devMachineTemplate: Webhooks<DevMachineTemplate> = {
  defaults: ({ object }) => backendDefaults(object.spec?.template?.spec, TEMPLATE_SPEC),
  *validate({ object, old, isTopologyDryRun }) {
    const spec = object.spec?.template?.spec;
    yield* machineVerdicts(spec, TEMPLATE_SPEC);
    yield* templateMetadataVerdicts(object);
    if (!old || isTopologyDryRun) return;
    const [before, after] = [old.spec?.template?.spec, spec].map((side) =>
      withDefaults(side, backendDefaults(side, [])),
    );
    yield* templateChangeVerdicts('DevMachineTemplate', changedFields(before, after, READINGS));
  },
};
