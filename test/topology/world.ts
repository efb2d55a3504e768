// A small class with its templates, and a Cluster of it.
import { renderCluster } from 'cluster-api-ts/topology';
import { expect } from 'vitest';
import { BOOTSTRAP, CORE, INFRA, PLANE } from './providers.js';

export const template = (apiVersion, kind, name, spec) => ({
  apiVersion,
  kind,
  metadata: { name, namespace: 'demo' },
  spec: { template: { spec } },
});

const TEMPLATES = {
  site: template(`${INFRA}/v1`, 'ToyClusterTemplate', 'site', { size: 'small', tags: ['a'] }),
  plane: template(`${PLANE}/v1beta2`, 'KubeadmControlPlaneTemplate', 'plane', {
    kubeadmConfigSpec: { preKubeadmCommands: ['first'] },
  }),
  node: template(`${INFRA}/v1`, 'ToyMachineTemplate', 'node', { size: 'small' }),
  group: template(`${INFRA}/v1`, 'ToyMachinePoolTemplate', 'group', { size: 'small' }),
  join: template(`${BOOTSTRAP}/v1beta2`, 'KubeadmConfigTemplate', 'join', { preKubeadmCommands: ['first'] }),
};

const everyWorker = { machineDeploymentClass: { names: ['*'] }, machinePoolClass: { names: ['*'] } };
const MATCHES = {
  site: { infrastructureCluster: true },
  plane: { controlPlane: true },
  node: { controlPlane: true, machineDeploymentClass: { names: ['*'] } },
  join: everyWorker,
};

/** A patch of one of the templates. A path that does not start with `/` is below `spec.template.spec`. */
export const patch = (target, operations, { name = 'site-rules', match = MATCHES[target], ...rest } = {}) => ({
  name,
  ...rest,
  target,
  match,
  jsonPatches: [operations].flat().map(({ op = 'add', path, ...value }) => ({
    op,
    path: path.startsWith('/') ? path : `/spec/template/spec/${path}`,
    ...value,
  })),
});

export const variable = (name, openAPIV3Schema) => ({ name, required: false, schema: { openAPIV3Schema } });

/** `inClass` and `inCluster` add to the `controlPlane`, the `deployment` and the `pool`. */
export function world({ templates: own, patches, variables, inClass = {}, inCluster = {}, topology, metadata } = {}) {
  const templates = { ...TEMPLATES, ...own };
  const holder = ({ apiVersion, kind, metadata: { name } }) => ({ templateRef: { apiVersion, kind, name } });
  const worker = (name, infrastructure) => ({
    class: name,
    bootstrap: holder(templates.join),
    infrastructure: holder(infrastructure),
  });
  const spec = {
    infrastructure: { ...holder(templates.site), ...inClass.infrastructure },
    controlPlane: {
      ...holder(templates.plane),
      machineInfrastructure: holder(templates.node),
      ...inClass.controlPlane,
    },
    workers: {
      machineDeployments: ['general', 'gpu-large'].map((name) => ({
        ...worker(name, templates.node),
        ...inClass.deployment,
      })),
      machinePools: [{ ...worker('spot', templates.group), ...inClass.pool }],
    },
    variables,
    patches: patches?.map(({ target, match, jsonPatches, ...rest }) => {
      if (!target) return rest;
      const { apiVersion, kind } = templates[target];
      return { ...rest, definitions: [{ selector: { apiVersion, kind, matchResources: match }, jsonPatches }] };
    }),
  };
  const workers = {
    machineDeployments: [
      { class: 'general', name: 'web', ...inCluster.deployment },
      { class: 'gpu-large', name: 'train' },
    ],
    machinePools: [{ class: 'spot', name: 'batch', ...inCluster.pool }],
  };
  const apiVersion = `${CORE}/v1beta2`;
  const cluster = {
    apiVersion,
    kind: 'Cluster',
    metadata: { name: 'shop', namespace: 'demo', ...metadata },
    spec: {
      topology: {
        classRef: { name: 'standard' },
        version: 'v1.33.1',
        controlPlane: inCluster.controlPlane,
        workers,
        ...topology,
      },
    },
  };
  const clusterClass = { apiVersion, kind: 'ClusterClass', metadata: { name: 'standard', namespace: 'demo' }, spec };
  return JSON.parse(JSON.stringify({ cluster, objects: [clusterClass, ...Object.values(templates)] }));
}

export function render(options, ...more) {
  const { cluster, objects } = world(options);
  return renderCluster(cluster, [...objects, ...more]);
}

export const partOf = ({ parts }, id) => parts.find((part) => part.id === id);

/** The object of a part, in a rendering that has no issues. */
export function objectOf(rendering, id) {
  expect(rendering.issues).toEqual([]);
  return partOf(rendering, id)?.object;
}
